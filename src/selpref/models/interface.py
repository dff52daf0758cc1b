"""What every preference model offers, so that any model meets any evaluation."""

from typing import Protocol

import pandas as pd

PAIR = ["relation", "verb", "noun"]


class PreferenceModel(Protocol):
    @property
    def plausibility(self) -> str:
        """The column of `score` that ranks a verb's nouns, the higher the better."""

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """One row for each (relation, verb, noun), on the same index; one column a measure.

        A measure is NaN where the model knows nothing, as for a verb that it never saw.
        """
