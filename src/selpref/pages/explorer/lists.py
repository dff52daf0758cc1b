"""The explorer's classes, constructions and errors, as plain lists."""

from collections import Counter, defaultdict
from pathlib import Path

import pandas as pd

from selpref.indexing.frames import notation, training_frames
from selpref.io.manifests import Manifest
from selpref.io.tables import read_table


def class_lists(classes: Path) -> list[list]:
    """[number, words] of each, with the most frequent words first."""
    words = read_table(classes).groupby("class", sort=False)["word"]
    return [[int(number), list(own)] for number, own in words]


def construction_lists(latin: Manifest) -> list[list]:
    """[number, frames] of each, the largest first. A frame is [verb, slots, times]."""
    written = notation(training_frames(latin.file("frames")))
    table = read_table(latin.file("constructions"))
    members: dict[int, Counter[str]] = defaultdict(Counter)
    for number, frame in zip(table["construction"], table["frame"].map(written), strict=True):
        members[number][frame] += 1
    return [
        [number, [[*frame.split(" + ", 1), times] for frame, times in own.most_common()]]
        for number, own in sorted(members.items(), key=lambda item: -item[1].total())
    ]


def error_lists(verbs: pd.DataFrame, probabilities: pd.Series, threshold: float) -> list[list]:
    """The test verbs that a detector gets wrong, its surest mistakes first.

    Each is [lemma, whether it is a metaphor, probability, test set, its sentence in three parts].
    """
    verbs = verbs.assign(probability=probabilities, margin=(probabilities - threshold).abs())
    wrong = verbs[verbs["split"].eq("test") & (verbs["metaphor"] != (probabilities >= threshold))]
    return [
        [
            row.verb,
            row.metaphor,
            round(row.probability, 2),
            row.test_set,
            _around(row.words, row.token),
        ]
        for row in wrong.sort_values("margin", ascending=False, kind="stable").itertuples()
    ]


def _around(words: list[str], token: int) -> list[str]:
    return [" ".join([*words[:token], ""]), words[token], " ".join(["", *words[token + 1 :]])]
