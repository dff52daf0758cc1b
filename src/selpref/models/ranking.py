"""Models that score all nouns of an inventory at once, for a verb's slot."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array, diags_array

from selpref.core.arrays import Floats
from selpref.core.columns import SLOT

PREFERENCE = "preference"
BLOCK = 500  # slots at a time, each a dense row over all nouns


@dataclass(frozen=True)
class Ranking:
    nouns: pd.Index
    # For each row of (relation, verb), a score for each noun; NaN if the model knows nothing.
    rate: Callable[[pd.DataFrame], Floats]

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        slots, rows = distinct_slots(pairs)
        columns = self.nouns.get_indexer(pairs["noun"])
        scores = np.full(len(pairs), np.nan)
        for first in range(0, len(slots), BLOCK):
            own = np.flatnonzero((rows // BLOCK == first // BLOCK) & (columns >= 0))
            rated = self.rate(slots[first : first + BLOCK].reset_index(drop=True))
            scores[own] = rated[rows[own] - first, columns[own]]
        return pd.DataFrame({PREFERENCE: scores}, pairs.index)


def distinct_slots(pairs: pd.DataFrame) -> tuple[pd.DataFrame, NDArray[np.int64]]:
    """The distinct (relation, verb), and the place of each row among them."""
    places = pairs.groupby(SLOT, sort=False, observed=True).ngroup().to_numpy()
    return pairs[SLOT].drop_duplicates(ignore_index=True), places


def listed_nouns(frames: pd.DataFrame, nouns: pd.Index) -> pd.DataFrame:
    """The fillers that are common nouns of the inventory."""
    return frames[(frames["kind"] == "noun") & (nouns.get_indexer(frames["noun"]) >= 0)]


def tally(
    rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int], weights: ArrayLike = 1.0
) -> csr_array:
    """The sum of the weights in each cell. A row or column of -1 is left out."""
    rows, columns, weights = np.broadcast_arrays(rows, columns, weights)
    kept = (rows >= 0) & (columns >= 0)
    return csr_array((weights[kept], (rows[kept], columns[kept])), shape)


def incidence(sets: Iterable[Collection[str]]) -> tuple[csr_array, pd.Index]:
    """A row for each set with a 1 for each member, and the members that the columns stand for."""
    sets = list(sets)
    columns, members = pd.Index([member for one in sets for member in one]).factorize(sort=True)
    rows = np.repeat(np.arange(len(sets)), [len(one) for one in sets])
    return tally(rows, columns, (len(sets), len(members))), members


def shares(matrix: csr_array) -> csr_array:
    """Each row divided by its sum."""
    sums = matrix.sum(axis=1)
    return diags_array(1 / np.where(sums > 0, sums, 1)) @ matrix
