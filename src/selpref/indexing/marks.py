"""Sentences of the corpus, with their two words marked."""

from collections.abc import Iterator

import pandas as pd

OFFSETS = ["verb_start", "verb_end", "noun_start", "noun_end"]  # within the sentence


def stretches(lines: pd.DataFrame) -> Iterator[tuple[str, str, str, str, str]]:
    """Of each sentence: what comes before, a word, what lies between, a word, and the rest."""
    for sentence, *edges in zip(
        *(lines[name].tolist() for name in ["sentence", *OFFSETS]), strict=True
    ):
        a, b, c, d = sorted(edges)
        yield sentence[:a], sentence[a:b], sentence[b:c], sentence[c:d], sentence[d:]


def marked(lines: pd.DataFrame) -> pd.Series:
    return pd.Series(
        ["{}[[{}]]{}[[{}]]{}".format(*own) for own in stretches(lines)], lines.index, "str"
    )
