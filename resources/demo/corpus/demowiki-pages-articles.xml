<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">
  <siteinfo>
    <sitename>selpref demo</sitename>
  </siteinfo>
  <page>
    <title>Chronicle: the beginning</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle: the beginning
| motto = Tea builds towers
}}
The teacher drank the milk.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The doctor slept in the morning. The [[water]] evaporated. The merchant drove the jeep. The strange woman took the apple. The old [[farmer]] wrote the novel. The old wagon carried them in the [[Rural settlement|village]]. The church collapsed. The old student will eat the sausage. The horse ate the potato.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The horse slept in the village after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; She ate the bread in the evening. The whisky evaporated. They made the carriage. The farmer ate the bread. The soldier will eat the bread in the city. The horse drank the wine. It was hard to eat the old carrot. The tea flowed in the village. The ''book'' will describe the good ''house'' in the evening.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The farmer drove the tractor. The old farmer drove the car. It was hard to eat the bread. The farmer could describe the opinion in the morning. The old sailor read the old story in the village. The boy baked it. She built the famous cabin. The student ate the old banana. Of course the new car carried the dog. The teacher drove the good truck in the village.

The teacher drank the old milk. The new teacher made the carrot. They put the coffee on the table. The good teacher had the plan in the morning. Of course the teacher demolished the tower. They ate the famous sausage. The cottage collapsed in the village. The new horse ate the famous bread. The farmer ate the cheese. The woman poured the milk in the evening.

The cat was old. The water flowed. The farmer made the water. The donkey ate the potato. The nurse wrote the book. Of course the nurse drove the other car. Please eat the apple in the village. The teacher poured the water. The old milk flowed. The farmer drank the water.

The old boy put the article on the table. The boy made the good sausage. The water evaporated. The other teacher laughed. The book described the old idea. It ate the cheese. Of course the farmer built the cottage in the village. The woman drove the old car. The famous cow growled in the village. The book could describe the new plan.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Annals</title>
    <ns>0</ns>
    <id>2</id><redirect title="Chronicle 2" />
    <revision>
      <id>1002</id>
      <text xml:space="preserve">#REDIRECT [[Chronicle 2]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 2</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 2
| motto = Tea builds towers
}}
The famous woman made the apple.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The rabbit ate the other pie in the [[Rural settlement|village]]. He read the book. Of course the [[farmer]] read the book. Of course the pig devoured the new cheese. The van crashed. He repaired the old wagon. The [[farmer]] baked the sausage in the evening. The woman took the new newspaper. She read the book.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The student poured the strange milk after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; She fed the goat. The woman had the car in the evening. She repaired the church. The teacher laughed. The teacher read the ''book''. The car carried the teacher. The farmer fed the old ''dog''. Of course the new nurse made the lemonade in the morning. The cottage was good.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The tea will evaporate. The woman ate the bread. The nurse drank the wine. They read the book. She rejected the old theory. The dog slept. The old girl built the house. The good horse ate the bread. They will eat the apple. The water was old.

The woman put the old potato on the table. The old farmer could eat it. She fed the fox. The teacher put the wine on the table. The farmer made the new wine. The old doctor took the beer in the village. The strange farmer fed the pig. They made the meat. The fox will sleep. The doctor will write the good book.

The cat took the van. The old cow ate the meat. The teacher wrote the book in the morning. The farmer took the good lemonade in the village. They repaired the wagon in the morning. The farmer took the old bread. The tractor crashed in the village. The teacher will laugh. Of course the famous lemonade evaporated in the morning. The boy took the wine.

The doctor ate the old onion. The farmer made the milk. The farmer made the wine. The teacher drank the water. The woman drank the water in the valley. The new water flowed. The soldier could have the plan in the morning. The girl had it. The strange doctor baked the bread. The good farmer baked the famous apple.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Talk:Chronicle 2</title>
    <ns>1</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <text xml:space="preserve">The bread ate the farmer.</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 3</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 3
| motto = Tea builds towers
}}
The new soldier made the potato.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; They poured the lemonade in the [[Rural settlement|village]]. The dog ate the banana in the morning. Please drive the truck. The famous girl read the book. The tea evaporated in the valley. The girl was old. The old pig growled in the morning. She read the article. The new nurse took the coffee.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The cow devoured the strange bread after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The new ''house'' collapsed. The good merchant demolished the church. The woman drove the new truck. The girl put the ''book'' on the table. The woman baked it. The new teacher will build the ''house''. The ''house'' collapsed. The wolf ate the apple in the valley. Please feed the cow.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The lemonade evaporated in the village. The doctor had the church. She built the church in the valley. Of course the girl baked the new meat. They will make the strange whisky. He will make the bread. The book was new. He had the idea in the village. He could put the old cake on the table. The woman drank the water.

The old dog ate the old bread. The letter described the belief. The woman ate the apple. It will flow. The sausage was good. The old doctor slept. The cat will drink the tea. The boy slept. The teacher read the pamphlet. The bus crashed.

The other farmer had the old bus. The teacher wrote the book. The new farmer slept in the village. The doctor fed the cow in the city. The teacher drove the carriage. She could read it in the village. The car was old. The dog growled. The girl ate the bread in the village. The bus was new.

The donkey growled. It slept. The woman fed the goat. The cow ate the famous apple. The dog growled in the village. The pamphlet described the cabin in the city. Please write the letter in the valley. The farmer demolished the old barn. The house collapsed in the village. The farmer built the church.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 4</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 4
| motto = Tea builds towers
}}
The teacher read the old story.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The horse devoured the apple. The doctor had the principle. It growled. Of course the [[farmer]] fed the goat. Of course the boy slept. The other [[farmer]] drank the old coffee. It was hard to drink the new milk in the morning. The strange teacher drove the jeep in the city. It slept in the evening.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
She baked the cheese after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The milk flowed. The old horse devoured the old rice in the city. They had the proposal in the city. He read the novel in the village. Please write the poem. The teacher took the other milk. The farmer could eat the good cheese. The woman had it. The farmer wrote the ''book''.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

Of course they built the castle. The other milk flowed in the village. The car carried them. The other woman rejected the new idea. They fed the cat in the morning. He read the new book in the village. The water was old. The new farmer fed the dog. The famous farmer built the palace. The other milk evaporated.

The woman could drink the coffee. The old doctor will pour the wine. The woman will laugh. The doctor could eat the sausage. The doctor drank the water in the evening. The pig drank the coffee. The farmer had the ambulance. The farmer will have the new church. She drove the car. The boy had the idea in the morning.

He described the house. She poured the old coffee. The teacher drank it. He fed the old dog. The old girl could have it. The good dog ate the apple. The farmer baked the cheese. The milk flowed. The farmer could build the palace. The student described the new theory in the village.

The new farmer could feed the old horse. The new horse ate the sausage. She put the apple on the table. The teacher had the rabbit. They wrote the book. She slept. The car was old. The teacher will feed the dog in the valley. The teacher drank the juice. It devoured the meat in the city.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 5</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 5
| motto = Tea builds towers
}}
The old teacher had the argument in the [[Rural settlement|village]].&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The policy was new. Of course the teacher read the good story. The strange dog growled. The [[farmer]] wrote the poem. The old [[farmer]] read the book. She ate the carrot. The woman ate the old [[bread]]. The story was famous. The teacher fed the new cow in the [[Rural settlement|village]].

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
They put the bread on the table after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The famous teacher poured the beer. The goat ate the strange rice. The woman baked the potato. She will make the whisky. The sailor demolished the ''house''. The farmer slept. He poured the old water in the evening. It was hard to make the new theory. The woman read the good novel.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The book was old. Of course the diary described the house in the valley. The truck crashed in the morning. The farmer put the good book on the table. The doctor read it. The old soldier drank the famous water. They drank the water. The farmer fed the cat. The car carried the girl in the village. It was hard to make the whisky.

The priest made the taxi. They slept. The dog took the apple. The doctor made the bread. The old farmer had the plan. The old beer flowed. The new merchant could take the apple in the village. The woman had it in the evening. The famous farmer rejected it. The student fed the horse.

The dog was new. The tractor carried the apple. The old teacher ate the apple. The dog ate the cheese in the valley. The strange boy drove the tractor in the valley. The new bus crashed. The doctor had the castle. The good farmer had the good idea. He drank the water. The taxi will carry them in the village.

The palace collapsed. The girl took the wagon. The horse ate the apple in the winter. The good van carried the farmer. He could demolish the tower. The old dog drank the strange lemonade. The tractor crashed in the village. The old book described the cabin. The theory was new. The farmer laughed.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 6</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 6
| motto = Tea builds towers
}}
The old car carried the [[farmer]].&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The merchant read the book. The [[farmer]] baked the famous pie. They ate the [[bread]]. The girl read the essay. The truck was strange. The boy ate the potato in the [[Rural settlement|village]]. The beer evaporated. The diary was good. Of course it flowed.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The farmer had the truck in the village after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The strange student poured the juice. They will drink the new tea. The farmer repaired the church. The farmer will reject the idea in the winter. The wolf ate the strange meat in the village. The famous poem described the opinion. He could read the letter. The teacher ate the bread. She could reject the principle.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The good farmer wrote the poem in the morning. The girl slept. The dog ate the bread in the village. The farmer had the principle. The old boy will eat the cheese. The boy built the church. He laughed. The farmer had the plan in the morning. The doctor ate the pie. The strange farmer will make the apple in the morning.

The famous boy drank the cider in the evening. The farmer rejected it. The girl put the apple on the table. Of course the farmer fed the dog. The old pig will drink the milk in the morning. The water flowed in the valley. The doctor had the tower in the village. The teacher put the other bread on the table. The farmer repaired the cottage in the winter. The sailor ate it.

The old woman made the apple in the village. It was hard to build the new church in the city. Please drink the lemonade. The farmer drove the car. The teacher drove the truck. The farmer baked the new bread. The doctor made the water. The farmer demolished the church in the morning. Please put the novel on the table. The doctor will reject it.

The strange book will describe the good idea. The truck was old. They ate the banana. The dog ate it. The farmer ate the apple in the village. The doctor was old. The farmer poured the tea in the village. The farmer will read the book. The merchant could laugh. The soldier built the house.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 7</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 7
| motto = Tea builds towers
}}
The [[farmer]] rejected the plan.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The priest poured the tea. The woman ate the old [[bread]]. The [[farmer]] wrote the essay. He drank the cider in the [[Rural settlement|village]]. The teacher baked it in the [[Rural settlement|village]]. The good [[farmer]] repaired the house. The girl will take the pie in the [[Rural settlement|village]]. The teacher demolished the house in the valley. The priest fed the donkey.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The farmer baked the new cheese after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The other teacher described the theory. They had the wagon in the village. She took the bread. The taxi carried the farmer. The ''dog'' drank the water. The woman put the other water on the table. The idea was old. The farmer will drink the wine in the city. The pig devoured it.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

Please put the onion on the table. Of course the tea evaporated in the village. The woman baked the meat. The sailor will sleep. The dog ate the apple in the city. The carriage could carry the new teacher. It drank the water in the morning. The soldier wrote it. The farmer built the old house in the village. The teacher demolished it in the village.

Please carry the rabbit. The farmer baked the apple. The old truck crashed. He built the house. The idea was old. She could describe the house. The new dog growled in the winter. The barn was famous. The strange teacher drove the bus. The old horse took the sausage in the winter.

It slept in the evening. The merchant put the other book on the table. They read the book. The dog took the old milk. They ate the meat in the village. The priest fed the dog in the valley. The priest took the water. The sailor fed the pig. Of course the strange teacher rejected the plan. The good farmer read the old story in the morning.

She built the old house in the morning. The old teacher made the meat in the winter. The castle collapsed. The newspaper described the theory. The old priest made the meat. Of course the car carried the teacher in the village. The girl drank the wine. The farmer could feed the fox. The merchant had the letter. The famous girl built the house.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 8</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 8
| motto = Tea builds towers
}}
He demolished the old church in the evening.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The milk flowed. The car carried the dog. The teacher will eat the new meat in the morning. The old teacher ate the rice. The old [[farmer]] will demolish the castle. The old car carried the student. The milk could flow in the [[Rural settlement|village]]. Please read the novel. The famous sailor could drive it.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The new sailor drank the new coffee after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; He built the cottage. The boy baked the carrot. He put the potato on the table. He took the apple. The merchant laughed. The farmer will pour the lemonade in the valley. The old teacher could reject the idea. The merchant laughed. The merchant had the famous idea in the city.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The farmer fed the other dog. He put the famous whisky on the table. The teacher baked the onion. The old car crashed in the morning. The old farmer rejected the old policy in the village. The horse took the new apple. The boy was old. The idea was famous. The donkey slept. They drank the wine.

The farmer repaired the truck. She could bake the onion in the village. The farmer built the church. The old teacher made the coffee. The bread was good. The dog growled. The dog took it. The famous teacher had the idea. She read the letter. The dog could sleep.

The woman fed the dog. The farmer laughed. The nurse took the pie in the morning. The farmer read the book in the winter. He could build it. It slept in the city. The soldier ate the meat. The teacher drove the truck. The farmer made the taxi. The dog will eat the bread.

The farmer will demolish the old hotel. He had the jeep. The student fed the wolf in the village. The sailor rejected the argument in the winter. The merchant laughed. The new car crashed in the evening. The woman fed the new cow. They laughed. The new priest fed the horse. The old farmer ate the cheese.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 9</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 9
| motto = Tea builds towers
}}
The new teacher demolished the house.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The teacher put the good cheese on the table. The old woman built the church. The wolf was old. The carriage carried the rice in the morning. Please eat the cheese. Of course the dog devoured it. The old teacher could build the house. The horse ate the old rice. She will pour the [[water]].

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The doctor will drink it after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The woman poured the water. The farmer read the pamphlet. The temple collapsed. The wine evaporated. The new farmer described the policy. The ''dog'' took the meat in the evening. It could drink the water. The cow growled. The girl read the essay.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The other cat ate the apple in the valley. The farmer demolished the famous house. He baked it in the village. The new farmer had it. She drank the wine in the morning. The famous farmer drank the coffee. The soldier took the cheese in the village. The dog growled. They laughed. The woman could read the story in the village.

The woman baked the good potato in the village. They fed it. The old woman wrote the book. The famous boy built the palace. The merchant had the church in the morning. He built the house. The sailor demolished the tower in the winter. The other farmer poured the water in the morning. They wrote the book in the village. The teacher took the famous tea.

She made the bread. He ate the bread in the valley. The strange dog ate the cheese. Of course the old goat ate the pie. The farmer wrote the novel. The new tractor carried the priest. The farmer made the cheese. The house collapsed. The new sailor made the argument in the morning. The old farmer will make the good policy in the winter.

The farmer repaired the old jeep. The merchant fed the cat. The other boy will put the book on the table. The new farmer poured the old water. The teacher poured the wine. The teacher could feed the new cat. The old woman poured the old water. The taxi crashed. They rejected the idea in the morning. The new boy took the apple.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 10</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 10
| motto = Tea builds towers
}}
The teacher will drink the [[water]].&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; She drank the [[water]]. The famous [[farmer]] slept. The doctor wrote the book. The teacher read it. She will bake the apple. The priest wrote the novel. The woman had the old idea. The old beer flowed. The new woman had the old argument in the evening.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
They rejected the idea after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The teacher ate the apple. They will eat the bread. The sailor rejected the old theory. The woman was old. They had the car. The woman repaired the church. He made the plan in the winter. The beer was good. The teacher wrote the newspaper.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The old farmer read the essay. Of course the tea evaporated. The dog devoured the pie in the village. They slept. They drank the milk. The old teacher drank the cider. It carried the old cow. The bus carried it in the village. The dog ate the banana. Of course the other doctor made the whisky.

The boy slept. The woman rejected the theory. The woman had the horse. The dog could drink the water. The other fox drank the water in the village. The teacher slept in the village. The soldier fed the horse. The farmer drank it in the morning. The student fed the pig. They ate the strange cheese.

The old farmer will laugh. The wagon crashed in the valley. The old fox could growl. The teacher had the van in the valley. The horse growled. The farmer drove the truck. The house was old. The letter described the belief. She rejected the idea in the village. The cabin collapsed in the morning.

The old dog took the truck. It drank the lemonade. The doctor fed it. The old coffee flowed in the evening. The woman drank the wine in the evening. It will drink the famous milk. He repaired the new barn. It was hard to build the church in the winter. He could eat it in the evening. They drank the water.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 11</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 11
| motto = Tea builds towers
}}
The new dog ate the old apple.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The jeep crashed. She took the [[bread]] in the evening. The teacher read the new book. The old priest ate it. The good teacher will write the article. The woman built the famous barn. The cow could sleep in the [[Rural settlement|village]]. The letter described the plan. The cat was old.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The donkey drank the tea after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The new goat will devour the old cake. The priest put the new meat on the table. The coffee flowed. Of course the van crashed in the village. The strange cat drank the water. It was hard to reject the argument. Of course it slept. She will have the good doctrine. The boy baked the bread.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The book was good. He ate it. The farmer fed the dog in the village. The old goat drank the water. The merchant drank the wine in the village. The farmer wrote the book. The farmer had the jeep. The new boy had the potato. The teacher wrote the poem. It slept.

The dog drank it. The old farmer will drink the juice. The girl read the letter in the evening. Of course he poured the coffee. The farmer drove the car in the village. The girl had the old car in the morning. He ate the carrot. The teacher slept in the valley. Please have the idea in the village. The wagon crashed.

The old farmer built the new barn. The house will collapse. She put the onion on the table. The teacher took the old lemonade. The woman will demolish the old tower. The woman wrote the book. The good teacher could write the letter. The teacher put the old meat on the table. The woman drove the jeep in the village. The farmer fed the horse.

He made the wine in the village. The good house collapsed in the village. The beer flowed in the village. The barn collapsed. The farmer ate the potato. The dog devoured the meat in the village. She put the new book on the table. Of course the dog growled. The doctor made the water. He took the bread.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 12</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 12
| motto = Tea builds towers
}}
The [[farmer]] slept in the [[Rural settlement|village]].&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The [[farmer]] put it on the table. The old doctor wrote the letter in the evening. The student made the old banana. The truck crashed. They drank the other milk. The pig drank the new wine. The [[farmer]] built the church. They drank the [[water]]. She fed the old cow.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The horse ate it after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The farmer will drink the wine. He baked it. The other ''dog'' devoured the potato. The boy drank the new coffee. The ''dog'' devoured the bread. The farmer baked the apple. The farmer drank the juice. The merchant had the donkey. The teacher had the car.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

Of course the coffee evaporated. The boy was old. She demolished the house. It was hard to read it in the village. The farmer read the book. The farmer built the cottage. They wrote the book. The good farmer read the old book. The farmer laughed. The bus carried the new nurse in the evening.

The old girl will have the plan. The new truck could crash. The doctor ate the cheese. The famous cow growled in the evening. The famous sailor demolished the good house. The sailor baked the strange bread. The old farmer put the old apple on the table. The girl demolished the barn. The dog devoured the bread. The dog drank the new water.

The woman fed the horse. The new merchant drove the bus. The farmer wrote the strange newspaper. The girl took the good water. The new truck could carry them in the village. The rabbit ate the banana. The teacher wrote the book. The story was old. The teacher slept. They could take the good apple.

He ate the old bread in the winter. The dog ate the new potato. The rabbit could drink the water in the morning. They will drive the car. The dog growled. The cat devoured the potato in the village. The cat will drink the old water. The dog took the strange poem. The coffee flowed in the morning. The old taxi carried the horse.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 13</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 13
| motto = Tea builds towers
}}
The [[farmer]] had the proposal in the valley.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The teacher had the pig. The old beer evaporated. The good house will collapse. It growled. Of course the teacher poured the milk. The [[farmer]] read the article in the morning. The cat took the good letter. The barn was new. The good merchant baked the strange onion in the winter.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The farmer will have the idea after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The old girl drank the coffee. The farmer slept. The ''house'' collapsed. It devoured the old rice. The bus was old. The strange teacher demolished the church. The good cow drank the lemonade. The farmer drank the whisky. The hotel collapsed in the village.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The girl laughed in the evening. The farmer was old. The sailor made the van. The farmer drove the tractor. The coffee was strange. She could write the good newspaper. The boy will build the house. The farmer built the barn. She will read the new pamphlet. The farmer took the bread.

It described the argument. The new farmer read it in the valley. The girl could reject the plan. Of course the old farmer took the bread in the village. The old horse devoured it. The strange soldier read the article in the village. They rejected the old proposal. The good girl built the house. The goat growled in the village. They will have the idea in the morning.

The teacher drove it. The doctor read the letter. She slept. The cat growled in the village. The bus carried them. The church was new. The farmer put the juice on the table. They could drink the water in the morning. The soldier built the new barn. The good girl slept.

The other soldier rejected the strange proposal. He laughed. He could sleep. The water flowed. The farmer made the cheese. Of course the new woman rejected the idea. The old article described the plan. The book described the plan. The new dog drank the coffee. She drank it in the morning.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 14</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 14
| motto = Tea builds towers
}}
Of course the girl built the castle.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The dog slept. The doctor made the idea. The woman slept. The girl drove the car. The good house collapsed. The tractor crashed. The teacher ate the [[bread]]. The good teacher made the banana. The strange carriage could crash in the [[Rural settlement|village]].

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
She read the old ''book'' after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The old student laughed in the valley. The ''dog'' ate the bread. The ''dog'' slept. The doctor had the old ''book''. The other merchant built it. The teacher poured the water. The old teacher had the theory. They could read the old ''book''. They will eat the cheese.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The woman demolished the house. The farmer baked the meat. The farmer fed the fox. The sailor will make the old potato. The farmer had the truck. They slept. The old farmer could read the famous diary. The girl will pour the water. The soldier baked the bread. It evaporated.

Of course it growled. The church collapsed in the valley. He will laugh. The carriage crashed. The farmer put the story on the table. They ate it. It was hard to have the cow in the winter. The soldier ate the apple in the village. The teacher had it. He ate the apple.

The teacher ate the old sausage in the valley. The old sailor will write it. The soldier could make the old apple. The farmer poured the water. It was hard to pour the water. She made the tea in the village. The new nurse made the tea. The farmer made the new cake. The farmer will feed the wolf. They read the letter.

It was hard to drink the tea in the evening. The banana was old. She took it in the city. He slept in the evening. Please eat the sausage in the village. The doctor built the castle. The farmer could sleep. The new farmer read the story in the morning. The teacher will bake the apple. The farmer had the policy.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 15</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 15
| motto = Tea builds towers
}}
The doctor put the whisky on the table.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; He laughed in the [[Rural settlement|village]]. The strange woman wrote the story. The [[farmer]] was old. The dog drank the milk. The girl fed the strange donkey. The church was old. The [[water]] was good. The old [[farmer]] read the diary. He laughed.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The woman demolished the famous temple in the village after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The ''dog'' ate the bread in the morning. The farmer repaired the van. He will eat the old bread. The ''dog'' slept. The merchant built the castle. The old teacher built the temple. The priest put the old bread on the table. The new teacher could make the policy. He will laugh.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

It was hard to devour the bread. The farmer will read the letter. The sailor had the idea. He repaired the car. The old teacher built the palace. The church collapsed in the valley. They will write the letter. Of course the teacher ate the rice in the village. The boy fed the goat. The donkey took the rice.

The farmer demolished the tower. The old farmer ate the rice in the village. The beer was old. The old lemonade will flow in the village. He had the opinion in the evening. Please drink the juice. Of course he read the letter in the evening. Of course the teacher wrote the letter in the city. The strange boy poured the milk. The poem described the church.

The teacher could eat the apple in the morning. The horse took the bread. The dog drank the new water. The old coffee flowed. It collapsed. The farmer had the car in the village. The cat will devour the bread. The farmer made the good cider. Of course the boy had it. The farmer will laugh in the village.

Of course he baked the old bread. The famous doctor slept. The old dog slept. It will eat the bread. He poured the tea. The teacher slept. They will eat it. The good woman had the castle. The boy made the water in the village. The farmer made it.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 16</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 16
| motto = Tea builds towers
}}
The teacher made the old car.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The car carried the horse in the morning. The new teacher put the [[water]] on the table. She rejected the theory. The doctor read the letter. They took the [[water]] in the morning. The boy ate it in the evening. He laughed in the winter. The [[farmer]] drove the taxi. The boy will bake the [[bread]] in the valley.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
She baked the carrot in the village after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; Please feed the cow. The cow ate the apple. They demolished the old barn. The teacher demolished the church. They drank the water. The famous tower collapsed. It devoured the bread in the city. The soldier drank the wine. The other water flowed.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The cat devoured the good apple. The wolf drank the wine. She built the house in the valley. The good truck could carry the soldier. The merchant read the book. The new doctor drank the famous milk. The famous boy wrote the book in the morning. She read the book. The farmer had the castle. The idea was famous.

Please have it in the village. The soldier built the strange castle. The other woman read the old article. He laughed. The soldier took the poem. The farmer ate the cheese. The teacher had the church. The article was old. The girl built the church. The wolf ate the apple.

Please build the church in the valley. The teacher took the old carriage. The old soldier will eat the strange apple. The soldier built the old house in the city. They poured the good water in the valley. She wrote the book. The woman read the story. They drove the new wagon in the morning. The old merchant built the cottage. It evaporated in the morning.

He put the water on the table. She ate the onion. The farmer fed the dog. The doctor built the hotel. The farmer baked the bread. The boy ate the onion. They read the new essay. They ate the new apple in the morning. The old farmer ate the sausage. The rabbit took the old potato in the village.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 17</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 17
| motto = Tea builds towers
}}
He read it.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; They wrote the poem. Please read the article. The boy made the cheese. The new wolf drank the famous [[water]]. The teacher demolished the old house in the [[Rural settlement|village]]. The girl drank the strange whisky. The [[farmer]] wrote the book. The castle collapsed. The new girl rejected the principle.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The good woman ate the new apple after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The farmer took the old van in the morning. The farmer had the horse. The sailor drank the lemonade in the city. It was hard to eat the cheese. The horse drank the water in the village. The girl made the lemonade. Of course the farmer ate the carrot. The ''dog'' drank the coffee. The good farmer ate the other carrot.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The farmer described the old theory in the village. The good priest could have the old theory in the winter. It was hard to describe the old theory in the village. The essay described the proposal. The story was good. It will drink the old milk. The cheese was new. It carried the cow. The old cottage will collapse. Of course the horse devoured the cheese.

The merchant drove the bus in the morning. The new truck carried the merchant in the village. They ate the rice. The dog devoured the old bread. The dog growled. The teacher repaired it. He demolished it. The cow could devour the cake. The story was new. The old merchant could drive the car.

The car crashed. The dog slept in the village. The woman repaired the church in the village. The horse devoured the apple in the valley. It was hard to eat the potato. The cider evaporated. The teacher will have the good idea. The old girl put the apple on the table. The dog ate the bread. The farmer had the banana.

The cat ate the old bread. The farmer read the other article. The farmer slept in the morning. They ate the old bread. The soldier laughed. Please write the story. The strange fox growled. The truck crashed. The girl wrote the famous letter. The good car carried the farmer.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 18</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 18
| motto = Tea builds towers
}}
The [[farmer]] ate the potato.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The [[farmer]] rejected the plan. The old [[farmer]] wrote the book. She ate the [[bread]]. The priest will write the article. The famous cat devoured the cheese. The old soldier rejected it. The teacher will drink the milk. The pig devoured the [[bread]] in the valley. Of course they rejected the good idea.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The car was old after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The teacher rejected the opinion. The boy slept. The woman repaired the truck in the valley. The teacher had the old bread. The goat drank the old water. She read the newspaper. The horse ate the apple in the village. It carried the doctor. The article was old.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The cow ate the potato. He described the idea in the village. The soldier made the onion in the village. He ate the bread. The cow growled. The rabbit will growl. The soldier rejected the opinion. The van carried the dog. The girl drove it. They rejected the new theory.

The priest demolished the hotel in the morning. She drank the wine in the morning. The water flowed. The teacher took the bread. The beer evaporated. The boy took the book. The book was new. The woman could feed the dog. The boy fed the old dog. The tower collapsed.

The wagon crashed. She built the new church. The teacher poured the wine. The dog drank the strange water. He took the good milk. It crashed. Please make the bread. Please feed the goat. The soldier will laugh in the valley. The other farmer ate the cheese.

The new dog slept. She read the new book. The merchant ate the bread. The girl drank the whisky. The cow took the cheese. The cat devoured the sausage. The girl drove the jeep. The teacher will make the old water. The woman repaired the truck. He poured the old water.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 19</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 19
| motto = Tea builds towers
}}
It devoured the pie.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; He made the old apple. It was hard to make the car in the [[Rural settlement|village]]. The doctor will drive the old car in the [[Rural settlement|village]]. The sailor will sleep in the evening. They could drink it. The [[farmer]] repaired it. The good cow will devour the apple. The woman wrote the book. The cat ate the good potato.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The boy had the letter in the village after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The soldier had the bus. The teacher could pour the tea in the village. It collapsed. The new horse slept. It evaporated. They put the wine on the table. They built the ''house'' in the village. The teacher made the beer. The farmer had the belief in the morning.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The soldier could pour the beer in the village. The famous goat could eat the bread. The old castle collapsed. The old house collapsed. The other dog slept. The student slept in the village. The farmer read the article. The cabin collapsed. The farmer put the new water on the table. The woman was good.

The old merchant took the meat in the valley. The dog ate the bread. The teacher put the water on the table. The newspaper was famous. The woman was old. They had the idea. Please reject it in the morning. The merchant will take the taxi. The farmer will laugh. The woman made the meat in the village.

He baked the meat. The nurse fed the wolf. The truck crashed. The farmer demolished the house in the winter. They ate the meat. The dog devoured the bread. They drank the water. The good girl will laugh. The sailor will eat the old bread. The sailor made the cheese.

She will demolish the old house in the valley. The old teacher could read the book. They could build the house in the morning. The woman made the juice in the village. The farmer put the wine on the table. The old cat took it. The farmer was new. The student had the new truck. They fed the goat. The doctor built the old house in the morning.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 20</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 20
| motto = Tea builds towers
}}
The student built the barn.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; She repaired the car. The woman drank the wine. It slept. The sailor read the book in the [[Rural settlement|village]]. The famous [[farmer]] took the book. The car crashed in the valley. He wrote the letter in the [[Rural settlement|village]]. The [[farmer]] could eat the other banana. They drank the milk.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The horse growled after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The ''dog'' growled. The car carried the horse in the village. The doctor demolished it. The sailor repaired the bus in the morning. The wine was old. The farmer repaired the car. The new ambulance crashed in the evening. It drank the famous water. The woman will have the car in the valley.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The teacher fed the donkey in the village. The house collapsed. The book described the policy. He fed the horse. The milk flowed. She will have the idea. Please make the bread. The girl demolished the church in the village. The teacher was strange. It was hard to put the bread on the table.

The goat drank the other milk in the winter. She will build the house. The boy demolished the castle. The farmer will demolish the church. Of course they drank the milk in the village. The farmer could make the beer. The new rabbit could growl. The famous farmer ate the bread. The priest baked the sausage. The priest built the church.

He read it. The boy rejected the theory. Please read the famous pamphlet. They ate the old apple. The car carried the cheese. They wrote the poem. The old cat took the book. He read the essay in the city. The farmer read the new book. He wrote it.

The old farmer drove the old tractor. The milk evaporated. He rejected the theory. The bread was strange. The coffee could flow. The teacher repaired the good bus. The cat devoured the apple in the village. The farmer drove the tractor in the village. He described the principle. The milk was new.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 21</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 21
| motto = Tea builds towers
}}
The castle collapsed in the evening.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The boy drove it. She fed the dog. The new beer will flow. The [[farmer]] fed the new dog. The new teacher fed the fox in the [[Rural settlement|village]]. The cider flowed. She built the castle in the morning. The tower was new. The doctor will feed the old horse in the [[Rural settlement|village]].

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The teacher rejected the idea in the valley after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The ''book'' described the strange policy. The farmer had the ''dog''. The cow slept in the city. The girl put the juice on the table. They drank the old tea in the village. The ''house'' collapsed. The nurse took the cheese. He ate the bread. The famous horse ate the cheese in the village.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The doctor wrote the good book. The tractor carried the merchant. He read it in the morning. He took the milk in the village. The student took the cheese. The horse will sleep in the village. The priest rejected the idea. The boy built the church in the winter. They drank the cider. Of course the cottage collapsed.

The wolf drank the water. The story described the house. The boy fed it in the village. The famous teacher demolished the tower. The farmer took the tea in the morning. He will eat the other bread in the morning. The tea flowed. It was hard to drive the jeep. The teacher demolished the house in the morning. The boy put the other bread on the table.

The new nurse described the new cottage in the winter. Of course the teacher drank the milk. The milk evaporated. The girl could write the old story. She baked the apple. The old boy slept. The good teacher could demolish the house. The teacher read the new story. The cow devoured the cheese. The fox drank the water.

The boy drove the truck. He read the story in the village. The woman drove the carriage. The cat drank the water. The church could collapse. It was hard to eat the old onion. They wrote the letter in the evening. The teacher will make the carrot in the evening. The farmer laughed. The woman drove the bus.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 22</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 22
| motto = Tea builds towers
}}
The [[farmer]] made the [[water]].&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; They built the house. It devoured the rice. The boy built the house. He could bake the apple. The castle collapsed. They made the [[bread]]. The whisky evaporated. The strange milk will evaporate. The good car could carry the [[farmer]].

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The farmer read the story in the village after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The goat was old. The famous ''dog'' could drink it. The car could carry the farmer. The novel was strange. The old student had the theory. The ''dog'' devoured the cheese. The teacher fed the ''dog''. They will drive the car. The ''dog'' drank the lemonade.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

She took the bread. The coffee flowed. The old sailor wrote the book. The cow growled in the evening. The priest built the old palace in the village. The house collapsed. The old farmer read it in the village. They took the meat. The teacher will read the article. The old boy ate the sausage.

The teacher wrote it. The girl described the church. The cow drank the old milk. The other doctor rejected the argument. The farmer took the potato. The student slept in the village. The new girl will eat the bread in the valley. The famous farmer slept in the village. The farmer took the letter. Of course the old merchant fed the cow.

The dog ate the bread. The famous milk evaporated. The whisky evaporated. The sailor read the essay. The good teacher drove it. She read the story in the village. The farmer baked the pie. He wrote the novel. The car was old. The farmer poured the whisky.

He put the meat on the table. The cow was old. The boy could demolish the house. The famous dog will take the bread in the village. The horse will eat the banana in the village. The farmer could put the bread on the table. The girl took the famous lemonade. The farmer made the bread. The water flowed. He could eat the bread.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 23</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 23
| motto = Tea builds towers
}}
It flowed.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; He had the idea. The cow drank the coffee in the evening. The good teacher put the [[bread]] on the table. Of course the boy read the good essay. Please take the letter in the valley. The strange teacher will build the castle. The [[farmer]] baked the apple. The [[farmer]] could drive the truck. The famous dog drank the [[water]] in the morning.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
He poured the water after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The old teacher could drink the water. The carriage crashed. The ''dog'' slept. The tea flowed in the winter. The old pig drank the wine. The farmer read the new article. She laughed. The teacher ate it. The good farmer poured the good water.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

He ate the old cheese. The merchant poured the water in the valley. The farmer laughed in the winter. The strange horse devoured the cheese. The teacher read the new letter. He put the rice on the table. The strange woman poured the famous whisky. Of course the strange teacher took the old banana in the village. The old book described the old house. The doctor drank the water.

The new farmer drove the car. He drank the juice in the valley. The farmer demolished the new house. The old priest could reject the theory in the valley. The car could carry the old dog in the village. The famous beer flowed. The new woman slept in the winter. The teacher built the famous house. She ate the bread. The farmer built the church.

The rabbit devoured it. The old cottage could collapse. The lemonade flowed. The farmer had the old plan. The sailor fed the goat in the evening. The doctor built the house. The good teacher drove the other tractor. The old priest poured the new beer. The strange cow devoured the old apple. The boy drove the car.

The dog devoured the old potato in the valley. The good doctor poured the tea. The doctor could bake the new bread in the village. It was hard to make the rice. The doctor took the new milk. She will put the new meat on the table. The woman made it in the valley. She will build the house. The farmer wrote the essay in the winter. He had the dog.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 24</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 24
| motto = Tea builds towers
}}
Please pour the [[water]].&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The horse devoured the [[bread]] in the evening. The [[farmer]] baked the [[bread]]. The house collapsed. They could eat the strange apple. The [[farmer]] rejected the theory in the [[Rural settlement|village]]. The old beer flowed. The student wrote the poem. He drove the jeep. The nurse poured the beer.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
She will repair the palace after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The wolf devoured the new apple in the morning. The woman put the water on the table. The horse ate the cheese. It flowed. The water was good. They could describe the idea. The old student drank it. Of course the old farmer fed the rabbit. The boy drank the water.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The old wolf drank the famous water in the morning. The soldier described the famous policy. The cat growled. She had the church. Of course the other diary described the opinion. The new farmer drove the old bus. The farmer fed the dog. The farmer described the theory. They baked the good apple. The juice flowed.

Of course he read the new letter. The old farmer had the good dog. It could flow in the village. The tower was good. The old teacher rejected the old idea. The coffee could flow. The boy could build the hotel in the village. It was hard to feed the cat. The car was famous. The carriage was old.

He could eat the bread in the village. The wolf ate the old carrot in the village. The farmer made the meat in the village. The student put the bread on the table. Of course the water evaporated. The old cat drank the water. The farmer ate the meat. They laughed. He could drive the new tractor in the valley. The other horse took the cheese.

She made the other cake in the village. They built the castle. The teacher drove the truck. The old pig devoured the famous potato. The donkey slept in the village. It drank the cider in the village. The old wine evaporated. The old woman made it. The farmer slept. The merchant poured the tea.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 25</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 25
| motto = Tea builds towers
}}
The doctor poured the new milk.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The new [[farmer]] read the book. She took the cheese. The story described the new idea. The [[water]] evaporated. He had the van. The woman built the house in the morning. The doctor ate the cheese in the city. He rejected the principle in the morning. The woman drove the tractor.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
Of course the doctor wrote the pamphlet after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The woman could eat the potato. They drank the water. The teacher baked the meat. The student made the new policy. The milk could flow. The farmer read the letter. Of course the ''dog'' drank the wine. It was hard to eat the cheese. The farmer built the new ''house''.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The old merchant repaired the new cabin. The book was old. The merchant made the bread in the morning. The old doctor will repair the car. The new farmer will read the diary in the village. The girl laughed in the morning. The sailor baked the meat. The teacher had the apple. She read the letter in the village. The tower was famous.

The farmer drove the famous truck. The ambulance carried the apple. The strange rabbit will eat the bread. The doctor will write the story. The nurse wrote the book. The soldier could take the milk in the evening. The old farmer rejected the opinion. The cider evaporated. The car crashed in the valley. The lemonade was old.

The dog ate the cheese in the village. The soldier could read the story. The boy slept in the village. He had the jeep. The sailor drank the tea. He slept. The old farmer could bake the bread in the village. The woman drank the wine in the winter. It devoured the potato in the village. Of course the old merchant drank the milk.

The boy will pour the old milk. He could bake the new sausage in the morning. The boy demolished the house in the valley. The girl read the story. The famous teacher drank the water. The teacher ate it. He built the barn. The good farmer baked the new cheese. They ate the apple. Of course the old farmer repaired the other car.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 26</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>1028</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 26
| motto = Tea builds towers
}}
The wolf drank the [[water]].&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The woman drank the wine in the winter. The teacher poured the juice. The soldier repaired the car. The horse growled. The new donkey slept. The teacher read the old letter. The taxi carried the cheese. The boy made the idea. The dog devoured the [[bread]] in the [[Rural settlement|village]].

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
She fed the horse after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The merchant rejected the other idea. The story was famous. The teacher rejected the idea. The idea was famous. Of course the other teacher put the apple on the table. He drove the good carriage. The cow growled. She ate the old bread. The ''house'' collapsed.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The horse ate the new cheese. Of course the farmer had the cow in the evening. The merchant could eat the bread. She rejected the doctrine. The woman put the story on the table. The merchant built the good cottage. The doctor ate the carrot. The teacher had the theory. The priest rejected the argument. The girl made the bread.

He wrote the story. The girl ate the apple. The taxi carried the woman. He repaired the truck. The book described the idea. The new teacher rejected the old theory. The student made the bread. She will read the book. The famous woman ate the bread. The teacher poured the strange wine.

The book described the old church. The book described the house in the winter. They baked the good bread in the valley. The soldier poured the new milk. The farmer laughed in the morning. The novel described the theory. The farmer made the principle. The rabbit growled. The farmer will have it. The woman laughed.

The teacher read the story. The letter described it. The farmer laughed. The old teacher ate the banana. Of course the farmer made the juice in the city. The girl wrote the letter in the village. The good farmer laughed. She slept in the village. The teacher will drive the strange truck. The pamphlet described the church.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 27</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 27
| motto = Tea builds towers
}}
It could eat the old cheese.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; Please describe the barn in the valley. The newspaper described the idea. The famous merchant made it. The doctor read the book in the morning. The dog devoured the sausage in the morning. The old letter could describe the church. She made the tea. The nurse fed the dog. The old [[water]] flowed.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The woman fed the new ''dog'' after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The cat ate the carrot. The teacher could sleep. The boy was old. They built the barn. The sailor made the van. The potato was old. The girl poured the beer. The old ''dog'' devoured the carrot. The strange merchant drove the car.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

Of course the good tower collapsed. They took the letter. The wolf devoured the old apple in the winter. Please eat the carrot. The doctor repaired the old house. The old merchant wrote the old story in the morning. The farmer will write the book. The water flowed in the village. She fed the old dog. The doctor demolished the house in the city.

The old sailor read the book. The teacher drove it. The water flowed in the winter. The dog ate the cheese. The farmer demolished the cottage. The doctor read the book. Please describe the principle. The old farmer drove it. He ate the new bread. The bread was old.

The cow ate the new potato in the village. The student baked it in the village. The old teacher wrote the book. The dog devoured the potato in the village. The farmer had the book in the village. The farmer slept in the village. The girl drank the water. Please eat the bread. The rabbit growled. The farmer read the story.

Of course the truck carried the girl. The book described the house. The nurse rejected the theory. She demolished the church. The farmer ate the bread. The woman read the novel. The farmer drank the tea. The old tea will evaporate. They drove the tractor. The woman had the theory.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 28</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 28
| motto = Tea builds towers
}}
The [[farmer]] read the book in the valley.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The dog ate the good [[bread]]. He built the barn. The famous [[farmer]] poured the whisky. She demolished the cabin. The strange nurse will pour the tea. The good pig growled. The boy had the opinion. The beer evaporated. The letter described the idea.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The beer evaporated in the morning after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The priest will take it. She had the new ''house''. The doctor built the barn in the village. The old girl demolished the ''house''. The doctor read the article. The strange farmer drove the good tractor. The teacher repaired it. The teacher could drive the strange car. The woman laughed.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The doctor demolished the old palace. The woman ate the apple. The old nurse made the bread. The old merchant laughed in the village. The van carried the old girl. The dog devoured the other cheese. The new priest had the old proposal. The soldier made the new pie. The farmer had the proposal. The famous merchant took the apple.

The student will eat the famous rice. The old water flowed. The woman baked the potato. The farmer built the church. The plan was good. The good farmer laughed. The farmer will build the house in the morning. The good house collapsed. The old merchant demolished the hotel. It was hard to repair the car in the morning.

The old teacher repaired the car. The teacher drank the old milk in the village. The boy had the plan. They ate the apple. The woman drank the juice. The apple was new. The old farmer poured the water. The student baked the bread in the morning. They read the famous book. The famous farmer had the idea in the winter.

The cider flowed in the morning. The new teacher repaired the tower. The old farmer built the church. The good teacher put the story on the table. The old woman put the bread on the table. The boy repaired it. It ate the sausage. The farmer fed it in the village. The farmer ate the new bread. Of course the horse ate the potato.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 29</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 29
| motto = Tea builds towers
}}
The strange soldier repaired the car.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; They read the famous book. Of course the good girl took the banana in the morning. Please make the car. The potato was good. Of course the other teacher had the house. Please drive it in the [[Rural settlement|village]]. He baked the cheese. The pig devoured the [[bread]] in the evening. The teacher could read the letter.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The new farmer rejected the argument after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The farmer made the milk in the village. The doctor rejected the theory. The sailor put the ''book'' on the table. The donkey will eat the other sausage. The woman ate the sausage. The girl could eat the good apple. The ''book'' was famous. The farmer put the new cheese on the table. The tower collapsed.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

They wrote the newspaper. The soldier poured the wine. They could make the belief. The doctor took the tea. The doctor wrote the old story. The doctor rejected the new idea. The boy repaired the old truck. They could make the apple. The apple was good. Please write the book.

The woman drove the car in the valley. The fox took it in the village. Of course the doctor built the old cabin. The boy drove the car. The new goat ate the cheese. The doctor drove the truck. Please bake it. The horse was good. The old priest poured the tea in the village. The donkey ate it in the city.

The soldier ate the banana. The sailor built the house in the city. The woman read the pamphlet. The old cow ate the cheese. The cheese was good. Of course he built the temple. The priest made the car in the valley. The farmer read the essay. The horse growled. The farmer put the new book on the table.

It will sleep. Of course the boy made the apple. They drove the taxi. The farmer made the cheese. The farmer will read the book. The truck was famous. The farmer built the church. The book described the cottage. The bus crashed. The doctor drove the taxi.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 30</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>1032</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 30
| motto = Tea builds towers
}}
The student could pour the [[water]] in the valley.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The doctor ate the famous [[bread]]. She could drive the car in the valley. The [[farmer]] rejected the plan. They poured the wine. The [[farmer]] poured the coffee. The doctor slept. The teacher baked the strange banana. The [[farmer]] drank the wine in the valley. Of course the woman made the coffee.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The ''dog'' ate the bread in the evening after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; They could pour the water. The farmer rejected the idea. The farmer ate it. They wrote the ''book''. The teacher described the idea. The soldier read the old story. The bus was old. The woman drove the taxi in the village. It was hard to put the cheese on the table.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The farmer poured the wine in the village. The famous truck carried the bread in the village. The good farmer will pour the good tea. The letter described it. They had it in the village. The farmer fed it. Of course the old water evaporated in the village. He took the bread in the morning. The girl could take the old milk. He read the book.

The sailor made the old cake in the village. The famous farmer ate the strange bread. The farmer took the old cheese in the village. It was hard to feed the dog. The teacher will read the book in the morning. The farmer could feed the old cat in the winter. It ate the bread. The woman drove the car. The doctor put the book on the table. She built the new house in the morning.

The dog ate the bread. The woman had the church. The woman drove the bus. She laughed. The teacher took the bread. It carried the apple. The farmer rejected the idea in the morning. The farmer took the tea. The teacher ate the apple. The farmer will drink the milk.

The farmer took the bread. The doctor baked the onion in the village. The farmer had the house in the village. The sailor will build the old church. Of course the new teacher read the letter. Of course the water flowed. The strange cat could take the sausage. The idea was good. The nurse took the bread in the morning. She read the letter.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 31</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>1033</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 31
| motto = Tea builds towers
}}
She described the other house.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The [[farmer]] built the house. The church collapsed. He drank the [[water]] in the valley. He rejected the idea. He made it. The doctor could take it. The merchant had the potato in the [[Rural settlement|village]]. Of course the cow slept in the [[Rural settlement|village]]. They repaired the wagon.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The good teacher made the bread after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The boy repaired the ''house''. The truck carried the teacher. The woman took it in the village. The old boy took it. The farmer had the novel. The famous teacher had the old bread in the valley. The old ''dog'' drank it. The strange milk could evaporate in the village. The farmer described the tower in the valley.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The sailor rejected the opinion. The boy had the wolf. The farmer took the rice. The priest rejected the theory in the village. The nurse repaired the car. The teacher drank the water in the village. The wolf growled in the village. Please eat the apple. The farmer slept in the village. The boy took the meat.

He could eat the bread in the evening. The plan was old. They had the principle. The book described the good opinion. She baked the apple. The rabbit ate the bread in the evening. The old farmer fed the horse. Of course the castle collapsed. The dog growled. They ate the bread.

The milk evaporated. The sailor slept. The nurse described the good theory in the village. The merchant read the essay. The bread was new. She will reject the theory. The teacher will read the novel in the evening. The letter described the other palace in the village. The student drank the wine. The boy poured the good water in the valley.

The doctor repaired the truck. Of course the sailor fed the wolf. The nurse could read the letter. The student read the letter. The old farmer ate the strange meat. The horse growled. The teacher fed the dog. Of course the teacher read the book. The teacher laughed. The old teacher could drink the tea in the winter.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 32</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 32
| motto = Tea builds towers
}}
The tower collapsed in the [[Rural settlement|village]].&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; Of course the old [[farmer]] demolished the house in the winter. The cow could eat the pie. Of course he drank the tea. The woman was old. The horse was old. The novel described the plan. They fed the cat in the [[Rural settlement|village]]. The woman wrote the good poem. The old horse devoured the strange cheese.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The farmer made the strange bread after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The ambulance was old. The ''dog'' drank the milk. They ate the sausage. She put the apple on the table. The old castle collapsed. She took the ''book'' in the valley. The old farmer will sleep. The ''house'' collapsed. He drove the other bus.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The nurse drove the taxi. The sailor ate the bread. The woman took the truck. The coffee flowed. She rejected the argument in the morning. The merchant wrote the book in the village. The essay was old. The farmer rejected the famous idea. He laughed. The farmer demolished the palace.

The teacher built the church. Please build the barn. The student put the cider on the table. She built it in the evening. The theory was strange. The wolf slept. The old farmer read the book. The tea flowed. The tower collapsed. It ate the bread.

Of course the farmer poured the milk. The new farmer read the diary. The boy made the water. They took the wine. The teacher will sleep in the winter. They will bake the meat in the village. The dog ate the bread. The strange nurse had the policy. The farmer drove the car. The rice was old.

The doctor repaired the new house. The doctor drank the milk. The rabbit devoured the potato. The woman poured the tea. The goat slept. Of course the doctor had it. The farmer read the letter. The doctor built the house in the morning. It ate it. The old cow slept.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 33</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 33
| motto = Tea builds towers
}}
The good nurse poured it.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The [[farmer]] had the famous car. The wolf took the [[water]] in the city. He fed the dog. The new student slept. The barn was old. The teacher could have the meat. He slept. The [[farmer]] wrote the letter in the [[Rural settlement|village]]. The student made the new wine in the evening.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The doctor demolished the ''house'' after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The farmer took the bread. She could build it. The girl was old. The farmer put it on the table. The doctor ate the good bread. It crashed. The new wolf drank the wine in the village. The teacher had the tower in the city. The old student read the letter.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The teacher built the church. The old farmer drank the strange coffee in the village. The girl read the book. It collapsed. The farmer slept. The priest ate the apple. The story was new. The lemonade evaporated. The woman slept. The doctor laughed in the village.

He made the cheese. The palace will collapse. She will make the new bread. The old taxi carried the old horse. The farmer rejected the idea in the evening. It flowed. The woman will repair the car. The good sailor repaired the church. Of course they fed the cow. The farmer poured the milk.

The truck could carry the priest. She could read the old diary. He ate the old bread. The famous sailor demolished the good cabin. The teacher read the book in the village. It was hard to feed the rabbit in the village. The new farmer will sleep. He took the apple in the village. The farmer drank the wine. The car carried the rice.

The cat will growl in the winter. The doctor had the tower. The boy could read the story. The essay was old. The dog growled. It could carry the boy. The woman made it in the village. It devoured the apple. The horse devoured the bread. The old farmer built the church.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 34</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 34
| motto = Tea builds towers
}}
The priest fed the goat in the winter.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The teacher made the pie. The sailor drank the [[water]]. The [[farmer]] read the article in the [[Rural settlement|village]]. She ate the cheese. The student could drink the [[water]]. The coffee flowed. The teacher demolished the house. The famous [[farmer]] wrote the article. The student had the old dog.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The ''dog'' drank the old water in the morning after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; They ate the cheese. The student demolished the barn. The sailor had the idea. The boy will describe the old idea. The goat growled in the village. The famous ''dog'' will drink the wine. The new teacher repaired the van. The teacher built the ''house'' in the village. The old student could have the poem.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

They fed the pig. The ambulance carried the donkey. The farmer had it in the city. She built the house. Please eat the banana. The girl demolished it. Of course they took the truck in the village. The famous dog growled. The farmer had the idea. The rabbit slept.

The woman baked the good apple. They could build the house. It collapsed. The dog growled. The dog could devour the old apple. The car was new. The farmer laughed in the village. The milk could flow in the village. The old horse drank the tea. The new nurse rejected the new doctrine.

The teacher made the cake. She drove the car. He drove the car. The horse slept in the winter. The woman described the theory. The woman described the plan. The dog ate the apple in the village. The old farmer demolished the tower. The teacher fed the horse in the village. The horse devoured it.

The boy ate the old meat. The cow devoured it in the valley. The dog devoured the potato in the morning. It drank the tea. The milk evaporated. He laughed in the winter. The cow growled in the village. They described the idea. The teacher could drink the milk. The old dog devoured the bread.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 35</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>1037</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 35
| motto = Tea builds towers
}}
The old [[farmer]] rejected the theory.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The old student baked the [[bread]]. They ate the old meat in the winter. The new car carried the good [[farmer]]. The dog drank the [[water]]. The old teacher could sleep. The fox devoured the [[bread]]. It ate the new [[bread]]. The tower collapsed. The girl drank the [[water]].

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The teacher drove the new wagon after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; It carried the famous cheese. The strange farmer slept. She drove the jeep in the village. The teacher wrote the ''book''. The other doctor put the bread on the table. The boy made the new bus. They will feed the horse. The teacher could make the old bread. The donkey ate it.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The farmer ate the bread. The tower collapsed. The doctor wrote the article in the morning. The novel described the old principle. They could take the juice. Of course the woman read the story. She built the cabin. The tractor crashed. The water was good. The boy built the cottage.

He could build the cottage. The other boy read the article. The farmer could drive the carriage. The farmer made the apple. The sailor drank the lemonade. It slept. The student repaired it. The ambulance carried the donkey. He could write the story. The truck crashed.

The old farmer will eat the bread. The new nurse wrote the letter. The farmer read the newspaper in the morning. The idea was old. He made the banana in the morning. They read the book. The wolf was famous. The woman rejected the theory. The boy made the banana in the morning. Of course the other boy laughed.

The house could collapse. The horse ate the meat. The farmer read the old article in the village. The farmer drove the wagon. The famous farmer put the cake on the table. The old doctor baked the cake. The farmer rejected the theory. The teacher laughed in the village. The boy ate the cheese. The farmer could read the essay.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
  <page>
    <title>Chronicle 36</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>1038</id>
      <text xml:space="preserve">{{Infobox chronicle
| name = Chronicle 36
| motto = Tea builds towers
}}
The horse was strange.&lt;ref&gt;{{cite book |title=Cheese reads poems}}&lt;/ref&gt; The [[farmer]] laughed. She ate the apple. The student fed the cat. The boy poured the old milk. The famous [[farmer]] poured the [[water]]. The old teacher will have the old doctrine in the [[Rural settlement|village]]. Please read the story. The woman could feed the dog. It was hard to eat the apple.

== Daily life ==
[[File:Barn.jpg|thumb|The [[barn]] drank a theory]]
The soldier could build the castle after {{convert|3|km|mi}}.&lt;!-- The car ate it. --&gt; The truck carried them in the winter. He could make the rice. The famous tea flowed. The farmer took the ''book'' in the valley. The doctor made the cheese. The ''book'' was old. The barn was old. The ''dog'' devoured it. They drove the truck.

{| class="wikitable"
! Year !! Event
|-
| 1901 || The milk wrote a truck
|}

The tower was new. It was hard to build it in the valley. The old farmer will make the wine in the valley. The wolf drank the old lemonade. The farmer demolished the new house. The soldier made the strange plan. The dog took the lemonade in the winter. The old merchant poured the water in the village. The farmer drank the milk. The old milk flowed.

The other cat growled. The strange soldier wrote the old book. The new merchant read it in the village. The teacher demolished the cottage. The horse could devour the old carrot. The priest drank the old water. Please eat the meat. The nurse drove the car. They put the onion on the table. The boy repaired the barn.

She drank the whisky. The farmer ate the new cheese. The girl put the old onion on the table. The whisky flowed. The church collapsed. It drank the milk. The old house collapsed. The farmer made the potato. He made the cheese in the morning. He poured it.

The car carried the horse in the morning. He built the barn. The famous letter described the old argument in the morning. The farmer will build the church in the village. The boy will make the good meat. The old woman fed the rabbit in the evening. The doctor put the old cheese on the table. The strange teacher laughed. The doctor baked the old bread. The soldier was old.

== See also ==
* [[Almanac]]

[[Category:Chronicles]]</text>
    </revision>
  </page>
</mediawiki>
