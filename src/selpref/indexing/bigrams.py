"""How often each word follows another, for inducing Brown classes."""

import numpy as np
import pandas as pd

from selpref.syntax.trees import Hashes, Trees

BOUNDARY = np.uint64(0)  # in a stream of words, the end of a passage


def word_stream(trees: Trees) -> Hashes:
    """The lower-cased words, with a BOUNDARY after each text."""
    words = np.insert(trees.tokens["LOWER"], trees.starts[1:], BOUNDARY)
    return words[np.insert(trees.tokens["IS_SPACE"], trees.starts[1:], 0) == 0]


def count_bigrams(stream: Hashes, trees: Trees) -> pd.DataFrame:
    codes, hashes = pd.factorize(stream)
    inside = (stream[:-1] != BOUNDARY) & (stream[1:] != BOUNDARY)
    keys, counts = np.unique((codes[:-1] << 32 | codes[1:])[inside], return_counts=True)
    words = trees.spell(hashes).array
    left, right = words.take(keys >> 32), words.take(keys & 0xFFFFFFFF)
    return pd.DataFrame({"left": left, "right": right, "count": counts})
