# Every rule in a few minutes, on data written for the project.
notes:
  - >-
    These are no findings. The demo's text was written for the project, with preferences planted
    in it, and its metaphors are model-labelled.
corpus:
  inputs: [demo-corpus]
parser:
  pipeline: en_core_web_md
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
  resamples: 200
latin:
  works:
    training: [demo-latin/training.conll]
    extra: [demo-latin/extra.conll]
    development: [demo-latin/development.conllu]
    test: [demo-latin/test.xml]
  evaluation:
    resamples: 200
