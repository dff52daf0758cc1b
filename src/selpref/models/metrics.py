"""The four measures of Haagsma & Bjerva (2016, section 3.2), in natural logarithms."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from scipy.special import rel_entr

from selpref.core.arrays import Floats, Numbers
from selpref.lexicon.lookup import MISSING

UNSEEN_COUNT = 0.5  # stands in for zero under a logarithm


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
        terms = rel_entr(seen.data / self.verb_totals[seen.row], self.noun_prior[seen.col])
        return np.bincount(seen.row, terms, minlength=self.counts.shape[0]).astype(float)

    def count(self, verbs: Numbers, nouns: Numbers) -> Floats:
        # SciPy's own indexing scans a whole row, and that of "be" has a million nouns.
        seen = self.counts.tocoo()
        cells = np.ravel_multi_index(seen.coords, seen.shape)
        asked = np.ravel_multi_index((verbs, nouns), seen.shape)
        at = np.searchsorted(cells, asked).clip(max=len(cells) - 1)
        return np.where(cells[at] == asked, seen.data[at], 0)

    def measures(self, verbs: Numbers, nouns: Numbers) -> pd.DataFrame:
        """CP (equation 1), LP, SPS and SA (equation 3) of each pair, and whether it was seen.

        PMI and logDice (Rychlý 2008) come with them, for nouns that occur in this relation.
        All are NaN if either word is MISSING, or the verb never occurs in this relation.
        """
        known = (verbs != MISSING) & (nouns != MISSING) & (self.verb_totals[verbs] > 0)
        verbs, nouns = verbs[known], nouns[known]
        count = self.count(verbs, nouns)
        total, strength = self.verb_totals[verbs], self.strength[verbs]
        probability, smoothed = count / total, np.maximum(count, UNSEEN_COUNT)
        # Half a count of an unknown noun would give it the highest PMI of all.
        noun_total = np.where(self.noun_totals[nouns] > 0, self.noun_totals[nouns], np.nan)
        term = rel_entr(probability, self.noun_prior[nouns])
        # A verb that takes its nouns just as the corpus does prefers none of them.
        association = np.divide(term, strength, np.zeros_like(term), where=strength > 1e-12)
        measures = pd.DataFrame(
            {
                "CP": probability,
                "LP": np.log(smoothed / total),
                "SPS": strength,
                "SA": association,
                "PMI": np.log(smoothed / total) - np.log(noun_total / self.total),
                "logDice": 14 + np.log2(2 * smoothed / (total + noun_total)),
                "seen": (count > 0).astype(float),
            },
            index=np.flatnonzero(known),
        )
        return measures.reindex(range(len(known)))
