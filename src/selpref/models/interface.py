"""What every preference model offers, so that any model meets any evaluation."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

import pandas as pd

from selpref.core.columns import PAIR
from selpref.io.tables import read_table

RELATIONS = ["subject", "object"]  # the metaphor paper's, which every model knows


class PreferenceModel(Protocol):
    @property
    def plausibility(self) -> str:
        """The column of `score` that ranks a verb's nouns, the higher the better."""

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """One row for each (relation, verb, noun), on the same index; one column a measure.

        A measure is NaN where the model knows nothing, as for a verb that it never saw.
        """


def read_counts(path: Path, relations: Iterable[str]) -> pd.DataFrame:
    """The counts of some relations, with their words as categoricals."""
    return read_table(path, categories=tuple(PAIR), where=[("relation", "in", list(relations))])
