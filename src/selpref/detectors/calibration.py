"""From a detector's output to probabilities that come true, and from those to labels."""

import numpy as np
import pandas as pd
lazy from sklearn.linear_model import LogisticRegression

from selpref.core.statistics.f1 import f1

THRESHOLDS = np.arange(1, 100) / 100
MARGIN = 0.003  # keeps the logit of 0 and of 1 finite
Curves = dict[str, tuple[float, float]]  # the slope and intercept of "verbs" and of "others"


def fit_curves(raw: pd.Series, words: pd.DataFrame) -> Curves:
    """Platt's (1999) scaling. His softened labels keep a small or one-sided sample finite."""
    curves = {}
    for kind, own in raw.dropna().groupby(_kinds(words)):
        labels = words["metaphor"][own.index].to_numpy()
        soft = np.where(labels, 1 - 1 / (labels.sum() + 2), 1 / ((~labels).sum() + 2))
        logits = np.tile(_logit(own), 2)[:, None]
        model = LogisticRegression().fit(logits, np.repeat([1, 0], len(own)), [*soft, *(1 - soft)])
        curves[str(kind)] = model.coef_.item(), model.intercept_.item()
    return curves


def calibrate(raw: pd.Series, words: pd.DataFrame, curves: Curves) -> pd.Series:
    """A kind of word that has no curve stays as it is."""
    found, kinds = raw.astype(float), _kinds(words)[raw.index]
    for kind, (slope, intercept) in curves.items():
        found = found.mask(kinds == kind, 1 / (1 + np.exp(-slope * _logit(raw) - intercept)))
    return found


def choose_threshold(probabilities: pd.Series, words: pd.DataFrame) -> float:
    """That of the development verbs' best F1, averaged with its neighbours' against noise."""
    verbs = words[words["is_verb"] & words["split"].eq("development")]
    labels, found = verbs["metaphor"].to_numpy(), probabilities[verbs.index].to_numpy()
    scores = pd.Series([f1(labels, found >= at) for at in THRESHOLDS])
    return float(THRESHOLDS[scores.rolling(11, center=True, min_periods=1).mean().argmax()])


def calibration_error(probabilities: pd.Series, labels: pd.Series) -> float:
    """In points: how far the share of metaphors is from the probability, over ten bins."""
    gaps = (probabilities - labels).groupby((10 * probabilities).clip(upper=9) // 1).sum()
    return 100 * gaps.abs().sum() / len(labels)


def _kinds(words: pd.DataFrame) -> pd.Series:
    return words["is_verb"].map({True: "verbs", False: "others"})


def _logit(raw: pd.Series) -> np.ndarray:
    values = raw.to_numpy(float)
    return np.log((values + MARGIN) / (1 - values + MARGIN))
