"""Which sentences an earlier work already holds, whatever its spelling and tokenisation."""

import re

RUN = 6  # words
# Editions differ in these letters, and treebanks in where they put a split-off enclitic.
_LETTERS = str.maketrans("vj", "ui")
_IGNORED = re.compile(r"[\W\d_]|(que|ue|ne)$")


def word_runs(sentence: list[str]) -> set[int]:
    """A hash of each run of six words."""
    forms = (_IGNORED.sub("", word.lower().translate(_LETTERS)) for word in sentence)
    words = tuple(filter(None, forms))
    return {hash(words[start : start + RUN]) for start in range(len(words) - RUN + 1)}


def is_repeated(runs: set[int], earlier: set[int]) -> bool:
    """Whether at least half of a sentence's runs are among the earlier ones."""
    return 2 * len(runs & earlier) >= len(runs) > 0
