# The figures of Haagsma & Bjerva (2016), as printed. None of them is selpref's.
corpus: {verbs: 40622, verbs with an argument: 23069}  # section 3.5
items: {subject: 13466, object: 3913, both: 5539}  # section 3.5
light_verbs_predicted: 85-90  # section 5: the percentage of such triples called metaphor

features: [BL, CP, LP, P-LP, SPS, SA, All]
by_weighting:
  none:  # Table 1
    subject: [23.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.3]
    object: [50.8, 0.0, 3.2, 1.4, 0.0, 0.0, 2.4]
    both: [53.4, 0.0, 18.1, 0.7, 0.0, 2.3, 32.1]
  balanced:  # Table 2
    subject: [23.0, 24.5, 24.5, 23.2, 20.9, 26.4, 33.6]
    object: [50.8, 53.4, 45.6, 49.2, 49.0, 51.2, 47.6]
    both: [53.4, 54.2, 44.3, 50.0, 50.5, 53.8, 57.8]

k: [80, 160, 320, 640, 1280, 2560, 5120]
by_clustering:
  brown:  # Table 3
    subject: [26.3, 28.8, 27.9, 25.9, 26.3, 26.6, 25.3]
    object: [48.7, 47.7, 45.3, 46.9, 44.7, 44.6, 46.2]
    both: [52.7, 52.8, 53.7, 54.3, 53.5, 54.3, 54.5]
  kmeans:  # Table 4
    subject: [24.2, 23.5, 30.7, 28.6, 24.4, 23.6, 22.9]
    object: [40.4, 44.8, 45.8, 44.2, 48.9, 48.8, 49.8]
    both: [49.8, 48.2, 50.4, 49.2, 47.6, 50.4, 49.5]
