# The preferences planted in the demo's text. Nouns and verbs are listed most frequent first.

classes:
  people: [farmer, teacher, woman, doctor, boy, girl, sailor, soldier, student, priest, merchant, nurse]
  animals: [dog, horse, cat, cow, goat, wolf, rabbit, pig, fox, donkey]
  foods: [bread, apple, cheese, meat, cake, potato, rice, sausage, carrot, banana, onion, pie]
  liquids: [water, milk, wine, tea, beer, coffee, juice, cider, lemonade, whisky]
  texts: [book, letter, poem, story, article, novel, essay, newspaper, diary, pamphlet]
  vehicles: [car, truck, bus, van, wagon, tractor, taxi, jeep, carriage, ambulance]
  buildings: [house, church, tower, barn, castle, cottage, palace, temple, hotel, cabin]
  ideas: [idea, theory, plan, argument, proposal, opinion, belief, policy, principle, doctrine]

# The classes that each verb takes. A verb without `object` is intransitive.
verbs:
  eat: {past: ate, subject: [people, animals], object: [foods]}
  drink: {past: drank, subject: [people, animals], object: [liquids]}
  have: {past: had, subject: [people], object: [ideas, vehicles, buildings, animals, texts, foods]}
  read: {past: read, subject: [people], object: [texts]}
  make: {past: made, subject: [people], object: [foods, liquids, ideas, vehicles]}
  build: {past: built, subject: [people], object: [buildings]}
  take: {past: took, subject: [people, animals], object: [foods, liquids, texts, vehicles]}
  drive: {past: drove, subject: [people], object: [vehicles]}
  write: {past: wrote, subject: [people], object: [texts]}
  sleep: {past: slept, subject: [people, animals]}
  put: {past: put, subject: [people], object: [foods, liquids, texts]}
  feed: {past: fed, subject: [people], object: [animals]}
  reject: {past: rejected, subject: [people], object: [ideas]}
  pour: {past: poured, subject: [people], object: [liquids]}
  flow: {past: flowed, subject: [liquids]}
  bake: {past: baked, subject: [people], object: [foods]}
  collapse: {past: collapsed, subject: [buildings]}
  carry: {past: carried, subject: [vehicles], object: [people, animals, foods]}
  describe: {past: described, subject: [texts, people], object: [ideas, buildings]}
  laugh: {past: laughed, subject: [people]}
  devour: {past: devoured, subject: [animals], object: [foods]}
  demolish: {past: demolished, subject: [people], object: [buildings]}
  crash: {past: crashed, subject: [vehicles]}
  repair: {past: repaired, subject: [people], object: [vehicles, buildings]}
  growl: {past: growled, subject: [animals]}
  evaporate: {past: evaporated, subject: [liquids]}

# Plausible pairs that the corpus never has. Only a model that generalises can accept them.
unseen:
  - {relation: object, verb: eat, noun: cake}
  - {relation: object, verb: drink, noun: beer}
  - {relation: object, verb: read, noun: poem}
  - {relation: object, verb: drive, noun: van}
  - {relation: object, verb: build, noun: tower}
  - {relation: subject, verb: sleep, noun: cat}
  - {relation: subject, verb: flow, noun: wine}
