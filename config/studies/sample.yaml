# Real results on a laptop.
notes:
  - The corpus is 40 million words of the Wikipedia of 2018; the paper has 1.6 billion of 2016.
  - The parser is spaCy 3.8's en_core_web_sm; the paper used the spaCy of 2016.
  - The vectors are those of en_core_web_lg; the paper has GloVe 840B.
  - k-means clusters 50,000 vectors with 3 restarts; the paper 400,000 with 10.
  - >-
    Brown classes are induced from the corpus by the exchange algorithm, for 50,000 words; the
    paper took those that Derczynski et al. (2015) merged from newswire.
  - The network trains for 30 epochs; the paper's for 200.
parts: [grammar, metaphor, plausibility, detection, novelty, latin]
corpus:
  inputs: [enwiki-sample]
  shard_mb: 32
parser:
  relations:
    adjective: {heads: [NOUN], labels: [amod]}
vectors:
  input: en_core_web_lg
  clustered: 50000
kmeans:
  restarts: 3
brown:
  input: null
  words: 50000
network:
  epochs: 30
metaphor:
  kmeans_seeds: 5
plausibility:
  ratings:
    sp10k-adjective: {input: sp10k/amod_annotation.txt, relation: adjective, strata: 2}
    keller-lapata-adjective: {input: keller-lapata/amod_keller.txt, relation: adjective}
