# Every data set, once. docs/data.md explains the keys, and says which entries are unconfirmed.
# A file is at the set's address followed by its name, unless it has an address of its own.

demo-corpus:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/corpus

demo-metaphors:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/metaphors.xml

demo-shared-task:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/shared-task

demo-sentences:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/sentences.csv

demo-network:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/network

demo-novelty:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/novelty.csv

demo-concreteness:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/concreteness.txt

demo-ratings:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/ratings.txt

demo-treebank:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/treebank.conllu

demo-held-out:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/held-out.txt

demo-latin:
  licence: MIT
  citation: Written for selpref
  bundled: resources/demo/latin

en_core_web_sm:
  licence: MIT
  citation: Explosion, spaCy's English pipeline en_core_web_sm 3.8.0
  conda:
    package: spacy-model-en_core_web_sm=3.8.0
    sha256: c5f8f24316f1ae15179131e1fab8bf23cf39488a9b7620478a7535c4d8b654cc
  address: https://github.com/explosion/spacy-models/releases/download/en_core_web_sm-3.8.0/
  files:
    en_core_web_sm-3.8.0-py3-none-any.whl: {sha256: 1932429db727d4bff3deed6b34cfc05df17794f4a52eeb26cf8928f7c1a0fb85}

en_core_web_md:
  licence: MIT
  citation: Explosion, spaCy's English pipeline en_core_web_md 3.8.0
  conda:
    package: spacy-model-en_core_web_md=3.8.0
    sha256: e5f37a41b91b5e7f033dd8b566d6137754d10104810f8c51a6717947be929db6
  address: https://github.com/explosion/spacy-models/releases/download/en_core_web_md-3.8.0/
  files:
    en_core_web_md-3.8.0-py3-none-any.whl: {sha256: 5e6329fe3fecedb1d1a02c3ea2172ee0fede6cea6e4aefb6a02d832dba78a310}

en_core_web_lg:
  licence: MIT
  citation: Explosion, spaCy's English pipeline en_core_web_lg 3.8.0
  conda:
    package: spacy-model-en_core_web_lg=3.8.0
    sha256: ca5789fd9b024448bbb91d70e7e18b88146ceb5d646f8c0a1c5978f8cfe21bfb
  address: https://github.com/explosion/spacy-models/releases/download/en_core_web_lg-3.8.0/
  files:
    en_core_web_lg-3.8.0-py3-none-any.whl: {sha256: 293e9547a655b25499198ab15a525b05b9407a75f10255e405e8c3854329ab63}

ca_core_news_md:
  licence: GNU GPL 3.0
  citation: Explosion, spaCy's Catalan pipeline ca_core_news_md 3.8.0
  conda:
    package: spacy-model-ca_core_news_md=3.8.0
    sha256: 28e360f3df090a861840def8787b5545707a5b8b89f40608b713af39e9e34b95
  address: https://github.com/explosion/spacy-models/releases/download/ca_core_news_md-3.8.0/
  files:
    ca_core_news_md-3.8.0-py3-none-any.whl: {sha256: c5fb452714d51312aa7052e94148b0a0fd0efa6ffdadf24b64484a745df9bdfc}

da_core_news_md:
  licence: CC BY-SA 4.0
  citation: Explosion, spaCy's Danish pipeline da_core_news_md 3.8.0
  conda:
    package: spacy-model-da_core_news_md=3.8.0
    sha256: 970808c465ff49aeca84a608f48b7b3ea37efff8f18576a2cf9597f94d7f7df3
  address: https://github.com/explosion/spacy-models/releases/download/da_core_news_md-3.8.0/
  files:
    da_core_news_md-3.8.0-py3-none-any.whl: {sha256: 884380bf67bc587a8ddb829781a275f8dae488093cb457d346cc0808ea2eb355}

de_core_news_sm:
  licence: MIT
  citation: Explosion, spaCy's German pipeline de_core_news_sm 3.8.0
  conda:
    package: spacy-model-de_core_news_sm=3.8.0
    sha256: d1c388a972bacd22584aa8ee70f85b15b9a35815c0fcbfe88453247b3ebd563a
  address: https://github.com/explosion/spacy-models/releases/download/de_core_news_sm-3.8.0/
  files:
    de_core_news_sm-3.8.0-py3-none-any.whl: {sha256: fec69fec52b1780f2d269d5af7582a5e28028738bd3190532459aeb473bfa3e7}

el_core_news_md:
  licence: CC BY-NC-SA 3.0
  citation: Explosion, spaCy's Greek pipeline el_core_news_md 3.8.0
  conda:
    package: spacy-model-el_core_news_md=3.8.0
    sha256: 641625a9e33d046861c6558cced18567491880f6d6d4f4c8342bbc5f118d982a
  address: https://github.com/explosion/spacy-models/releases/download/el_core_news_md-3.8.0/
  files:
    el_core_news_md-3.8.0-py3-none-any.whl: {sha256: a18bdd6d2b81de37eeac2d05f7feada51c54bcda76f910a3feeef1bd34a7b296}

es_core_news_md:
  licence: GNU GPL 3.0
  citation: Explosion, spaCy's Spanish pipeline es_core_news_md 3.8.0
  conda:
    package: spacy-model-es_core_news_md=3.8.0
    sha256: 737136001ddde68eac3257459fbc3dcbb479b52e873b192e1083a537c0ae02d2
  address: https://github.com/explosion/spacy-models/releases/download/es_core_news_md-3.8.0/
  files:
    es_core_news_md-3.8.0-py3-none-any.whl: {sha256: 478b8bb3f3e8eb149192f7d80e7cd64f990b7e9bccbc5329df41a57e86326be2}

fi_core_news_md:
  licence: CC BY-SA 4.0
  citation: Explosion, spaCy's Finnish pipeline fi_core_news_md 3.8.0
  conda:
    package: spacy-model-fi_core_news_md=3.8.0
    sha256: d86a04b264063d24c6adc219bec762ed4b7b5e6d4dd9f764a3b13ff1d23a9938
  address: https://github.com/explosion/spacy-models/releases/download/fi_core_news_md-3.8.0/
  files:
    fi_core_news_md-3.8.0-py3-none-any.whl: {sha256: 4037fca013fb9d0e5ffca0fdc77cc6a8965bf2c566e763c63a73e4765772bc9f}

fr_core_news_md:
  licence: LGPL-LR
  citation: Explosion, spaCy's French pipeline fr_core_news_md 3.8.0
  conda:
    package: spacy-model-fr_core_news_md=3.8.0
    sha256: 6135fd116166b431b3a7743f65a474d54c119be2c2dda2bea1f970ed26c04f8a
  address: https://github.com/explosion/spacy-models/releases/download/fr_core_news_md-3.8.0/
  files:
    fr_core_news_md-3.8.0-py3-none-any.whl: {sha256: 8a70d090a54ef77525c3ffa6a6195b9d365f2cf369ae1cd84ede93f3d709079e}

hr_core_news_md:
  licence: CC BY-SA 4.0
  citation: Explosion, spaCy's Croatian pipeline hr_core_news_md 3.8.0
  conda:
    package: spacy-model-hr_core_news_md=3.8.0
    sha256: f8fed6343d9994e46e6a00995cc133ac98d73f78aa1b7590fdf3d2ee5fffbda5
  address: https://github.com/explosion/spacy-models/releases/download/hr_core_news_md-3.8.0/
  files:
    hr_core_news_md-3.8.0-py3-none-any.whl: {sha256: 241a53f12c5f489c95f5ca4b2e7b3015464950d2feeac4a8be588815c9251f3e}

it_core_news_md:
  licence: CC BY-NC-SA 3.0
  citation: Explosion, spaCy's Italian pipeline it_core_news_md 3.8.0
  conda:
    package: spacy-model-it_core_news_md=3.8.0
    sha256: f400a526bf24a92891bc67c014638ad69c15de2fd85256ee7ef533c89815e42a
  address: https://github.com/explosion/spacy-models/releases/download/it_core_news_md-3.8.0/
  files:
    it_core_news_md-3.8.0-py3-none-any.whl: {sha256: a731d2d8e7c5a7093ac42f88774ea2a2ad3d5809959eedee65632b3533f804ec}

lt_core_news_md:
  licence: CC BY-SA 4.0
  citation: Explosion, spaCy's Lithuanian pipeline lt_core_news_md 3.8.0
  conda:
    package: spacy-model-lt_core_news_md=3.8.0
    sha256: 5a4782a834c7805a90c27b0a7296abbe7ca43fd8dcf72119b728c83013a07baa
  address: https://github.com/explosion/spacy-models/releases/download/lt_core_news_md-3.8.0/
  files:
    lt_core_news_md-3.8.0-py3-none-any.whl: {sha256: d03f5334c3bdc252aa10841a7dd2cb83ebb23ab8e8866869320165f4e523fbc2}

nb_core_news_md:
  licence: MIT
  citation: Explosion, spaCy's Norwegian pipeline nb_core_news_md 3.8.0
  conda:
    package: spacy-model-nb_core_news_md=3.8.0
    sha256: 1ddad146f65234ffba2e9277e7d903568a4bd3624bafecbbaa7e2a3147c0f6bf
  address: https://github.com/explosion/spacy-models/releases/download/nb_core_news_md-3.8.0/
  files:
    nb_core_news_md-3.8.0-py3-none-any.whl: {sha256: c38bf491c9fa3f94fa8cf50ce6aa7068a47e81be465e27fbab6330077db5995e}

nl_core_news_md:
  licence: CC BY-SA 4.0
  citation: Explosion, spaCy's Dutch pipeline nl_core_news_md 3.8.0
  conda:
    package: spacy-model-nl_core_news_md=3.8.0
    sha256: 5f6b4391f098efb11a1bda50d0efa8df83400899ecf5ebb9e97e0fb00507b8b3
  address: https://github.com/explosion/spacy-models/releases/download/nl_core_news_md-3.8.0/
  files:
    nl_core_news_md-3.8.0-py3-none-any.whl: {sha256: 8969da865bb746189783c40197a7e2c082adda73b7fc0d9a364a5e644ff54e68}

pl_core_news_md:
  licence: GNU GPL 3.0
  citation: Explosion, spaCy's Polish pipeline pl_core_news_md 3.8.0
  conda:
    package: spacy-model-pl_core_news_md=3.8.0
    sha256: 06230409f07b3c10c96d65b325332aa106aa240e59cca46ad62942fc4beed180
  address: https://github.com/explosion/spacy-models/releases/download/pl_core_news_md-3.8.0/
  files:
    pl_core_news_md-3.8.0-py3-none-any.whl: {sha256: 4f433a556880c0b7ef01970e7c612c0e30103b893e6d26ed54672d8e056ad9b1}

pt_core_news_md:
  licence: CC BY-SA 4.0
  citation: Explosion, spaCy's Portuguese pipeline pt_core_news_md 3.8.0
  conda:
    package: spacy-model-pt_core_news_md=3.8.0
    sha256: bda355a650643b045bac3a3f42a8d1eb2a41fa9a6727d6adc2d99732a2563c90
  address: https://github.com/explosion/spacy-models/releases/download/pt_core_news_md-3.8.0/
  files:
    pt_core_news_md-3.8.0-py3-none-any.whl: {sha256: 54382cda034e41f3ec605ceeb924cd6cfdbced00a65f7afa12218520ba7008c5}

ro_core_news_md:
  licence: CC BY-SA 4.0
  citation: Explosion, spaCy's Romanian pipeline ro_core_news_md 3.8.0
  conda:
    package: spacy-model-ro_core_news_md=3.8.0
    sha256: 7926a1161d8acbcea431959758fc822ab020fa4f499886f54f39c022b906858d
  address: https://github.com/explosion/spacy-models/releases/download/ro_core_news_md-3.8.0/
  files:
    ro_core_news_md-3.8.0-py3-none-any.whl: {sha256: e8606efe3732c84a629c7a586d9d6ec2fb197d787513b3033903d56496dc9db1}

sl_core_news_md:
  licence: CC BY-SA 4.0
  citation: Explosion, spaCy's Slovene pipeline sl_core_news_md 3.8.0
  conda:
    package: spacy-model-sl_core_news_md=3.8.0
    sha256: 76a7dbeac52524b1b91aaa07758300f9b5a9f893a42d99c4235ed9a9b36aa325
  address: https://github.com/explosion/spacy-models/releases/download/sl_core_news_md-3.8.0/
  files:
    sl_core_news_md-3.8.0-py3-none-any.whl: {sha256: 5f1000c8bdc00044f69c25f6be0747778e6377ee13c236821caeb5ed8f9c932e}

sv_core_news_md:
  licence: CC BY-SA 4.0
  citation: Explosion, spaCy's Swedish pipeline sv_core_news_md 3.8.0
  conda:
    package: spacy-model-sv_core_news_md=3.8.0
    sha256: e47abd429afa06945bcd14ca7e7878c0261bd934100132b8844e42ec4d347576
  address: https://github.com/explosion/spacy-models/releases/download/sv_core_news_md-3.8.0/
  files:
    sv_core_news_md-3.8.0-py3-none-any.whl: {sha256: f5e719fcf728bd5552daf70f278aba08113ce939714a070dd97f02a2aa2903bc}

enwiki-20160113:
  licence: CC BY-SA 3.0
  citation: The contributors of English Wikipedia, dump of 13 January 2016
  address: https://archive.org/download/enwiki-20160113/
  files:
    # The size is unknown. 1.6 billion words are about 10 GB of text.
    enwiki-20160113-pages-articles-multistream.xml.bz2: {prose_mb: 10240}
  instead: "take the dump of October 2016, with --config 'corpus={inputs: [enwiki-20161001]}'"

enwiki-20161001:
  licence: CC BY-SA 3.0
  citation: The contributors of English Wikipedia, dump of 1 October 2016
  address: https://archive.org/download/enwiki-20161001/
  files:
    enwiki-20161001-pages-articles-multistream.xml.bz2:
      bytes: 14178624372
      sha1: 86ba305ecc41dafcf03ba3e67c2eacb95724d5ca
      prose_mb: 11264

glove-840b:
  licence: PDDL 1.0
  citation: "Pennington, Socher & Manning (2014), GloVe: Global vectors for word representation, EMNLP"
  address: https://nlp.stanford.edu/data/
  files:
    glove.840B.300d.zip: {bytes: 2176768927, sha256: c06db255e65095393609f19a4cfca20bf3a71e20cc53e892aafa490347e3849f}

brown-rcv1-64m:
  licence: not stated
  citation: Derczynski, Chester & Bøgh (2015), Tune your Brown clustering, please, RANLP
  address: https://s3-eu-west-1.amazonaws.com/downloads.gate.ac.uk/resources/
  files:
    derczynski-chester-boegh-brownpaths.tar.bz2: {}
  instead: "induce Brown classes from the corpus, with --config 'brown={input: null}'"

vuamc:
  licence: non-commercial use, under the BNC Licence
  citation: Steen, Dorst, Herrmann, Kaal, Krennmayr & Pasma (2010), A method for linguistic metaphor identification
  address: https://raw.githubusercontent.com/Pruthvik-Reddy/weeding_out_conventional_metaphors/d2add9a496dd3bb94c92c955ba262784ff3a9b97/
  files:
    2541.zip: {bytes: 1474665, sha256: 927e23284098fa2e1d964749910cf851e947cf55e0816fa5de344eadd584d8c2}

vua-shared-task:
  licence: CC BY-SA 3.0; the sentences under VUAMC's terms
  citation: Leong, Beigman Klebanov & Shutova (2018), A report on the 2018 VUA metaphor detection shared task
  files:
    naacl_flp_test_gold_labels/all_pos_tokens.csv:
      bytes: 533233
      sha256: c8db35749a902e272a1b9a949a6bea8ef9ffa241a9ed5ade7a34da7a6cfb5759
      address: https://raw.githubusercontent.com/BCAsker/part-ii-metaphor-detector/97d27d09f577c6c698ff3cf64c12452a9ea2a62e/data/VUA/naacl_flp_test_gold_labels/all_pos_tokens.csv
    naacl_flp_test_gold_labels/verb_tokens.csv:
      bytes: 142066
      sha256: b7d8d2d604d34e4ce0c4eadb1d0fbed807fb159ef1810ad35aef578035db8b8c
      address: https://raw.githubusercontent.com/BCAsker/part-ii-metaphor-detector/97d27d09f577c6c698ff3cf64c12452a9ea2a62e/data/VUA/naacl_flp_test_gold_labels/verb_tokens.csv
    naacl_flp_train_gold_labels/all_pos_tokens.csv:
      bytes: 1722648
      sha256: 5f1c71ffb86d0c031905b4ffd2aad515f7d438972234ba3031095d432a1b4f17
      address: https://raw.githubusercontent.com/BCAsker/part-ii-metaphor-detector/97d27d09f577c6c698ff3cf64c12452a9ea2a62e/data/VUA/naacl_flp_train_gold_labels/all_pos_tokens.csv
    naacl_flp_train_gold_labels/verb_tokens.csv:
      bytes: 409481
      sha256: 4c0c8f37fa7eff662c5718f789dcbdaad9c36117f4fc23b2d0fa63cdba66d614
      address: https://raw.githubusercontent.com/BCAsker/part-ii-metaphor-detector/97d27d09f577c6c698ff3cf64c12452a9ea2a62e/data/VUA/naacl_flp_train_gold_labels/verb_tokens.csv
    vuamc_corpus_test.csv:
      bytes: 412927
      sha256: e8f8df77d8e915433e5abab6d7f950060b534f1a6035913adc2bec2b130af665
      address: https://raw.githubusercontent.com/RuiMao1988/Sequential-Metaphor-Identification/eb924b57415f9d92d3b97df8f14881d5b200ff78/corpora/VUA/vuamc_corpus_test.csv
    vuamc_corpus_train.csv:
      bytes: 1290435
      sha256: 666b8908e8ba86a1d8b6923e00b614078f08feb6513704144d7a62cdee27a524
      address: https://raw.githubusercontent.com/BCAsker/part-ii-metaphor-detector/97d27d09f577c6c698ff3cf64c12452a9ea2a62e/data/VUA/vuamc_corpus_train.csv

novelty-dodinh:
  licence: CC BY 4.0
  citation: Do Dinh, Wieland & Gurevych (2018), Weeding out conventionalized metaphors
  files:
    vuamc_novelty.csv:
      bytes: 242095
      sha256: 93d529070099c3a046c18343b8e4ba297e32bd63d7f9dc1e99c8dce7695ef5b6
      address: https://raw.githubusercontent.com/UKPLab/emnlp2018-novel-metaphors/17df464365307bd5252be446ddb74298494953c7/annotation/vuamc_novelty.csv

moh-x:
  licence: not stated
  citation: Mohammad, Shutova & Turney (2016); Shutova, Kiela & Maillard (2016); Gao, Choi, Choi & Zettlemoyer (2018)
  files:
    MOH-X_formatted_svo_cleaned.csv:
      bytes: 40195
      sha256: 3a3877538b601f005f1997218fcec607726b83dd9e17a3c6fcb3e0e03e7cc255
      address: https://raw.githubusercontent.com/RuiMao1988/Sequential-Metaphor-Identification/eb924b57415f9d92d3b97df8f14881d5b200ff78/data/MOH-X/MOH-X_formatted_svo_cleaned.csv

trofi:
  licence: not stated
  citation: Birke & Sarkar (2006), A clustering approach for the nearly unsupervised recognition of nonliteral language
  files:
    TroFiBase.txt:
      bytes: 1094389
      sha256: fd15977c49a5797d877b584af5f1d452cb3c0a00156a49781de21face822d94b
      address: https://raw.githubusercontent.com/RuiMao1988/Sequential-Metaphor-Identification/eb924b57415f9d92d3b97df8f14881d5b200ff78/corpora/TroFi/TroFiBase.txt
    TroFi_formatted_all3737.csv:
      bytes: 625920
      sha256: f774c7b5d4e980a4dfbcb6edb2345b0abbe07cbfb1b63bfcc0ab4316a1765a95
      address: https://raw.githubusercontent.com/YU-NLPLab/DeepMet/732ebd6c53f2b9b78ee97ca93e3333ebb89425b2/data/TroFi/TroFi_formatted_all3737.csv

concreteness:
  licence: not stated
  citation: Brysbaert, Warriner & Kuperman (2014), Concreteness ratings for 40 thousand generally known English word lemmas
  files:
    Concreteness_ratings_Brysbaert_et_al_BRM.txt:
      bytes: 1646191
      sha256: 0b4082dbd38585b0ee1fd258145b7a50592f8d0d98e5fc6b6844ceef3cd8ecc8
      address: https://raw.githubusercontent.com/ArtsEngine/concreteness/0e52728a0c419c7755924b6c8b9d467b3c01720b/Concreteness_ratings_Brysbaert_et_al_BRM.txt

sp10k:
  licence: not stated
  citation: Zhang, Ding & Song (2019), SP-10K, a large-scale evaluation set for selectional preference acquisition
  files:
    dobj_annotation.txt:
      bytes: 43968
      sha256: 025620c507c16f636abcec9cb198f5ced27d4c3a7485f8a38adcd8e7b6c385e2
      address: https://raw.githubusercontent.com/HKUST-KnowComp/SP-10K/0017183faf54f8bb372704419940f286b728d650/data/dobj_annotation.txt
    nsubj_annotation.txt:
      bytes: 44122
      sha256: 9be438d3bd76f3ce39fc8b040732b7b64a2b19d927bc421c5085299c14351a74
      address: https://raw.githubusercontent.com/HKUST-KnowComp/SP-10K/0017183faf54f8bb372704419940f286b728d650/data/nsubj_annotation.txt
    amod_annotation.txt:
      bytes: 47121
      sha256: af3e93169438aabe787215c4c6a958c8b075bb0179aff4c84e6d1164db2f63a7
      address: https://raw.githubusercontent.com/HKUST-KnowComp/SP-10K/0017183faf54f8bb372704419940f286b728d650/data/amod_annotation.txt

keller-lapata:
  licence: not stated
  citation: Keller & Lapata (2003), Using the web to obtain frequencies for unseen bigrams
  files:
    dobj_keller.txt:
      bytes: 3979
      sha256: d8b80347857048cbbe5858c392246a884bccd2a8cd3e4c4a8faf89116ff2707d
      address: https://raw.githubusercontent.com/HKUST-KnowComp/MWE/6b934cfd555cca12c7739ebc042fee7e1ea0ce32/SPA-dataset/dobj_keller.txt
    amod_keller.txt:
      bytes: 4293
      sha256: a6351913e553a5bad3b6ee6e3955eff837fcf4993e060d4f0ec2247acd42aaf9
      address: https://raw.githubusercontent.com/HKUST-KnowComp/MWE/6b934cfd555cca12c7739ebc042fee7e1ea0ce32/SPA-dataset/amod_keller.txt

ldt-1.5:
  licence: CC BY-NC-SA 2.5
  citation: Bamman & Crane (2006), The design and use of a Latin dependency treebank, TLT 5
  address: https://raw.githubusercontent.com/PerseusDL/treebank_data/bf4334f0af5e13d16b04c1cccd6237e683ac6f5f/v1/latin/data/
  files:
    1999.02.0010.xml: {bytes: 613999, sha256: 713c45eb30814587f2efc36f76f7c7ced7eac64c5382908b0c6c8d17e07e0bc9}
    1999.02.0055.xml: {bytes: 259021, sha256: 0f194c3c5f539b301b0a4da7acf3ddc0c111d4f9dcb528406ca1ca53f9259552}
    1999.02.0060.xml: {bytes: 816680, sha256: 4e4a54782e8b0cd7b2cb365291949fe857af658636ca6cc36d0191611a88834b}
    1999.02.0066.xml: {bytes: 517461, sha256: c4fa04c1b4c13abc826b9123269747905de30de471149057ea1bdf56f5730afa}
    2007.01.0001.xml: {bytes: 1388557, sha256: 6d03f2b4491b614dafa9245cfd8291e3b2ddbe526bb79d5a158fbe14591e2dcd}
    2008.01.0002.xml: {bytes: 1290723, sha256: 2981c07a8da8fdaa16546b963c44562907983225e5e866372d1202a102d46800}
    phi0448.phi001.perseus-lat1.xml: {bytes: 215289, sha256: 459cf996b0deda81d3aa25ac150ca764da3e5e8d85b9b905d997468a9feee5fb}
    phi0959.phi006.perseus-lat1.xml: {bytes: 758655, sha256: 32dfd21ba4126160a65fb9c22da81ab51b5af55f3c3658d0cc9f743ece9ddced}

ldt-2.1:
  licence: CC BY-SA 3.0 US
  citation: Bamman & Crane (2006), The design and use of a Latin dependency treebank, TLT 5
  address: https://raw.githubusercontent.com/PerseusDL/treebank_data/bf4334f0af5e13d16b04c1cccd6237e683ac6f5f/v2.1/Latin/texts/
  files:
    phi0448.phi001.perseus-lat1.tb.xml: {bytes: 217789, sha256: 74b0fd8486ca71501a5f57c4363bfb321330bb5678923f6dbe08e48075f6dd75}
    phi0474.phi013.perseus-lat1.tb.xml: {bytes: 666003, sha256: 55b12883b48e5c8489e8cd7ebc0f34fc1892642571121f1783bae5f1df43d24a}
    phi0620.phi001.perseus-lat1.tb.xml: {bytes: 538755, sha256: a61ffec0631c8dd46a2109c0a4e7e715d08dd16460dc17829d7b8e3e2a3c2b29}
    phi0631.phi001.perseus-lat1.tb.xml: {bytes: 1323586, sha256: 07febef0f140f508a1978a94a79d3c82a672a8c2ef094c1e49c63f36ef715ea1}
    phi0690.phi003.perseus-lat1.tb.xml: {bytes: 288975, sha256: cb2a94852cd8320e8f4ac63cb941899a7381e581fc62138c52d9eb1bbbed24c0}
    phi0959.phi006.perseus-lat1.tb.xml: {bytes: 726704, sha256: 3372ca14b792d4e888307b77eb6f4175b0dec4be56d0953d01ac627a8f6c32e1}
    phi0972.phi001.perseus-lat1.xml: {bytes: 1451109, sha256: edcaa56832a116904905c6fc5bb66dc8fbfd34b8597a38f8ac3ff0f82c7dfa46}
    phi0975.phi001.perseus-lat1.tb.xml: {bytes: 751179, sha256: 5e2d99af8fd3a7fd56d7cd14c21cd23271247712785c29155cb6a69d43a4a929}
    phi1221.phi007.perseus-lat1.tb.xml: {bytes: 348368, sha256: 9130f3e018588eafa7295b717507104cc409d38d887b39d318aae85c460e1760}
    phi1348.abo012.perseus-lat1.tb.xml: {bytes: 828254, sha256: e974a30eb87cac19ad4ccedc37f9784d11f663ebab25f6b62134ba703e667aaa}
    phi1351.phi005.perseus-lat1.tb.xml: {bytes: 358558, sha256: eb1cd0d7ea6bfb7a9184e8ac4eb6405d2c6a0e547fde06b4a194a835668696ab}
    tlg0031.tlg027.perseus-lat1.tb.xml: {bytes: 937434, sha256: e81b2b6849561bbd720c0c34244cc33aeb3159d6eff3b20db7c7d27fee135820}

ittb-forma:
  licence: CC BY-NC-SA 3.0
  citation: McGillivray, Passarotti & Ruffolo (2009), The Index Thomisticus Treebank project, TAL 50(2)
  address: https://raw.githubusercontent.com/cltk/latin_treebank_index_thomisticus/46180e8e2781e7087397cd87b917d7a87d25cbf2/CONLL/
  files:
    001-004_SN_forma.conll: {bytes: 2369613, sha256: 5fea56a5b9b638c1d7460282fb19e6463b71d0a23fba45a5fc84dc2e894b8124}
    005_SCG_forma.conll: {bytes: 948438, sha256: 2e535e6c0b6a042fe90675c403440b024dad2b3021a9f1f1bf1a99d477a058a6}
    007_ST1_forma.conll: {bytes: 712347, sha256: 40ffa8a00a12dcb8d65e3a4ea3074b43392500d0f2c97cfa816b34fe17d75772}

proiel:
  licence: CC BY-NC-SA 3.0
  citation: Haug & Jøhndal (2008), Creating a parallel treebank of the old Indo-European Bible translations, LaTeCH
  address: https://raw.githubusercontent.com/proiel/proiel-treebank/8e388967a1335ed12335ddc655fe46993ee7d57a/
  files:
    caes-gal.conll: {bytes: 1361934, sha256: 48cd014ad1cce02e92c4611d8d3faf92dfec076db22ceae907d2cde8344cc474}
    cic-att.conll: {bytes: 2005656, sha256: 8336bcb9a6be8e8bfa685e38ad46dd8536b2bf03368f9a4b90f9a5096d45b089}
    cic-off.conll: {bytes: 502787, sha256: 3789d9d0216bfc3dbdfedfbe864adb05e2a578771bd2afe1b6f74d1ec6f9a45f}
    latin-nt.conll: {bytes: 3880006, sha256: 85824a48ca9fd4367012a8c67341ae56490db26fafa56f342befd5f0f2c480d9, address: "https://raw.githubusercontent.com/proiel/proiel-treebank/07b74455e02c34faceacfa9f4cddfea57c40d972/latin-nt.conll"}
    pal-agr.conll: {bytes: 595437, sha256: ca13ac9aa64d488de4e5992c79b05c5e00f38cbe75954d62e383443dacb46d22}
    per-aeth.conll: {bytes: 827175, sha256: 01d3ec0df6b20c5f6be53c49e5abf146a7057cbba539499298330d969f134535}

ud-latin-ittb:
  licence: CC BY-NC-SA 3.0
  citation: Passarotti, Testori, Zeman, González Saavedra & Cecchini, UD Latin ITTB 2.16
  address: https://raw.githubusercontent.com/UniversalDependencies/UD_Latin-ITTB/0eb839c630ad1ab5e3599d956862354ac1687471/
  files:
    la_ittb-ud-dev.conllu: {bytes: 3197599, sha256: fd0b609a70f418dcbb47762b38c985ffd208a02d919b72d995836cf578ad032b}
    la_ittb-ud-test.conllu: {bytes: 3184527, sha256: d454ed570874c2194b4248de361d48a96ee7153eb76fdc00bdb35b1fcb83e228}

ud-latin-circse:
  licence: CC BY-SA 4.0
  citation: Iurescia, Gamba, Cecchini, Mambrini, Moretti, Passarotti & Ruffolo, UD Latin CIRCSE 2.17
  address: https://raw.githubusercontent.com/UniversalDependencies/UD_Latin-CIRCSE/13745972cb788304702f47afa8cf8d4619229408/
  files:
    la_circse-ud-dev.conllu: {bytes: 162967, sha256: dd4898786f07c10aa5d4f517ec8f9325e42337b95011672eaf337ff66b9b45d8}
    la_circse-ud-test.conllu: {bytes: 1437321, sha256: 98b1ea612e20c5ff74c3c1aee44863833d6d378a055c0a53d5183f17a455629a}
    la_circse-ud-train.conllu: {bytes: 1596328, sha256: 81ea247fbf7121844e487ec50600dcb20d2168f329f77f9c23ac970c61d23639}

ud-english-ewt:
  licence: CC BY-SA 4.0
  citation: Silveira, Dozat, Manning, Schuster, de Marneffe, Schneider and others, UD English EWT 2.16
  address: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/4c89b5833a70aa5ed3a00bad2f23f57992cc7df8/
  files:
    en_ewt-ud-dev.conllu: {bytes: 1805545, sha256: 531a54ff90d6ab12201c5a50c3e78e6ddac4de69abc4bce5d275d3cd29efe2b6}
    en_ewt-ud-test.conllu: {bytes: 1804515, sha256: e266e515a0a7547657ed3d90d9ba46487d6bd251f27ad4269d4e8a427c8555cd}
    en_ewt-ud-train.conllu: {bytes: 14203025, sha256: 3fb78e2b55482c8ee00caa653af436c88c9e5bc9a73ce26e4ae3ddc79d2b7e7b}

enwiki-sample:
  licence: CC BY-SA 3.0
  citation: The contributors of English Wikipedia, its 15,044 oldest articles as of about August 2018
  address: https://raw.githubusercontent.com/JohanMadsen/02807_Project/acb54d6bfce26289b151b0b1a91ed74acbaf6774/Data/Dataset1/
  files:
    AA/wiki_00: {bytes: 1026325, sha256: 17764f50795d2ef0ab64f7da82522b2fb083dbb29a28a9f5e2279172cc681b14}
    AA/wiki_01: {bytes: 1045014, sha256: 55a47cf96fc526ee1314703e4bddcd2c6fae670302ed94868b5d07f3c5647aab}
    AA/wiki_02: {bytes: 1001431, sha256: b77bb02684dcb1ef7ffe861b046595781a60a2e4921e911d8dd20fc595fd959d}
    AA/wiki_03: {bytes: 1030344, sha256: 3efb1b0ad7aa26a4ef727e92cc4278596baccec2ceebefd6a15af70539399ad7}
    AA/wiki_04: {bytes: 1044820, sha256: b3c3494b7626b50642149fe63610fa24272481ca396a0276d9c72b851f3db1bd}
    AA/wiki_05: {bytes: 1005354, sha256: 821632311e12f0da9d28d249956b123ff78722a9a0cfd52fc226d1b28c449588}
    AA/wiki_06: {bytes: 1041446, sha256: a7561be4d7aea7f64684b82f289eeb2762630da935df0ccfde60ce1bcf57a180}
    AA/wiki_07: {bytes: 1012677, sha256: c1145a9b7b01bebb6f9322cac4e07f60cc47e284e4f8da4241dce113fd816c96}
    AA/wiki_08: {bytes: 1028321, sha256: 72492d3bbd22e5fbd0a8ee86c7695d5000dda0b08ff8c78700a3450ed7e11982}
    AA/wiki_09: {bytes: 1042874, sha256: d9c5f95f7beddb74378cb57698e3d879afb67873d50c58c5803aa62cdad81680}
    AA/wiki_10: {bytes: 1048319, sha256: 5df2d1f8424771a9c5e045d8fd998142d1c4939a65cf1f2ef99e26105356349b}
    AA/wiki_11: {bytes: 1028996, sha256: 77e100f40f27332e54e26d834b7089c411bc6a8bd12e9e29a726c8c761dc3a1c}
    AA/wiki_12: {bytes: 1041217, sha256: 90562380a2c5296052309b90d9afb03f942853d9124aef3c8994f9ed6c264cae}
    AA/wiki_13: {bytes: 1025864, sha256: fd675186a4f35c295452625bb33fccf252a613b3c7df97161b366d6ca651bc61}
    AA/wiki_14: {bytes: 1040343, sha256: 83a2b6147b18ac8be12b8fce50813cc5b298376165a62bd9b67279881530525f}
    AA/wiki_15: {bytes: 1042110, sha256: 0b6bfecbdaa0e80baf541e862ac47c1dc238a4c79248480b7298708f517ecffa}
    AA/wiki_16: {bytes: 1038838, sha256: b881eedb283db8031bbc93ba91e272066329dbf1599c3669bdc5fd3c5e566819}
    AA/wiki_17: {bytes: 1036786, sha256: 2dfbfc75b07ee0141559adc9cedd8b60c2d64b6d9cdc966b9c00d6fb60837f92}
    AA/wiki_18: {bytes: 1012602, sha256: 1daedbeb78ab6a062c21ab6201679d82bfb547e1f70c04fe9aacaaddbf3d9c15}
    AA/wiki_19: {bytes: 1037094, sha256: b14d65b5dfdeec5e6ac66d331a8eeee4dccc7ea2760d4417d687e037048b5823}
    AA/wiki_20: {bytes: 1023025, sha256: 7b7cd6ffb1848dfe78ca490cfb9d0a9d57f0f26ebb0d596bacbec58be00ae738}
    AA/wiki_21: {bytes: 981475, sha256: 8bb2747a7f01b38d408d180dd9c3371f9852a88de46f04bd03ddb0502c9ebf02}
    AA/wiki_22: {bytes: 993652, sha256: a9a612cf4a4b1b2d96bb86f1d8b43b95f037348f52fbc354a8a663386086bfc8}
    AA/wiki_23: {bytes: 1008696, sha256: 550da2a9557fcfb35f671d6a430b2a76cc0d8e0c8461bd642c9ac93adf498c0d}
    AA/wiki_24: {bytes: 1041011, sha256: d136636273cc9e1d96f9a85e8b5fe9becf11168828f8df06c44a471a7827ec3e}
    AA/wiki_25: {bytes: 1031516, sha256: bccbe1a6257766889590c7d566e9d582c62bfffde4cc0179ff6ab662be0fbf6c}
    AA/wiki_26: {bytes: 1040012, sha256: 46456c01d3c69e118343511f50a91b02e3c6cb0885498d850cbb3a09a480bf17}
    AA/wiki_27: {bytes: 1023757, sha256: c699c70801b91491f9dc59a1966cbe263003df88b0979d7e02242962c66ec1e8}
    AA/wiki_28: {bytes: 1043346, sha256: fe25c2b8e34d499122d975f1359d13547a51bc9aefca8a8d73e8ef53557c704d}
    AA/wiki_29: {bytes: 1028985, sha256: 984753e890f04a9ad6cb9d7b534033eb76d71c582792e256264008a0d75e622f}
    AA/wiki_30: {bytes: 1029657, sha256: 5063c84455f1ba973f20785a87b1bf7bfe8c34ac3ae2ed13ce77d28f2b1303a0}
    AA/wiki_31: {bytes: 1012796, sha256: 36593e8a736b97fa34b527d5547397a4674a227a1b833a52b8fb3e5725bfd4a0}
    AA/wiki_32: {bytes: 1011654, sha256: 962289a011ff66c5b72894693c6001776568487b2de17cfad3c61ec0a89685fd}
    AA/wiki_33: {bytes: 1040679, sha256: a032a9cef39b4b65ffa2fc9fe52ae1f3da836df17ac4cfc8c37f7ad6cdcdf8ca}
    AA/wiki_34: {bytes: 1027851, sha256: fb85e846d9e94969eb6edda8ddd2a7ef9ed8541f9eba018a7e666e903b821f6b}
    AA/wiki_35: {bytes: 1012762, sha256: facde94c968158766d4b6ee1a1cf179e27b607289558d9a4e7065c87711687fe}
    AA/wiki_36: {bytes: 1045254, sha256: 73a8ade2fdc297b9c4e3a3e6f3377acba6672df3fe1a939a5b2220eafa8f270f}
    AA/wiki_37: {bytes: 1046755, sha256: 18bbdae7420d7279d312310ea9c0ea5622f2d8c1c41fb23693944f5e64d97d8f}
    AA/wiki_38: {bytes: 1031625, sha256: 76b8816ce1a60ff16a184d891460599b85f00c2b3dad56a082a359af8edbe90f}
    AA/wiki_39: {bytes: 1034927, sha256: 22e91445eb2266207d54abd3d319b43fc190c2941611af1dedb67c87b9c4f086}
    AA/wiki_40: {bytes: 1009639, sha256: 7e5acd393ff1a6752b198e1ec860ed7688cfeac1f76c9e0a09bd9b6bca89568e}
    AA/wiki_41: {bytes: 1045985, sha256: cde45c40ee360dc692a43dcffff414342bb209614e62ea6520ae43bd3ffa553f}
    AA/wiki_42: {bytes: 1038350, sha256: d21d597b1d6ade0048d7bf93822249124b4e6f10f5c8e0a67c9ef4af9dc38861}
    AA/wiki_43: {bytes: 1033400, sha256: ddb59cc42ad7eef721d3d5e5cb9f2d14a839c6bc59e7cd20fc7804d63fc93fc5}
    AA/wiki_44: {bytes: 1031526, sha256: 86a41dc77f445d5e63178bb2553044edaf9c093d11a6fb3dcc4117989a91ddc8}
    AA/wiki_45: {bytes: 1016515, sha256: ab48fe527404a4d2f07184dff49f0f707a9597496631bd357691fc2129656e6d}
    AA/wiki_46: {bytes: 1026111, sha256: 364bb6f31c76f36933002d463f47a6bd9bbbdba4f424bec04ce250df97b63ebb}
    AA/wiki_47: {bytes: 1015509, sha256: a849b56689b03810be1cf5d0bf1f138a598f2835a63635ae15e4e5b545adc1ad}
    AA/wiki_48: {bytes: 1040218, sha256: 7256071f6791aa83775866ac30f82f617f489b04443d4b711ca7083029cf5ba7}
    AA/wiki_49: {bytes: 1043992, sha256: 81066f80f3a1e09dc7bd5259c8e5307f55b0416ed102724c3bbe14ab0edea832}
    AA/wiki_50: {bytes: 987436, sha256: e426bd8abfb7678f164c653e0ad51ce560e41aef9abf5b5465dc4b5b2b8b4354}
    AA/wiki_51: {bytes: 1046854, sha256: 9ffc2f9b337a97c6f75d9cff75825b4db61fa6d4e2210a691d1f91f5da0f1dc7}
    AA/wiki_52: {bytes: 1046273, sha256: 4738888bab5a2e735189f7caa472aec7b61003eaa945afbd162447c53009a58b}
    AA/wiki_53: {bytes: 1027915, sha256: f9e7a7e2d4f28bb799dad44b4d9a29ba16eb203e26e459918b020e794c5889d7}
    AA/wiki_54: {bytes: 1046666, sha256: ae14ba71967faafce7af85c5d1f0b376da19caf7adfbf8956c4d4d7c052d9dc3}
    AA/wiki_55: {bytes: 1044484, sha256: 3afc1f29ace568877aa6aba347ee4067ca2c1a1053153a5d882852cf906b3bd7}
    AA/wiki_56: {bytes: 1025447, sha256: 6e4d6fafdbdc1d1ccf0723482127a8135e7bf4cbf577e297e93c699fae124dc2}
    AA/wiki_57: {bytes: 1041476, sha256: 38f32272688ec94602ceca7f78bc8a5ac8bb0e11ab016fb69408e5e82d07124f}
    AA/wiki_58: {bytes: 1027120, sha256: 5da93743c4f3dd41a524bf51c0f26ef935d33638c71af2c579f8a5b5f59184e3}
    AA/wiki_59: {bytes: 1045062, sha256: e35626b49e44c27ef3a509773c11b0b21b97fb4d51793585f7b6152922e35952}
    AA/wiki_60: {bytes: 1014171, sha256: b23aa9d6216b4e26d843fad5e616efdcf204c520e09c94cb1b04b524a41884ed}
    AA/wiki_61: {bytes: 1044339, sha256: 54436d73709df3d82b6b8e1c5c931c6d7a8fca32230827e4685c59d3431f0740}
    AA/wiki_62: {bytes: 1002860, sha256: 7d406f98a1dffdb206a2aaa1bc0af2c47e088f30d3d2874c653b521c0e787fbd}
    AA/wiki_63: {bytes: 1031255, sha256: 572993d6f9900128f8dea8170a3f54ff366ce3411afe46488e4a4bd1d2b26a65}
    AA/wiki_64: {bytes: 1035271, sha256: af2253951a804b71d5570b0d3229742e9bf96a8a21b78499ab2112c4d1396b1b}
    AA/wiki_65: {bytes: 1048327, sha256: 3b9c07e6172252e58784fc27d327c5c663dd8186d8f3a2e1c34977754dd09b4e}
    AA/wiki_66: {bytes: 1041077, sha256: f344aced0db29bc79daf1203b1bc231ff321f53ca0355e2fbc0c7df67add274a}
    AA/wiki_67: {bytes: 1041783, sha256: 47a74e28a5956e10478e1473192a73c11eb2c95fc60dec7b497cd5e870fed105}
    AA/wiki_68: {bytes: 1048226, sha256: 8e84f3f9322eb899cd2a36226eaa8ae0e745a7c9cf49b448132df4e524cb8c4a}
    AA/wiki_69: {bytes: 982148, sha256: feb86c68a88611d198c96eb980a90440587acf72d3319bc4f84534ca39345b31}
    AA/wiki_70: {bytes: 1033790, sha256: 38f3f91ce86d0f57d33f1e91c893a030c5b2888513831edbaeaebcdfda24f5ca}
    AA/wiki_71: {bytes: 1015237, sha256: 7a2a212e2d2826e849ecd3a1feae33de14e8761ef50719f14da5b07a1f7021cb}
    AA/wiki_72: {bytes: 1043709, sha256: 501e3bfc8c227a185847333fb16244c8e406448e929e86e69a72ea3ad9e19aa5}
    AA/wiki_73: {bytes: 1018577, sha256: 63324da2b2a828315e0c151a88029d628f4ebab2d14cd26635e3052fb631af5b}
    AA/wiki_74: {bytes: 1046273, sha256: b0e8eaec7e78fdd53df041e77e370b8e94a82cc5c371a9fda4078811bea06465}
    AA/wiki_75: {bytes: 1046298, sha256: 86257098060e55df2eb693d68e5266b0fe70654f1a9385108d5efe410beffa94}
    AA/wiki_76: {bytes: 1024775, sha256: 71c6b22871b499ad69d677f2d506fd3b3bc123b5a110ee5bc81062b4a22804c3}
    AA/wiki_77: {bytes: 1020853, sha256: 68c72b32b57b209622423d433ca6cb6315acd0da7410bf180cf6d24192a94c93}
    AA/wiki_78: {bytes: 1028772, sha256: 3a70a2564859167528382351851520fcffcada90ceae27782f89c5287766d7fc}
    AA/wiki_79: {bytes: 1041450, sha256: 3ee7cbf54551747a0077fb422cf4475ba9b24af2d65a6b496aad063aff07d9a6}
    AA/wiki_80: {bytes: 1031736, sha256: 64cc53d5c488e980b531cbf59cba118a8c6f2bba94c0b787cd94d732ea08806e}
    AA/wiki_81: {bytes: 1045906, sha256: caea25d97fe9dd9c9d244ac9374de7c4f63f9ee48c0b53c6ccb5c80e732d95d2}
    AA/wiki_82: {bytes: 1041487, sha256: 6e5d5e1fdb2f310c40eb9453742113eb2932bccfb5fbfd76826ffb9d0139b14a}
    AA/wiki_83: {bytes: 1047034, sha256: cdb42fabeb827bd3e6ac684ba4e2c5f83633927ef4f861f2343b2150e26279e1}
    AA/wiki_84: {bytes: 1031211, sha256: 7158789f4ea2039479a5b9c549b4e645a1393c897b780316cc21b7693cbbc869}
    AA/wiki_85: {bytes: 939738, sha256: 5cd916126fbc2cbe80c4dfd1914ffccc8054fd40f39c4003a798e25e237f2ec8}
    AA/wiki_86: {bytes: 1009766, sha256: a3bea93b16c88a582d9dd5732591803627f8cde9133e4dc672b469617ec7d3e9}
    AA/wiki_87: {bytes: 1047297, sha256: 5e4a000f69fc9a97660b574f133f891be190be6e9ed3e17b107132caaaf19808}
    AA/wiki_88: {bytes: 1047157, sha256: de30e051a518be1fc6edb3268887ede7985b21662605520aa00304b0e4eea81e}
    AA/wiki_89: {bytes: 1026635, sha256: ee644e7e670d5d10678d1192cf4d37bdd2afe4e174cbd7ca5a9e8164eba0d8ef}
    AA/wiki_90: {bytes: 1043477, sha256: b6a330798f31e0fdf7ca196b808aa14e7d786ad7fa56191a36f4aad0c09920f5}
    AA/wiki_91: {bytes: 1024980, sha256: fbc0548168733952c6056986fb095bea468491ee261e50e53c31ddbf1214a8e6}
    AA/wiki_92: {bytes: 1045935, sha256: 46dfafbdd638996db88e187d81fd53b28b4af23e59d185ad0027c16e1dd367b4}
    AA/wiki_93: {bytes: 1007158, sha256: 68b531132b4c3e0b44c69035099efb81e42fc89e78b922e2d6d564b962649be1}
    AA/wiki_94: {bytes: 1043875, sha256: 940430b44d26526d063b03db1c9a1b81288b861fdee3991786b66aa51d373389}
    AA/wiki_95: {bytes: 1027905, sha256: ad380de0ed4fb6699939057747ac8a09f84f777b72bb8b0b2b16b51dde762548}
    AA/wiki_96: {bytes: 1043863, sha256: 61d015819858bb3a92264af901726dc06186a2222514d90a430b07888dac3769}
    AA/wiki_97: {bytes: 1011301, sha256: 1339db777153e55b25e46c2c47d0bb425e8052d01dc0f5fe7fe92a3d49a03740}
    AA/wiki_98: {bytes: 993906, sha256: 0790117c67114f1e6e44de728f1e26f8b0c99088b109187ed69cdd3f4a35320f}
    AA/wiki_99: {bytes: 1035209, sha256: 3278d5c049a3a302133e132596c0056aff566b4fb330af8480126c365e4d9f76}
    AB/wiki_00: {bytes: 1042563, sha256: 1ca3d7273c452b4a10e4b5c1d9de383cd0b2cdae052c87bb7cb5145928f11f12}
    AB/wiki_01: {bytes: 896063, sha256: 556a4490d2b9d22b5d6e444d6562da1cd98eb2eb1de8cde95321e086099a5d99}
    AB/wiki_02: {bytes: 988907, sha256: aeff6b3ac12cad7a602d5c88508cd972e70a175aa24d4ab1a5fdb8432899c2ee}
    AB/wiki_03: {bytes: 1033401, sha256: adffc5d2515907c122c7b98941bac7930ee62e0dec041d518dc0a2a1224b658e}
    AB/wiki_04: {bytes: 997284, sha256: f3c82c309fa71ef12f1504e8049ebe12abde20de87dfe2b0eb67fc1fb1758378}
    AB/wiki_05: {bytes: 942373, sha256: 4dc9a84dfc490e0ad229c6c4c0c8962c8e42ba12572807a51d3554e9779624d4}
    AB/wiki_06: {bytes: 1031612, sha256: 070bbc276ea3bf52ee0269043edf0dde0b5f4b7491d45e106513b25055be8acc}
    AB/wiki_07: {bytes: 1027235, sha256: 119c8d342ec974411fc63975844d274555fa5c1fd1d50f9662c81f2bee07613e}
    AB/wiki_08: {bytes: 991439, sha256: 58a54b1372bbd280be69338dfd389579357dc9adc02a001d5ed14bbbdb056317}
    AB/wiki_09: {bytes: 1043952, sha256: afe6766f72fda86c8b89126533d49c77905e7599330565dc61bef6009796aa92}
    AB/wiki_10: {bytes: 1003778, sha256: 423a6ccae5ccdd1f14772debf84bde70a41e79ff0a698d8ec883a5f2dc76c2a5}
    AB/wiki_11: {bytes: 966128, sha256: 5028160b76b050c9abbf9490d6534ddfaac3a1b83e250e658907cb57bc88f44b}
    AB/wiki_12: {bytes: 1030804, sha256: b436656399f251b30f1e93512c58dd4b288de12498de3e7b52eb367ee13aa2af}
    AB/wiki_13: {bytes: 1044692, sha256: 1a3e052421c977f779a5ec2fd5f62e1acc4523ce9c9d91b0e3eb7276966b86c2}
    AB/wiki_14: {bytes: 1037608, sha256: c2984a5fddb8791aa60b1bffb67ef5f3e8963c5488d0950703d1713cea3d6f1e}
    AB/wiki_15: {bytes: 1047416, sha256: 9837cab6d1441de037bed5e8efe2c530a1ed36f5047fec2665234a0b19ab812b}
    AB/wiki_16: {bytes: 1039589, sha256: 7bc0a6531932ad68a11821c9582fc977ffb92eb097ef9bb04b0ce836531c5afb}
    AB/wiki_17: {bytes: 1034409, sha256: 52306f5ca4bbb1361d08b0c7c3a017a08479713c92382ffb577cab0838c393af}
    AB/wiki_18: {bytes: 953456, sha256: 4df169b328d31177e61bf5e4c09a30b25c5ca3711c2c588fdd90ad3853fedabd}
    AB/wiki_19: {bytes: 1005521, sha256: a015bdcff1bc1970189e067fff0a054b5b5302aafe8b375949a88276928f55d7}
    AB/wiki_20: {bytes: 1026754, sha256: eeb4c497372b5e9cb2a6e0248de7f4dfc999e819b661bd0189adfb635f90f47d}
    AB/wiki_21: {bytes: 1046320, sha256: ef768ae94725b3573103f7299329cf2cacf0a33829857d5ef51ba6ff245c4d77}
    AB/wiki_22: {bytes: 1040984, sha256: 85401c27c068f2a3218b89ba3ea7cb249faf51af919ccdf0ebf46cf8b1777631}
    AB/wiki_23: {bytes: 1042370, sha256: 80a9f40eaa965ac050a9c59160a0a91d971a2f61242b2f9cac49e2631ff5116d}
    AB/wiki_24: {bytes: 1007817, sha256: f5a5150a2ad780750c94fcb2ecc3bce54aae5fda4f9ccbe0c9aa795818ce1d22}
    AB/wiki_25: {bytes: 1047634, sha256: 01b83ae7e259c95ee75342bc8d097344e38775a5561e0f72282a61dabfa6baaf}
    AB/wiki_26: {bytes: 1031708, sha256: 54453180bbca298dfcb01ff41555626e7c81095aad660896bf1435b3d70947c3}
    AB/wiki_27: {bytes: 1045954, sha256: e65fb9dd11ce91c63e9bceb79a6f71114ed066df3837c40244fbfd1af53f9a0e}
    AB/wiki_28: {bytes: 1036596, sha256: bead5172d85f60441d21dc85f4fc4a18c0567d0ce179e2a48c01de1d54701037}
    AB/wiki_29: {bytes: 1003048, sha256: c44b1b9a074f192aa382f0cc5181f6ea0560a685912c450e59fee7bd5f1631d8}
    AB/wiki_30: {bytes: 1041032, sha256: 1eba6286be27e6f7711298dc08ad67b4351768a3f93de6b99d8e7becafdc8ec4}
    AB/wiki_31: {bytes: 1044066, sha256: c0ac64bde9e7955c5064484994dc6b28244b9db5d1778a4d2cea737dd25f1332}
    AB/wiki_32: {bytes: 1037462, sha256: 324f9e4335ccc81ebf6bef394dfc2338f78299b4872706273ca5efca3c23afab}
    AB/wiki_33: {bytes: 1035810, sha256: 0087f413352892b3b6c8a68cb43dc5fcf997b35bf8fe23f27c5affcd3e6a5687}
    AB/wiki_34: {bytes: 1022681, sha256: 8a435adb3affc33a84dddf9252b4361ab5a3967cfb47ccf98898086012898cbe}
    AB/wiki_35: {bytes: 1019181, sha256: da3b3ad2275905962e1508282f73d0e89ee97f81b7ffa64ffa4bdd43feb0d3d3}
    AB/wiki_36: {bytes: 1016762, sha256: a9b10f9afd27d47e156b5b9611c2044eb3521a30b87673542aac229699bb6e15}
    AB/wiki_37: {bytes: 1041196, sha256: 7f2d8e9ea71057199d6a0ace7b08a50a4833f363fa15a7d8f392b23f6f3dc929}
    AB/wiki_38: {bytes: 1040960, sha256: cfab3c702963f992578f47eb2a4f41c5e46e25edf175d135f04e080837b08746}
    AB/wiki_39: {bytes: 1020701, sha256: af238f49ec7176194e0f34003b1591c5b5f77eda5a29725e95383eaaa07550bb}
    AB/wiki_40: {bytes: 1047662, sha256: 0b7347459af1aa82f329902e1600b964ab5049264d262b68665b0af2681a5377}
    AB/wiki_41: {bytes: 1000122, sha256: 65cf6033861748b63b79bfe7489a419d08b1e41a2bbaf80f0fe2f274920416ed}
    AB/wiki_42: {bytes: 1042446, sha256: af60761c603f97b5fe55790b41f1ec4768a911534e12b374ecd9bc5478aca412}
    AB/wiki_43: {bytes: 1047037, sha256: f5489f545949a3b90788b5430ec6d9c644a1912ebb56d799c25bcf9a09882dcf}
    AB/wiki_44: {bytes: 1046678, sha256: d8caf279a2d2857d656b2159d857288f194c354c6b4e9b793b0cb06d1bdcee51}
    AB/wiki_45: {bytes: 1039119, sha256: 4c20bb0c3ee734d0428e7241e00de2de884e78c615c032631371151d4dfe9b92}
    AB/wiki_46: {bytes: 1037092, sha256: 523d2369ce44795ccc9c3ea2da9ee4c183e765f64daa39471506c41047602147}
    AB/wiki_47: {bytes: 1037367, sha256: 17df5a4eddb640f67ac9a6e5b410d534d015661b4b6edb3baebed5b5902e2f44}
    AB/wiki_48: {bytes: 1046334, sha256: 8a6afc61dc849fc723eaae810629431bdc65844ce8d187e35230e22a976df5ee}
    AB/wiki_49: {bytes: 1047781, sha256: fcde5094b44c09996b33e6deefd5db7162b07372d2952f7d7c648a388d01a24a}
    AB/wiki_50: {bytes: 1035412, sha256: 0d19631e9f6193b9f5df2748487012b35d89feff8188f7026b2495b91b82030b}
    AB/wiki_51: {bytes: 1042947, sha256: cb128ffa2f0f29b6adce8f365bd0b2f27bed99c226fc6892c2196048146091c4}
    AB/wiki_52: {bytes: 991947, sha256: 4ef231a1219a8f3654ca39f3541503c4ec6bb1be47b83ec8e967ee8a638d2d04}
    AB/wiki_53: {bytes: 1048155, sha256: 7498fb917a136903b19e6eb27cd8b536f87417664e4fff5d419628bb286560cb}
    AB/wiki_54: {bytes: 1046896, sha256: bf284bcc9a589753258f4154057666cd01b8e5c40e3d87d5adb7f693352e68c9}
    AB/wiki_55: {bytes: 979427, sha256: 293f2d6db1dc17422b1dd4374e787f78d230cad2f2877c97b453079a51172c8f}
    AB/wiki_56: {bytes: 1025073, sha256: dfe499bf61bd20045e3c89e9d52af45d6167152edaadbc2dd891edb56f65035c}
    AB/wiki_57: {bytes: 1047189, sha256: 0fac2425a358a49b3e2a67152b9d3537a05e440e0c6cc4912e89b327dbf7d3bf}
    AB/wiki_58: {bytes: 1043074, sha256: 1e2a7b65caebfc762326fc76231b0f6c6e88054c24658aa56e7f3a274ccc3f52}
    AB/wiki_59: {bytes: 1040142, sha256: 8e0bc25a48dbf656ef81d974865e30cf5ed229a732663fc87f8254b944fbec29}
    AB/wiki_60: {bytes: 981301, sha256: 5b17dd2e10da3bf45720712d634ca2297b7c9d0b4fd178d40fb3f057c0d98778}
    AB/wiki_61: {bytes: 1035907, sha256: e5bc596f6824d2f8a07575a5fff2e82069ebad39e01f399130562f6daeff99b8}
    AB/wiki_62: {bytes: 1031230, sha256: 699188d24189a95929e823ff671051a643719929ba205d9abac5d96699a6243f}
    AB/wiki_63: {bytes: 1046816, sha256: ad29e10b8666c3f9804bdba0016bd450ac65c8504c1623c26c3afe6ab500bf47}
    AB/wiki_64: {bytes: 1046825, sha256: 79e2260945d53802ffb34ce0872cf405714c67118b38bbe4592098f524e8368b}
    AB/wiki_65: {bytes: 1042895, sha256: 000dbd48feccc1af537c009faebbacd313f3dc93d2f76a1b520c5ff79cd95e38}
    AB/wiki_66: {bytes: 1029880, sha256: d473fda48d46089aeee4c0cb4fac4a8f20f9475ad9513135c86debe7f0850377}
    AB/wiki_67: {bytes: 1043241, sha256: 05d12bcb01e0cf78dc7b2c07782b51bd14faffa8c1377b847905d0974e430b68}
    AB/wiki_68: {bytes: 1032161, sha256: 7aa40d58e3ae49dc4cbdd1c59cc2e93590a5fe9f7ac9ec77686377fd7d522d65}
    AB/wiki_69: {bytes: 1036553, sha256: b7cf4e14774f08e9c739cebfaacdc5595b066eb71bf5b07826c6e693176bfc3b}
    AB/wiki_70: {bytes: 1043861, sha256: f0007bf29f7059a31e3cd86c598158935abfdf9364bfa4206cbe2d562f0d50c2}
    AB/wiki_71: {bytes: 1046544, sha256: d8d50dc710bc1625b7a51c0ada895896111778f6f493dce67305badd252ed067}
    AB/wiki_72: {bytes: 1040072, sha256: 4bc87f39bec4c269c61557fa42ef8947fd51a8603f54606bce14ecb151b2e06a}
    AB/wiki_73: {bytes: 1034419, sha256: 6d68446c6fefd52e9a7eeca9442c666fab04691497b6b462d50179a64868aa5d}
    AB/wiki_74: {bytes: 1029713, sha256: 7f5c56d028b9cc7b980f34a0afe5894981b3aa75fde5aee316498a0abac87297}
    AB/wiki_75: {bytes: 1036629, sha256: a40d6b95370ccf801aeec62aa38cda11637c8115b11f89cfceb737da8d7a5a2a}
    AB/wiki_76: {bytes: 1035544, sha256: 1f04c090d34c54df52f83d996da55d5b37d5d72c3cc7440cfca39e0eec3dbc23}
    AB/wiki_77: {bytes: 1034133, sha256: 2997e074e7904d7914e42fbc56b3647399b2cd52c1d868e4e3483467250d5cdf}
    AB/wiki_78: {bytes: 1012946, sha256: ebe0f84288fea27f0277855886d95e588f25fa4599be6bb20994a152d671a07f}
    AB/wiki_79: {bytes: 1014876, sha256: 72d799a300329630da6c1e0409c9152e01fce2dcb00c94586c43c9e9ab52ef68}
    AB/wiki_80: {bytes: 1004442, sha256: 6fb023c7c744c8e682eab2c14d2895d4e1067637a15a99b674df71f7e0773d53}
    AB/wiki_81: {bytes: 1037242, sha256: c957ad41e75aae7ce70057c57806e05b70bd8f35c332650eac897910ceec3a3b}
    AB/wiki_82: {bytes: 1047407, sha256: a465bd914d94fbf6fc9f3edde5742dc8a017fbbb4a2bd34f8a89cb63eb565ad8}
    AB/wiki_83: {bytes: 1035044, sha256: 693e92816962815b7f689d65946d5e53f23b8db6327ac6a39e81cff02eae1a96}
    AB/wiki_84: {bytes: 1043441, sha256: 0da25815965d74a2c8951accfe739542f87baeaba11e24ac2ca190ad70b8b20a}
    AB/wiki_85: {bytes: 1030366, sha256: cf4b6b65e3a2b43bec14ba9fdc7538a4108d84c790bf0608ef85539d9d8103c4}
    AB/wiki_86: {bytes: 1000149, sha256: 85eea5511b9948691055cf322899d30725a63ea10e8c95df958b5c502370b549}
    AB/wiki_87: {bytes: 1040213, sha256: 79bb9d640fa34985c297e39291d6357e373f165345e7ce2adb94ca236a0b8bf1}
    AB/wiki_88: {bytes: 1039994, sha256: 8a875cf6a8a750934e6da3162f32b0a253aa4c5c9ac8db7cbee42d20688d29d3}
    AB/wiki_89: {bytes: 1024323, sha256: ff7742b4b3c36243c023b8ebee69982ec5e254e4dfd672c98e6cd739c46439ba}
    AB/wiki_90: {bytes: 1046850, sha256: 2d959f0a8c4f7993e318cdff80bb11b4f76e4b1c7e6f75ae01917e3071d13ac3}
    AB/wiki_91: {bytes: 1026409, sha256: 84e5c86331bfa59c7579e1b109af6e5f9fb9cbe1f09d2d6813310dbff998533e}
    AB/wiki_92: {bytes: 1033402, sha256: 2541e92cb44583002754844acca9804decfa6dd19b3e45d73bfb774bb6ab1b10}
    AB/wiki_93: {bytes: 1040313, sha256: 3e6ab879883a05e021ca63e62a2920ae49ded1f8b9ab6d375473db5bc7295f72}
    AB/wiki_94: {bytes: 1039098, sha256: fb21cb4e0059cdd0d5822c275b1e7d2a747c6d06fabe5ad2b7e599b1c9654154}
    AB/wiki_95: {bytes: 989093, sha256: eabd9654d663e7da5e11bad77c3a6cb8fb8294be584a58ebe288c465bb7ca5b2}
    AB/wiki_96: {bytes: 1007555, sha256: cf632f5f3fb7c34b380c2f86609b3248ef418c43a2b07a28e04b5844bc04565c}
    AB/wiki_97: {bytes: 1030049, sha256: e6ddf3ea6d93b8b73a4d59bf78ab344c2643470503050e15e4fabc31f14e46a6}
    AB/wiki_98: {bytes: 1037172, sha256: 5391ca1f91d1f94f7e5eb206a6f50e517997e22c81023565a1d0950ad42992d4}
    AB/wiki_99: {bytes: 1048141, sha256: a38d59d372d003d22f4701b09055a4bc8df58fb0de63cb200ac6b607bc5235de}
    AC/wiki_00: {bytes: 1033268, sha256: 6c9a192b5e0fe117137b95a50e399198d73d15c392db1b034881d36a5dc02f1b}
    AC/wiki_01: {bytes: 1043771, sha256: 104c03775ddcfa88d49bc0687cce9249ec05d5cbbb0285d44fb3da4d35658355}
    AC/wiki_02: {bytes: 968505, sha256: babbde127fa6b7ce6c90c6c6b18917adb0567a0c358ec437aca2d2779eb50c1f}
    AC/wiki_03: {bytes: 1042196, sha256: 807824719a57f54b5928f2957d52759a868014b77193a5a9a162766f732b4bd7}
    AC/wiki_04: {bytes: 1019199, sha256: eee0371f8f5740cb5d7ac8cb830500ace2a50d0838f720f40485e60ab85893f6}
    AC/wiki_05: {bytes: 992053, sha256: 11c2bc967ee577db043dd5d3b714dedb01416fc898b10b5feef6af19ebc9362a}
    AC/wiki_06: {bytes: 1015360, sha256: 42b790c800bd1996cdf4b8ed0efda3d1b0b05b0ea61392d27f0aa8f353d814f9}
    AC/wiki_07: {bytes: 1028994, sha256: ae62bfad7aae3f4bff4f28fefd363834c489b935ca12ecdee02f4997c413ad1d}
    AC/wiki_08: {bytes: 996544, sha256: 8e809c8a5f97df7d9a78bdc1a09df681396dd504b2a0bcb7124e6d2a29144321}
    AC/wiki_09: {bytes: 1048051, sha256: 2dc2d4df9f7af10cfb91e2e0403bdb3a0c202b1c59558d62dc0a20675116e17c}
    AC/wiki_10: {bytes: 1031898, sha256: 7a25e8865fcb01396c8446cf7fbff7872288902a29a03b0cfe16e09566c3d958}
    AC/wiki_11: {bytes: 1017142, sha256: e3ac8345dd51a5f488aebe55eda4b3665401db4040bc83d270d1f44e874c0a06}
    AC/wiki_12: {bytes: 1030854, sha256: 2e22c0db14edf986867e2d12a936460406610ab751e6ad80bf835c8f1d86e089}
    AC/wiki_13: {bytes: 1028755, sha256: 8f31562798321e8d479765a3181c675fb894dda6e5bb8f823e8f0ee2c003b954}
    AC/wiki_14: {bytes: 1014037, sha256: 8088b283c9f2fc69aef216311b0d287708751c05810f82c00d274cd677bf16ef}
    AC/wiki_15: {bytes: 1045990, sha256: fa74e3d030be80418c8d2b52c7f17ccea46829ddefa9c9cc2b5d00bb31a8346b}
    AC/wiki_16: {bytes: 1015220, sha256: 5699fe22674a744af29517383c3b852a0b7f07e31757d4c6cf33133fcb7e92bd}
    AC/wiki_17: {bytes: 1040837, sha256: d38e37d171b0711d053eb1fba754cd1266f517da9a9c86fcd878d0947f079593}
    AC/wiki_18: {bytes: 977969, sha256: 3fc452ee5308c9fdbda9ab7e0d8013dd435d66dc50409d312c4a89a95fd62eb4}
    AC/wiki_19: {bytes: 999716, sha256: a4647802074a2659cfa0cb03fd493d7fa1335709a418ff2ef607d8fcf6312f32}
    AC/wiki_20: {bytes: 1042715, sha256: cbdb9c2bbad5e1f84ca343a47e05451736b6ee42dfe697bafed4568c1f193232}
    AC/wiki_21: {bytes: 1021856, sha256: cf178863a22d97532b9e749d9f025651cd0810c48fbc5ab4dbfcc5703c576553}
    AC/wiki_22: {bytes: 1032856, sha256: 06c69ad83490edb83bef6ad9ecf7293b8f58db1bc45a040b25b07127ece5d808}
    AC/wiki_23: {bytes: 981612, sha256: bf040ec35d6b123fed7abcf2f2a45a7561ace2742d8625fca4976bccc2f4a00f}
    AC/wiki_24: {bytes: 1034790, sha256: e2466166a57ded041c904cf4d86163829d06dcde7d0ecd71f387a6e11d2ae3ed}
    AC/wiki_25: {bytes: 1038917, sha256: 50eab908e144706706614d8b07072761b59b9c9eb6489d8fe69f86fc0ace18e6}
    AC/wiki_26: {bytes: 1046953, sha256: 127b6a77401b6338790b62cc759b9521f8682ddc753f760afbafe9f377d12a5e}
    AC/wiki_27: {bytes: 1043304, sha256: 8cbdeeb7e9c00b59be22a5a2854a5d1b9d65179aa49475c558853c14cb783136}
    AC/wiki_28: {bytes: 1027558, sha256: 776e47e0dcd4cc28742a2182d1db894fadb67d4dbdb3f38a09f0b34db0c1ea02}
    AC/wiki_29: {bytes: 1041513, sha256: a26d8666d3a75aff1cc2b21a54868132c998eccae55093759f87ecc67858a3dc}
    AC/wiki_30: {bytes: 1037646, sha256: 466093b1d9f05e2cf1dc08d98cf8f9953041c9a309681aeead3549be2d7176af}
    AC/wiki_31: {bytes: 1043072, sha256: 480a5cdc0e4edef3ac5c15be07893b67405dd6a2a72621a73b83870a7b720b73}
    AC/wiki_32: {bytes: 1043191, sha256: d345df70c529fb6c3d65953540ee9d457230c634dd01b197a56ebc975f2e5e6b}
    AC/wiki_33: {bytes: 994152, sha256: 84b0088d29355142f07c205019f11d5e3b19c9f7f910ddff761f0e14612d90ac}
    AC/wiki_34: {bytes: 1043242, sha256: e5a9b13322e94befbd4f4b7bd96378c9917cee4086ef3702a8788a63e9d2dc7b}
    AC/wiki_35: {bytes: 1017789, sha256: 4f60dfe93a4405c002df53c64210e90f90d3c59a63eab3c0684f11168b380697}
    AC/wiki_36: {bytes: 1041726, sha256: a2057a9d87b793adfe418a55857c89ea8fa04676c77ce65899790e4967ad0662}
    AC/wiki_37: {bytes: 1036726, sha256: c1def2c3a17cb63a5ed103be535805050fec00eb6b4735fd3ce9985fab88419a}
    AC/wiki_38: {bytes: 1048088, sha256: 6df2d678d3ba70cf6b81ec6447bfd54d730f86de220d393b6199a32bafcc05d3}
    AC/wiki_39: {bytes: 1045369, sha256: 22471cd3499c74b28672b7847081cc91a60456985fc833abb894f13a75fb1b62}
    AC/wiki_40: {bytes: 1036864, sha256: 83cbf70f33f4a2b5e1717e3e652bc35c2bc29e237cb8454abd00883f2ea0f272}
    AC/wiki_41: {bytes: 1048375, sha256: c865bd755552fe841e541b1bf2616a98315912c035506fa98d0d743139ceb344}
    AC/wiki_42: {bytes: 995745, sha256: 076b35f32a56b15fa2888276014c87548a4f9228e46377a078d1c049676831c9}
    AC/wiki_43: {bytes: 1040435, sha256: 719446925f8f1759b26f9f5ff4f2ae3fbb922e3765dd9eb8f201cb9edee98f0c}
    AC/wiki_44: {bytes: 1036158, sha256: 061b23dc37b998b5aa3863dc5e57483a526fc7a7b68d90714e197eb5b977137c}
    AC/wiki_45: {bytes: 1026982, sha256: 6e496bdff5398e383e34d1eee09da85ba8c4c3f643561f7653bc253ff0e1257d}
    AC/wiki_46: {bytes: 1043530, sha256: 60e702636b2343531a73d83ce059777ca8557a0212f755c6870dde570c066c3d}
    AC/wiki_47: {bytes: 372705, sha256: 575040f2e4e49755eaf5a4f2fa5ec7e36c3b991bfb441d6f3cb2d91656ef8edb}
