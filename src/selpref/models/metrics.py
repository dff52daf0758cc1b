"""One relation's counts as a matrix, for the measures of Haagsma & Bjerva (2016)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from selpref.core.arrays import Floats, Numbers
from selpref.core.statistics.association import measures, relative_entropy
from selpref.lexicon.lookup import MISSING


@dataclass(frozen=True)
class Cooccurrences:
    """c(v, n) in one relation. Verbs and nouns are numbers, of words or of classes."""

    counts: csr_array

    @cached_property
    def verb_totals(self) -> Floats:
        return self.counts.sum(axis=1)

    @cached_property
    def noun_totals(self) -> Floats:
        return self.counts.sum(axis=0)

    @property
    def total(self) -> float:
        return max(self.verb_totals.sum(), 1)

    @cached_property
    def noun_prior(self) -> Floats:
        """P(n)."""
        return self.noun_totals / self.total

    @cached_property
    def strength(self) -> Floats:
        """Equation 2: SPS(v), the sum over n of P(n|v) log(P(n|v) / P(n))."""
        seen = self.counts.tocoo()
        terms = relative_entropy(seen.data / self.verb_totals[seen.row], self.noun_prior[seen.col])
        return np.bincount(seen.row, terms, minlength=self.counts.shape[0]).astype(float)

    def count(self, verbs: Numbers, nouns: Numbers) -> Floats:
        # SciPy's own indexing scans a whole row, and that of "be" has a million nouns.
        seen = self.counts.tocoo()
        cells = np.ravel_multi_index(seen.coords, seen.shape)
        asked = np.ravel_multi_index((verbs, nouns), seen.shape)
        at = np.searchsorted(cells, asked).clip(max=len(cells) - 1)
        return np.where(cells[at] == asked, seen.data[at], 0)

    def measures(self, verbs: Numbers, nouns: Numbers) -> pd.DataFrame:
        """All are NaN if either word is MISSING, or the verb never occurs in this relation."""
        known = (verbs != MISSING) & (nouns != MISSING) & (self.verb_totals[verbs] > 0)
        verbs, nouns = verbs[known], nouns[known]
        totals = self.verb_totals[verbs], self.noun_totals[nouns], self.total
        found = measures(self.count(verbs, nouns), *totals, self.strength[verbs])
        return found.set_axis(np.flatnonzero(known)).reindex(range(len(known)))
