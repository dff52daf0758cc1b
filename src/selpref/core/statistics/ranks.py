"""Correlations and AUC. Each gives its estimate first, then its value in each resample of texts."""

import numpy as np
import pandas as pd
from scipy.stats import rankdata

from selpref.core.arrays import Floats
from selpref.core.statistics.bootstrap import Bootstrap


def spearman(
    texts: pd.Series, x: Floats, y: Floats, bootstrap: Bootstrap, fixed: Floats | None = None
) -> Floats:
    """With `fixed`, the partial correlation: that of what those columns' ranks leave unexplained.

    Ranks and residuals are those of the whole sample.
    """
    ranks = rankdata(np.column_stack([x, y]), axis=0) / max(len(x), 1)
    if fixed is not None:
        design = np.column_stack([np.ones(len(x)), rankdata(fixed, axis=0)])
        ranks = (ranks - design @ np.linalg.lstsq(design, ranks)[0]).round(12)
    a, b = ranks.T
    n, *sums = (
        bootstrap.totals(texts.cat.codes, term)
        for term in (np.ones(len(a)), a, b, a * a, b * b, a * b)
    )
    with np.errstate(invalid="ignore", divide="ignore"):
        mean_a, mean_b, aa, bb, ab = sums / n
        return (ab - mean_a * mean_b) / np.sqrt((aa - mean_a**2) * (bb - mean_b**2))


def auc(texts: pd.Series, scores: Floats, labels: np.ndarray, bootstrap: Bootstrap) -> Floats:
    """The chance that a positive outscores a negative, a tie counting half."""
    codes, size = texts.cat.codes.to_numpy(), bootstrap.units
    others, other_codes = scores[~labels], codes[~labels]
    wins = np.zeros((size, size))  # of one text's positives over another's negatives
    for code, score in zip(codes[labels], scores[labels], strict=True):
        wins[code] += np.bincount(other_codes, (np.sign(score - others) + 1) / 2, size)
    weights = bootstrap.weights
    positives, negatives = (bootstrap.totals(codes[kind]) for kind in (labels, ~labels))
    with np.errstate(invalid="ignore"):
        return ((weights @ wins) * weights).sum(axis=1) / (positives * negatives)
