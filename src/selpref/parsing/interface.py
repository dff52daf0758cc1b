"""What both parsing engines take and give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

# Running text, or the words of a sentence that is already tokenised.
Text = str | list[str]
Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Parse:
    """The tokens of several texts, end to end."""

    starts: Indices  # each text's first token, and last the number of tokens
    words: pd.Categorical
    offsets: Indices  # in characters, from the start of the token's text
    tags: pd.Categorical
    labels: pd.Categorical
    heads: Indices
    lemmas: Callable[[Indices], list[str]]  # on demand, since few tokens need one


class Parser(Protocol):
    name: str

    def parse(self, texts: Sequence[Text]) -> Parse: ...
