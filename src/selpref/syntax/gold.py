"""Trees that a treebank supplies, in the form of a parser's."""

from typing import Any

import numpy as np

from selpref.syntax.trees import Parse

Tree = list[tuple[str, str, str, str, int]]  # each word's lemma, tag, part of speech, label, head


def parse_of_trees(sentences: list[str], trees: list[Tree], strings: Any) -> Parse:
    """`sentences` have one space between words."""
    words = [word for sentence in sentences for word in sentence.split(" ")]
    lemmas, tags, classes, labels, heads = zip(
        *(row for tree in trees for row in tree), strict=True
    )
    spelt = {
        "ORTH": words,
        "LOWER": map(str.lower, words),
        "LEMMA": lemmas,
        "TAG": tags,
        "POS": classes,
        "DEP": labels,
    }
    tokens = {
        name: np.fromiter(map(strings.add, column), np.uint64) for name, column in spelt.items()
    }
    lengths = np.fromiter(map(len, words), np.uint64)
    tokens |= {
        "LENGTH": lengths,
        "SPACY": np.ones_like(lengths),
        "IS_SPACE": np.zeros_like(lengths),
    }
    starts = np.cumsum([0, *map(len, trees)])
    absolute = np.array(heads) + np.repeat(starts[:-1], np.diff(starts))
    return Parse(strings, starts, absolute, tokens, tokens["LEMMA"].__getitem__)
