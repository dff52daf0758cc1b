"""What both parsing engines take and give."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from selpref.core.arrays import Numbers

# Running text, or the words of a sentence that is already tokenised.
Text = str | list[str]
Indices = Numbers  # of tokens
# By spaCy's names for attributes, with strings as their hashes.
Columns = dict[str, NDArray[np.uint64]]
COLUMNS = ["ORTH", "LOWER", "LENGTH", "SPACY", "IS_SPACE", "TAG", "POS", "DEP"]


@dataclass(frozen=True)
class Parse:
    """The tokens of several texts, end to end."""

    strings: Any  # spaCy's StringStore, from hash to string and back
    starts: Indices  # each text's first token, and last the number of tokens
    heads: Indices
    tokens: Columns  # at least COLUMNS
    lemmas: Callable[[Indices], NDArray[np.uint64]]  # on demand, since few tokens need one

    def is_any(self, column: str, values: Iterable[str]) -> NDArray[np.bool_]:
        return np.isin(self.tokens[column], np.array([self.strings[v] for v in values], np.uint64))

    def spell(self, hashes: NDArray[np.uint64]) -> pd.Series:
        codes, distinct = pd.factorize(hashes)
        spelt = pd.array([self.strings[key] for key in distinct.tolist()], "str")
        return pd.Series(spelt.take(codes))

    def texts_of(self, tokens: Indices) -> Indices:
        return np.searchsorted(self.starts, tokens, side="right") - 1

    def offsets(self, tokens: Indices) -> Indices:
        """Where tokens begin in their texts, in characters."""
        widths = (self.tokens["LENGTH"] + self.tokens["SPACY"]).astype(np.int64)
        before = np.cumsum(widths) - widths
        return before[tokens] - before[self.starts[self.texts_of(tokens)]]


class Parser(Protocol):
    name: str
    strings: Any

    def parse(self, texts: Sequence[Text]) -> Parse: ...
