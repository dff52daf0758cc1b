# Every setting, with the papers' values as defaults. A study overlays this file:
# see config/README.md. A "source" is a name from config/sources.yaml.

study: demo  # demo, sample, paper, or the path of your own study file
seed: 0
mirror: null  # a folder of <source>/<file>, tried before the network; default $SELPREF_MIRROR
contact: null  # your e-mail address or URL, sent in the User-Agent; Wikimedia asks for one

notes: []  # sentences that head the report, such as how the study differs from the paper

# What the study does. A part brings along those that it builds on: see config/README.md.
parts: [counts, models, metaphor, plausibility, detection, novelty, latin]

corpus:
  inputs: [enwiki-20160113]  # sources, files, folders or globs
  encoding: utf-8  # of those files
  format: null  # that of every file, where its content and name leave it open; docs/formats.md
  text_column: text  # the column, field or XML element that holds a record's text
  shard_mb: 64  # roughly the text that one parsing job gets

parser:
  language: null  # such as de, fr or es; null is the pipeline's, or else English
  pipeline: null  # a source, an installed spaCy pipeline or its folder; null is the language's
  engine: auto  # auto: the array engine where it knows the pipeline; spacy: spaCy itself
  precision: float32  # bfloat16 is faster on CPUs that have it, and changes a few pairs
  # Fine tags, or universal parts of speech.
  verb_tags: [VB, VBD, VBG, VBN, VBP, VBZ, VERB, VAFIN, VAINF, VAPP]
  # Each relation's dependency labels: spaCy's English, UD's and German; null drops one. One whose
  # heads are no verbs names them too, as in adjective: {heads: [NOUN], labels: [amod]}
  relations:
    subject: [nsubj, sb]
    object: [dobj, obj, oa]
    passive_subject: [nsubjpass, "nsubj:pass"]
    dative: [dative, iobj, da]
  prepositions: true  # count their objects too, each in a relation such as prep_with
  lemmas: {}  # your corrections, from a word or a lemma to the right lemma, as in {data: datum}

# What is counted: full, or the metaphor paper's single arcs; docs/arguments.md. The tables of that
# paper have single arcs either way.
arguments: full

grammar:  # a part that scores both kinds against treebanks with enhanced dependencies
  treebanks: [ud-english-ewt/en_ewt-ud-dev.conllu, ud-english-ewt/en_ewt-ud-test.conllu]
  resamples: 1000  # for the bootstrap intervals

vectors:
  input: glove-840b  # a source, a GloVe or word2vec text file, or a spaCy pipeline
  clustered: 400000  # k-means sees this many vectors, the most frequent first

classes:
  k: [80, 160, 320, 640, 1280, 2560, 5120]
  replace: both  # the words that give way to their class: both, verbs or nouns

kmeans:
  engine: auto  # auto: selpref's own; sklearn: scikit-learn's KMeans, as in the paper
  restarts: 10
  iterations: 500

brown:
  input: brown-rcv1-64m  # a source, or a paths file with {k} in its name; null induces classes
  words: 100000  # when inducing: the most frequent words get a class
  passes: 20  # when inducing: the most passes over those words

network:
  hidden: 600
  dropout: 0.5
  batch: 2000
  epochs: 200
  learning_rate: 0.001
  held_out: 0.01  # the share of pair types that is kept back to measure the loss

device: auto  # for k-means, the network and the fine-tuned detectors: auto, cpu or cuda

metaphor:
  input: vuamc  # a source, or a file in VUAMC's TEI format
  folds: 10
  c: 1.0  # inverse strength of the L2 penalty
  seeds: 5  # so many assignments to folds, shuffles of the arguments and samples of each size
  kmeans_seeds: 3  # so many runs of k-means, the study's own included, enter the verdicts
  # F1 is also measured on samples of so many words, where the corpus has more.
  sizes: [100000, 300000, 1000000, 3000000, 10000000, 100000000]
  resamples: 1000  # for the bootstrap intervals
  light_verbs: [have, make, take, put]

models:  # beyond the paper; docs/models.md. Chosen on the development verbs
  frames: 100000  # the clauses from which English constructions are learnt
  reading:  # of McGillivray's paper, for those; latin.reading explains each setting
    {threshold: 1, semantics: per_slot, unlisted_verbs: match, unlisted_fillers: match,
     order: corpus, synonym_weight: frame, noun_score: sum}
  sharpness: 10  # the power of the cosine in similarity smoothing
  contrastive:
    hidden: 384
    width: 96
    batch: 512
    steps: 6000
    learning_rate: 0.003
    damping: 0.75  # a pair is drawn by this power of its count
    prior: 10000  # the network's weight beside a verb's counts, in pairs
    rarity: 0.55  # the share of the noun's own log probability that is taken out
    cosine: 2  # the weight of the cosine of verb and noun
    familiarity: 0.1  # the weight of the verb's log count
  # A folder, or NAME@REVISION at Hugging Face. null drops the models language-model and blended.
  language_model: HuggingFaceTB/SmolLM2-135M@93efa2f097d58c2a74874c7e644dbc9b0cee75a2
  language_share: 0.7  # its weight in blended, beside contrastive
  added: {}  # models of your own, as in mine: {file: mine.py, settings: {}}; docs/architecture.md

plausibility:  # docs/models.md
  # Each is a source/file or your own file of rated pairs; null drops one. With `strata`, each
  # verb's rows fall into so many equal groups, in their order, and are also judged within those.
  ratings:
    sp10k-object: {input: sp10k/dobj_annotation.txt, relation: object, strata: 2}
    sp10k-subject: {input: sp10k/nsubj_annotation.txt, relation: subject, strata: 2}
    keller-lapata: {input: keller-lapata/dobj_keller.txt, relation: object}
  held_out: ud-english-ewt  # text from outside the corpus, for pseudo-disambiguation
  rivals: 3  # on each side of a noun, in order of frequency
  curve: [1000000, 2500000, 5000000, 10000000, 20000000, 40000000]  # words
  clauses: 100000  # the classes' coherence is measured on the nouns of so many
  resamples: 1000  # for the bootstrap intervals

detection:  # docs/detection.md
  detectors: [quick, light]  # contextual is better than both, and trains for long
  standard: []  # those to train once more, by the shared task's own protocol
  reproducible: false  # true trains on one core, and gives the same result with any number
  shared_task: vua-shared-task
  development:  # training texts that are kept back to choose thresholds; some of each genre
    [as6-fragment02, crs-fragment01, kbh-fragment02, kbw-fragment11, kcf-fragment14,
     cb5-fragment02, cdb-fragment04, a1h-fragment06, a3c-fragment05, a8n-fragment19,
     ahf-fragment24]
  test_sets:  # scored without retraining: a source, or a CSV of your own; null drops one
    moh-x: moh-x
    trofi: trofi
  concreteness: concreteness
  seeds: 1  # of the quick detector
  resamples: 1000  # for the bootstrap intervals
  light:
    dimensions: 768  # to which the vectors of a verb's context are reduced
    sharpness: 3  # how quickly a verb's influence falls with the cosine of two lemmas
    penalty: 1.5
  quick:
    # A folder, or NAME@REVISION at Hugging Face.
    encoder: sentence-transformers/all-MiniLM-L12-v2@a50ef00143b4d5391434df20ae11632588ac25be
    frozen_layers: 4  # the lowest, which do not learn
    batch_words: 600
    epochs: 3
    learning_rate: 0.0002
  contextual:
    encoder: FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b
    frozen_layers: 4
    batch_words: 600
    epochs: 2
    learning_rate: 0.00006
    quick_share: 0.35  # of its judgement, which comes from the quick detector

novelty:  # docs/novelty.md
  input: novelty-dodinh  # scores for the words of metaphor.input
  thresholds: [0.5, 0.3]  # from which a metaphor is novel; those after the first are checks
  folds: 5
  resamples: 1000  # for the bootstrap intervals
  light: {dimensions: 768, sharpness: 3, penalty: 1.5}  # a predictor, with detection.light's keys
  # A further predictor reads its vectors, and models.language_model's surprisal; null drops it.
  encoder: FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b

explorer:
  verbs: 10000  # the most frequent ones get a page
  nouns: 5000

latin:  # McGillivray (2010); docs/latin.md explains each setting
  language: latin  # or english
  works:  # each a source, a source/file, your own file, folder or glob, or corpus (the parses)
    training: [ldt-1.5, ittb-forma/001-004_SN_forma.conll]  # the paper's
    extra:  # more training, for the models marked +all
      - proiel/caes-gal.conll
      - proiel/cic-att.conll
      - proiel/latin-nt.conll
      - proiel/pal-agr.conll
      - proiel/per-aeth.conll
    development:
      - ud-latin-circse  # Seneca's tragedies, Tacitus' Germania
      - ud-latin-ittb  # Summa contra Gentiles
      - ittb-forma/005_SCG_forma.conll  # the same work
    test:
      - ldt-2.1/phi0975.phi001.perseus-lat1.tb.xml  # Phaedrus
      - ldt-2.1/phi1221.phi007.perseus-lat1.tb.xml  # Res Gestae
      - ldt-2.1/phi1348.abo012.perseus-lat1.tb.xml  # Suetonius
      - ldt-2.1/phi1351.phi005.perseus-lat1.tb.xml  # Tacitus' Histories
      - proiel/cic-off.conll  # De officiis
      - ittb-forma/007_ST1_forma.conll  # Summa Theologiae
  reading:  # what the paper leaves open; latin_readings.csv varies each
    threshold: 1  # what n_k P(F|k) must reach for a frame to join a construction
    semantics: per_slot  # a semantic score for each slot, or one that is pooled
    unlisted_verbs: match  # a verb outside WordNet matches itself, or scores zero
    unlisted_fillers: match  # so does a filler
    order: corpus  # of the frames; or shuffled
    synonym_weight: frame  # shared synsets over those of the frame's verb, or of the asked verb
    noun_score: sum  # of the profile over a noun's properties; overlap: their mean; lemma: its own
  smoothing:  # chosen on the development works
    prior: 300  # the weight of all verbs' classes against one slot's, in fillers
    dimensions: 25  # of the space in which nouns have neighbours
  evaluation:
    rivals: 5  # on each side of a filler, in order of frequency
    resamples: 1000  # for the bootstrap intervals, and draws of the paper's 26 pairs
    concordance: forma  # results are given with and without this noun
    models: []  # further ones that learn from counts alone, such as those of models.added
  examples:  # the paper's Tables 1, 2 and 3
    constructions: introduco
    properties: [ascendo, "A_(de)Obj[abl]"]
    nouns: [dico, "A_Obj[acc]"]
