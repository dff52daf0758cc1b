# Every rule in a few minutes, on data written for the project.
notes:
  - >-
    These are no findings. The demo's text was written for the project, with preferences planted
    in it, and its metaphors are model-labelled.
parts: [grammar, metaphor, plausibility, detection, novelty, latin]
corpus:
  inputs: [demo-corpus]
parser:
  pipeline: en_core_web_md
grammar:
  treebanks: [demo-treebank]
  resamples: 200
vectors:
  input: en_core_web_md
  clustered: 20000
classes:
  k: [20, 40]
kmeans:
  restarts: 2
brown:
  input: null
network:
  batch: 64
  epochs: 30
  held_out: 0.1
metaphor:
  input: demo-metaphors
  seeds: 2
  kmeans_seeds: 2
  sizes: [1000, 4000]
  resamples: 200
models:
  contrastive: {hidden: 64, width: 16, batch: 128, steps: 200, prior: 30}
  language_model: demo-network
plausibility:
  ratings:
    sp10k-object: null
    sp10k-subject: null
    keller-lapata: null
    demo-object: {input: demo-ratings, relation: object}
  held_out: demo-held-out
  curve: [1000, 5000, 25000]
  resamples: 200
detection:
  shared_task: demo-shared-task
  development: [demo-fragment01, demo-fragment02]
  test_sets: {moh-x: null, trofi: null, demo-sentences: demo-sentences}
  concreteness: demo-concreteness
  detectors: [light, quick]
  standard: [light]
  reproducible: true
  resamples: 200
  light: {dimensions: 32, penalty: 0.3}
  quick: {encoder: demo-network, batch_words: 64, epochs: 8, learning_rate: 0.002}
  contextual: {encoder: demo-network, batch_words: 64, epochs: 8, learning_rate: 0.002}
novelty:
  input: demo-novelty
  encoder: demo-network
  folds: 2
  resamples: 200
  light: {dimensions: 32, penalty: 0.3}
latin:
  works:
    training: [demo-latin/training.conll]
    extra: [demo-latin/extra.conll]
    development: [demo-latin/development.conllu]
    test: [demo-latin/test.xml]
  evaluation:
    resamples: 200
