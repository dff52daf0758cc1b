import pandas as pd

from selpref.studies.metaphor.datasets import distinct_pairs
from selpref.studies.metaphor.items import find_items, list_verbs
from selpref.studies.metaphor.vuamc import Sentence, Token


def test_verbs_take_their_nearest_arguments():
    tags = ["N", "N", "VVD", "N", "VVD", "N", "VVG", "VVG", "N", "N"]
    sentence = Sentence("t", "1", [Token("w", tag, at == 2) for at, tag in enumerate(tags)])
    arcs = pd.DataFrame(
        [
            ("subject", "eat", "far", "NN", 2, 0),
            ("subject", "eat", "she", "PRP", 2, 1),
            ("object", "eat", "nan", "NN", 2, 3),
            ("object", "see", "after", "NN", 4, 5),
            ("object", "see", "that", "WDT", 4, 3),
            ("subject", "run", "dog", "NN", 7, 5),
            ("subject", "noun", "dog", "NN", 8, 9),  # a verb to the parser alone
        ],
        columns=["relation", "verb", "noun", "noun_tag", "verb_token", "noun_token"],
    ).assign(text=0)
    items = find_items(list_verbs([sentence]), arcs)
    shown = [
        "dataset",
        "subject",
        "verb",
        "object",
        "subject_pronoun",
        "object_pronoun",
        "metaphor",
    ]
    assert items[shown].fillna("").to_numpy().tolist() == [
        ["both", "she", "eat", "nan", True, False, True],
        ["object", "", "see", "that", False, True, False],
        ["subject", "dog", "run", "", False, False, False],
    ]
    assert distinct_pairs(pd.concat([items, items])).to_numpy().tolist() == [
        ["object", "eat", "nan"],
        ["object", "see", "that"],
        ["subject", "eat", "she"],
        ["subject", "run", "dog"],
    ]
