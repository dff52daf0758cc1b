<treebank>
<sentence id="1">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="bibit" lemma="bibo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="sucum" lemma="sucus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="2">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="edit" lemma="edo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="farinam" lemma="farina1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="3">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="aedificat" lemma="aedifico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="castellum" lemma="castellum1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="4">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="introducit" lemma="introduco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="asinum" lemma="asinus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="5">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="inducit" lemma="induco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="hircum" lemma="hircus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="6">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="dicit" lemma="dico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="famam" lemma="fama1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="7">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="ascendit" lemma="ascendo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="de" lemma="de1" postag="r--------" head="2" relation="AuxP"/>
<word id="4" form="stagno" lemma="stagnum1" postag="n-s----b-" head="3" relation="OBJ"/>
</sentence>
<sentence id="8">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="bibit" lemma="bibo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="pluuiam" lemma="pluuia1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="9">
<word id="1" form="amicus" lemma="amicus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="edit" lemma="edo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="escam" lemma="esca1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="10">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="aedificat" lemma="aedifico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="horreum" lemma="horreum1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="11">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="introducit" lemma="introduco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="uaccam" lemma="uacca1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="12">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="inducit" lemma="induco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="hircum" lemma="hircus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="13">
<word id="1" form="amicus" lemma="amicus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="dicit" lemma="dico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="prouerbium" lemma="prouerbium1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="14">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="ascendit" lemma="ascendo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="de" lemma="de1" postag="r--------" head="2" relation="AuxP"/>
<word id="4" form="stagno" lemma="stagnum1" postag="n-s----b-" head="3" relation="OBJ"/>
</sentence>
<sentence id="15">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="bibit" lemma="bibo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="sucum" lemma="sucus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="16">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="edit" lemma="edo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="farinam" lemma="farina1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="17">
<word id="1" form="amicus" lemma="amicus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="aedificat" lemma="aedifico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="castellum" lemma="castellum1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="18">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="introducit" lemma="introduco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="mulum" lemma="mulus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="19">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="inducit" lemma="induco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="uaccam" lemma="uacca1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="20">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="dicit" lemma="dico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="famam" lemma="fama1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="21">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="ascendit" lemma="ascendo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="de" lemma="de1" postag="r--------" head="2" relation="AuxP"/>
<word id="4" form="stagno" lemma="stagnum1" postag="n-s----b-" head="3" relation="OBJ"/>
</sentence>
<sentence id="22">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="bibit" lemma="bibo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="sucum" lemma="sucus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="23">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="edit" lemma="edo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="oliuam" lemma="oliua1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="24">
<word id="1" form="amicus" lemma="amicus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="aedificat" lemma="aedifico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="castellum" lemma="castellum1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="25">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="introducit" lemma="introduco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="uaccam" lemma="uacca1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="26">
<word id="1" form="amicus" lemma="amicus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="inducit" lemma="induco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="uaccam" lemma="uacca1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="27">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="dicit" lemma="dico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="famam" lemma="fama1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="28">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="ascendit" lemma="ascendo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="de" lemma="de1" postag="r--------" head="2" relation="AuxP"/>
<word id="4" form="riuo" lemma="riuus1" postag="n-s----b-" head="3" relation="OBJ"/>
</sentence>
<sentence id="29">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="bibit" lemma="bibo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="pluuiam" lemma="pluuia1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="30">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="edit" lemma="edo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="escam" lemma="esca1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="31">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="aedificat" lemma="aedifico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="horreum" lemma="horreum1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="32">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="introducit" lemma="introduco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="uaccam" lemma="uacca1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="33">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="inducit" lemma="induco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="hircum" lemma="hircus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="34">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="dicit" lemma="dico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="historiam" lemma="historia1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="35">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="ascendit" lemma="ascendo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="de" lemma="de1" postag="r--------" head="2" relation="AuxP"/>
<word id="4" form="prato" lemma="pratum1" postag="n-s----b-" head="3" relation="OBJ"/>
</sentence>
<sentence id="36">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="bibit" lemma="bibo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="pluuiam" lemma="pluuia1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="37">
<word id="1" form="amicus" lemma="amicus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="edit" lemma="edo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="farinam" lemma="farina1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="38">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="aedificat" lemma="aedifico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="aulam" lemma="aula1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="39">
<word id="1" form="filius" lemma="filius1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="introducit" lemma="introduco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="asinum" lemma="asinus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="40">
<word id="1" form="amicus" lemma="amicus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="inducit" lemma="induco1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="hircum" lemma="hircus1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="41">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="dicit" lemma="dico1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="prouerbium" lemma="prouerbium1" postag="n-s----a-" head="2" relation="OBJ"/>
</sentence>
<sentence id="42">
<word id="1" form="dominus" lemma="dominus1" postag="n-s----n-" head="2" relation="SBJ"/>
<word id="2" form="ascendit" lemma="ascendo1" postag="v3spia---" head="0" relation="PRED"/>
<word id="3" form="de" lemma="de1" postag="r--------" head="2" relation="AuxP"/>
<word id="4" form="prato" lemma="pratum1" postag="n-s----b-" head="3" relation="OBJ"/>
</sentence>
</treebank>
