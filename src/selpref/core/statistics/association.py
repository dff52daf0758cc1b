"""The measures of Haagsma & Bjerva (2016, section 3.2), in natural logarithms, and two others."""

import numpy as np
import pandas as pd

from selpref.core.arrays import Floats

MEASURES = ["CP", "LP", "SPS", "SA", "PMI", "logDice", "seen"]
UNSEEN_COUNT = 0.5  # stands in for zero under a logarithm


def relative_entropy(ours: Floats, theirs: Floats) -> Floats:
    """x log(x / y), which is 0 where x is. To import SciPy's would slow every command."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(ours == 0, 0, ours * np.log(ours / theirs))


def measures(
    count: Floats, verb_total: Floats, noun_total: Floats, total: Floats | float, strength: Floats
) -> pd.DataFrame:
    """CP (equation 1), LP, SPS and SA (equation 3) of each pair, and whether it was seen.

    The totals are those of the pair's relation, and the `strength` is its verb's SPS. PMI and
    logDice (Rychlý 2008) are given for nouns that occur in that relation.
    """
    probability, smoothed = count / verb_total, np.maximum(count, UNSEEN_COUNT)
    term = relative_entropy(probability, noun_total / total)
    # A verb that takes its nouns just as the corpus does prefers none of them.
    association = np.divide(term, strength, np.zeros_like(term), where=strength > 1e-12)
    # Half a count of an unknown noun would give it the highest PMI of all.
    noun_total = np.where(noun_total > 0, noun_total, np.nan)
    return pd.DataFrame(
        {
            "CP": probability,
            "LP": np.log(smoothed / verb_total),
            "SPS": strength,
            "SA": association,
            "PMI": np.log(smoothed / verb_total) - np.log(noun_total / total),
            "logDice": 14 + np.log2(2 * smoothed / (verb_total + noun_total)),
            "seen": (count > 0).astype(float),
        }
    )
