"""The figures that McGillivray (2010) prints, with her lemmas spelt as `normalise` spells them."""

SUMMARY = {
    "frames": 15509,
    "constructions": 7105,
    "filler_lemmas": 2408,
    "filler_lemmas_outside_wordnet": 782,
    "percent_filler_lemmas_outside_wordnet": 32.48,
    "percent_fillers_not_common_nouns": 33.33,  # "a third"
    "wordnet_nouns": 4724,
    "wordnet_properties": 6608,
    "entropy_uniform": 12.2,
    "entropy_least": 6.9,
    "entropy_greatest": 11.3,
    "table3_nouns_in_top_15": 15,
    "table3_median_rank": 8,
    "papers_example_in_training": 0,
    "introduco_frames": 9,
    "introduco_constructions": 5,
}

# Section 4: verbs drawn, from the bands of frequency between these exclusive bounds.
BANDS = [(19, 51, float("inf")), (7, 11, 50)]
PAIRS = sum(verbs for verbs, _, _ in BANDS)
SUCCESSES = {"mean": 22, "median": 25, "quartile": 19}
EXAMPLE = ("dico", "A_Obj[acc]", "sententia")  # the one pair of that test which it names

# Constructions 2 and 5 are printed alike.
_TWICE = [
    "induco + A_Obj[acc]{forma}",
    "immitto + A_Obj[acc]{PR}, Obj[dat]{antrum}",
    "introduco + A_Obj[acc]{NP}",
]
CONSTRUCTIONS = {
    "introduco": [
        [
            "induco + P_Sb[acc]{forma}",
            "introduco + P_Sb{PR}",
            "introduco + P_Sb{forma}",
            "addo + P_Sb{praesidium}",
        ],
        _TWICE,
        [
            "introduco + A_(in)Obj[acc]{finis}, Obj[acc]{copia}, Sb{NP}",
            "induco + A_(in)Obj[acc]{effectus}, Obj[acc]{forma}",
        ],
        ["introduco + A_Obj[acc]{forma}", "induco + A_Obj[acc]{perfectio}, Sb[nom]{PR}"],
        _TWICE,
    ]
}

# Each probability, with the words that have it.
PROPERTIES = {
    ("ascendo", "A_(de)Obj[abl]"): {
        0.0089: "actio actus pars",
        0.0088: "en:object en:physical_object en:instrumentality en:instrumentation en:location "
        "populus plaga regio aruum orbis en:external_body_part nympha latex lympha intercapedo "
        "orificium",
    }
}
NOUNS = {
    ("dico", "A_Obj[acc]"): {
        0.0029: "pars",
        0.0026: "locus",
        0.0023: "forma ratio",
        0.0022: "respectus caput",
        0.0021: "anima",
        0.0020: "animus figura spiritus causa",
        0.0019: "corpus sententia finitio species",
    }
}
