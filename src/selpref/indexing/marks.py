"""Sentences with their words marked: the two of a hit, or the one that `detect` has judged."""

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


def around_words(words: pd.DataFrame) -> Iterator[tuple[str, str, str]]:
    """Of each of `detect`'s rows: what comes before the word, the word, and the rest."""
    for sentence, word, at in words[["sentence", "word", "offset"]].itertuples(index=False):
        yield sentence[:at], word, sentence[at + len(word) :]


def shortened(before: str, after: str, reach: int) -> tuple[str, str]:
    """The two ends of a sentence, cut at whole words to `reach` characters each."""
    return (
        before if len(before) <= reach else "… " + before[-reach:].partition(" ")[2],
        after if len(after) <= reach else after[:reach].rsplit(" ", 1)[0] + " …",
    )
