"""A weighted sum of rankings, with weights that make attested nouns beat their rivals."""

from functools import reduce

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from selpref.core.arrays import Floats
from selpref.models.ranking import Ranking


def fit_weights(margins: Floats) -> Floats:
    """Logistic regression without intercept, with a unit L2 penalty on the scaled weights.

    `margins` has a row for each contest and a column for each ranking: the attested noun's
    score less its rival's.
    """
    spread = np.sqrt((margins**2).mean(axis=0))
    scale = np.where(spread > 0, spread, 1)
    scaled = margins / scale

    def loss(weights: Floats) -> tuple[float, Floats]:
        total = scaled @ weights
        value = np.logaddexp(0, -total).sum() + weights @ weights / 2
        return value, weights - expit(-total) @ scaled

    return minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B").x / scale


def combine(rankings: list[Ranking], weights: Floats) -> Ranking:
    def rate(asked: pd.DataFrame) -> Floats:
        terms = (weight * one.rate(asked) for weight, one in zip(weights, rankings, strict=True))
        return reduce(np.add, terms)

    return Ranking(rankings[0].nouns, rate)
