"""Erk (2007): a noun fits a slot as far as it resembles the nouns that were seen there."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from pydantic import PositiveFloat

from selpref.config.section import Section
from selpref.core.columns import SLOT
from selpref.lexicon.vectors.table import Vectors, unit_vectors
from selpref.models.interface import Evidence, Model


@dataclass(frozen=True)
class SimilarityModel(Model):
    """S(n) is the sum over seen nouns m of sim(n, m) wt(m), as in Erk's equation 1.

    Here wt(m) is m's share of the damped counts, and sim a power of the vectors' cosine.
    """

    counts: pd.DataFrame
    vectors: Vectors
    sharpness: float
    plausibility = "similarity"

    class Settings(Section):
        sharpness: PositiveFloat

    @classmethod
    def fit(cls, evidence: Evidence, settings: Settings) -> Self:
        return cls(evidence.counts, evidence.vectors, settings.sharpness)

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        counts = self.counts[self.counts["verb"].isin(pairs["verb"].unique())]
        seen, nouns = pd.factorize(counts["noun"])
        table, asked_table = (
            unit_vectors(self.vectors, nouns),
            unit_vectors(self.vectors, pairs["noun"]),
        )
        weights = (
            np.sqrt(counts["count"].to_numpy(np.float32)) * np.asarray(table.any(axis=1))[seen]
        )
        fillers = counts.groupby(SLOT).indices
        scores = np.full(len(pairs), np.nan)
        for slot, rows in pairs.groupby(SLOT).indices.items():
            own = fillers.get(slot, [])
            if weights[own].any():
                known = table[seen[own]]
                for some in np.array_split(rows, 1 + len(rows) * len(own) // 2**24):
                    similarities = (asked_table[some] @ known.T).clip(min=0) ** self.sharpness
                    scores[some] = similarities @ weights[own] / weights[own].sum()
        scores[~asked_table.any(axis=1)] = np.nan
        return pd.DataFrame({self.plausibility: scores}, pairs.index)
