"""Whether a pair is commoner in some groups of texts than in others, and by how much."""

import math
from typing import NamedTuple

import numpy as np

from selpref.core.arrays import Flags, Floats, Numbers
from selpref.core.statistics.association import relative_entropy

CRITICAL = 3.841459  # of chi-squared with one degree of freedom, at 5%
WIDEST = 40  # a binary logarithm that no ratio of counts reaches


class Sums(NamedTuple):
    """Over a group's texts, where a text has the pair x times in n chances.

    Each array has a row for each pair, and a column for each group.
    """

    x: Floats
    n: Floats
    xx: Floats
    xn: Floats
    nn: Floats


def log_likelihood(x: Floats, n: Floats) -> Floats:
    """Dunning's (1993) G2, against one rate in all groups."""
    return _deviance(x, n, _pooled(x, n)).sum(axis=1).clip(min=0)


def design_effect(sums: Sums) -> Floats:
    """By how many times a pair varies more between texts than independent occurrences would.

    It is 1 if no text repeats the pair, and about 50 if one text has all its 50 occurrences.
    """
    x, n, xx, xn, nn = sums
    rate, share = _pooled(x, n), n / n.sum(axis=1, keepdims=True)
    observed = xx - 2 * rate * xn + rate**2 * nn
    # What that would be if each chance were a text of its own.
    expected = x - 2 * rate * x + rate**2 * n
    overall = _ratio(observed.sum(axis=1), expected.sum(axis=1))
    # Rao & Scott's (1981) mean allows for a small group whose texts vary more than the others.
    by_group = _ratio(observed, np.maximum(expected, n * rate * (1 - rate)))
    weighted = np.average(by_group, axis=1, weights=(1 - share) * (n > 0))
    return np.maximum(overall, weighted).clip(min=1)


def log_ratio(x: Floats, n: Floats, other_x: Floats, other_n: Floats) -> Floats:
    """The binary logarithm of one rate over the other.

    A zero gets half a count. The other rate is raised by as much, so it stays the higher.
    """
    raised = np.where(x == 0, 0.5 / n, 0) + np.where(other_x == 0, 0.5 / other_n, 0)
    return np.log2((x / n + raised) / (other_x / other_n + raised))


def log_ratio_interval(
    x: Floats, n: Floats, other_x: Floats, other_n: Floats, effect: Floats
) -> tuple[Floats, Floats]:
    """The ratios that G2 over the design `effect` does not reject at 5%. A zero leaves it open."""

    def is_rejected(logarithm: Floats) -> Flags:
        ratio, both = 2**logarithm, x + other_x
        # The likeliest other rate under this ratio is the lesser root of a quadratic.
        middle = ratio * (n + other_x) + other_n + x
        discriminant = (middle**2 - 4 * ratio * (n + other_n) * both).clip(min=0)
        rate = 2 * both / (middle + np.sqrt(discriminant))
        deviance = _deviance(x, n, ratio * rate) + _deviance(other_x, other_n, rate)
        return deviance / effect > CRITICAL

    def edge(side: int) -> Floats:
        with np.errstate(divide="ignore"):
            inside = np.log2(x / n / (other_x / other_n)).clip(-WIDEST, WIDEST)
        outside = np.full_like(inside, side * WIDEST)
        for _ in range(40):
            middle = (inside + outside) / 2
            rejected = is_rejected(middle)
            inside, outside = np.where(rejected, [inside, middle], [middle, outside])
        return inside

    return np.where(x == 0, -np.inf, edge(-1)), np.where(other_x == 0, np.inf, edge(1))


def chi_squared_tail(statistic: Floats, freedom: Numbers) -> Floats:
    """The p-values. For whole degrees this is a finite sum, which spares a query loading SciPy."""
    half = np.maximum(statistic / 2, 1e-300)
    tail = np.where(freedom % 2, np.vectorize(math.erfc)(np.sqrt(half)), 0)
    for lesser in range(freedom.max() - 1):
        has_term = (lesser < freedom) & (lesser % 2 == freedom % 2)
        term = np.exp(lesser / 2 * np.log(half) - half - math.lgamma(lesser / 2 + 1))
        tail += np.where(has_term, term, 0)
    return tail.clip(max=1)


def holm(least: Floats, tests: int) -> Floats:
    """Holm's (1979) adjustment of the `least` p-values of all `tests`, which are in order."""
    return np.maximum.accumulate(least * (tests - np.arange(len(least)))).clip(max=1)


def _ratio(observed: Floats, expected: Floats) -> Floats:
    return np.divide(observed, expected, np.ones_like(observed), where=expected > 0)


def _pooled(x: Floats, n: Floats) -> Floats:
    return x.sum(axis=1, keepdims=True) / n.sum(axis=1, keepdims=True)


def _deviance(x: Floats, n: Floats, rate: Floats) -> Floats:
    return 2 * (relative_entropy(x, n * rate) + relative_entropy(n - x, n * (1 - rate).clip(min=0)))
