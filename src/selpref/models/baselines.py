"""Scorers that ignore the verb. A model of preferences has to do better than these."""

import numpy as np
import pandas as pd

from selpref.array_types import Floats
from selpref.models.ranking import Ranking, listed_nouns


def noun_counts(frames: pd.DataFrame, nouns: pd.Index) -> Floats:
    """How often each noun is a filler, of any slot of any verb."""
    counts = listed_nouns(frames, nouns)["noun"].value_counts()
    return counts.reindex(nouns, fill_value=0).to_numpy(float)


def uniform(nouns: pd.Index) -> Ranking:
    return Ranking(nouns, lambda asked: np.ones((len(asked), len(nouns))))


def frequency(frames: pd.DataFrame, nouns: pd.Index) -> Ranking:
    counts = noun_counts(frames, nouns)
    return Ranking(nouns, lambda asked: np.tile(counts, (len(asked), 1)))
