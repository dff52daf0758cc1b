"""One pass of the exchange algorithm (Martin, Liermann & Ney 1998), compiled.

With f(x) = x ln x, the mutual information of adjacent classes is, up to constants,
sum f(pair count) - sum f(count on the left) - sum f(count on the right).
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

compiled = njit(cache=True, fastmath=True, error_model="numpy")


class Side(NamedTuple):
    """The counts as seen from the left words of the bigrams, or from the right ones."""

    starts: NDArray[np.integer]  # Word w's neighbours lie from starts[w] to starts[w + 1].
    neighbours: NDArray[np.integer]
    counts: NDArray[np.integer]
    pairs: NDArray[np.integer]  # by the neighbour's class, then the word's
    totals: NDArray[np.integer]  # by the word's class


class Profile(NamedTuple):
    """One word's neighbours on one side, by class."""

    counts: NDArray[np.int64]
    classes: NDArray[np.int64]  # those whose count is not zero
    repeats: int  # how often the word is its own neighbour, which `counts` leaves out
    total: int


@compiled
def exchange_pass(left: Side, right: Side, labels: NDArray[np.int32], first: int) -> float:
    """Move each word from `first` on to its best class, and return the objective's gain.

    The last word stays in the last class, which takes no others.
    """
    k = len(left.totals) - 1
    sizes = np.bincount(labels, minlength=k + 1)
    gains = np.empty(k, np.float32)
    gained = 0.0
    for word in range(first, len(labels) - 1):
        home = labels[word]
        if sizes[home] == 1:  # To move it would merge two classes, which never gains.
            continue
        after, before = _profile(left, labels, word), _profile(right, labels, word)
        _count(left, right, after, home, -1)
        _count(right, left, before, home, -1)
        _rate_classes(left, right, after, before, gains)
        best = int(gains.argmax())
        if home < k:
            best = best if gains[best] > gains[home] else home
            gained += gains[best] - gains[home]
        _count(left, right, after, best, 1)
        _count(right, left, before, best, 1)
        labels[word] = best
        sizes[home] -= 1
        sizes[best] += 1
    return gained


@compiled
def _profile(side: Side, labels: NDArray[np.int32], word: int) -> Profile:
    counts = np.zeros(len(side.totals), np.int64)
    repeats = total = 0
    for at in range(side.starts[word], side.starts[word + 1]):
        total += side.counts[at]
        if side.neighbours[at] == word:
            repeats = side.counts[at]
        else:
            counts[labels[side.neighbours[at]]] += side.counts[at]
    return Profile(counts, np.nonzero(counts)[0], repeats, total)


@compiled
def _count(side: Side, mirror: Side, profile: Profile, label: int, sign: int) -> None:
    """Add a word's bigrams on one side to a class, or take them from it."""
    for other in profile.classes:
        side.pairs[other, label] += sign * profile.counts[other]
        mirror.pairs[label, other] += sign * profile.counts[other]
    side.pairs[label, label] += sign * profile.repeats
    side.totals[label] += sign * profile.total


@compiled
def _rate_classes(
    left: Side, right: Side, after: Profile, before: Profile, gains: NDArray[np.float32]
) -> None:
    """What the objective gains if a word that is in no class joins each class."""
    gains[:] = 0
    for side, profile in ((left, after), (right, before)):
        _add_growth(gains, side.totals, profile.total, -1)
        for other in profile.classes:
            _add_growth(gains, side.pairs[other], profile.counts[other], 1)
    # A class's pair with itself grows from both sides at once, not from each alone.
    for label in range(len(gains)):
        one, other = after.counts[label], before.counts[label]
        if after.repeats or (one and other):
            count = left.pairs[label, label]
            apart = growth(count, one) + growth(count, other)
            gains[label] += growth(count, one + other + after.repeats) - apart


@compiled
def _add_growth(
    gains: NDArray[np.float32], counts: NDArray[np.integer], added: int, sign: int
) -> None:
    for label in range(len(gains)):
        gains[label] += np.float32(sign) * growth(counts[label], added)


@compiled
def growth(count: int, added: int) -> np.float32:
    """f(count + added) - f(count) - added, within 0.013 * added, in a form that vectorises.

    It equals `added` times the logarithm of the identric mean of the two counts. That mean
    exceeds `count` by added / e at 0, and by added / 2 in the limit; a fraction joins the two.
    """
    old, new = np.float32(count), np.float32(added)
    shortfall = np.float32(0.5 - 1 / np.e) * new / (new + np.float32(5.5) * old + np.float32(1e-9))
    return new * _log(old + new * (np.float32(0.5) - shortfall))


@compiled
def _log(value: np.float32) -> np.float32:
    """ln within 0.00002, from the float's exponent and a polynomial in its mantissa.

    The polynomial is that of Abramowitz & Stegun (1964), 4.1.43.
    """
    bits = np.float32(value).view(np.int32)
    exponent = np.float32(np.int32((bits >> 23) - 127))
    x = np.int32(bits & 0x7FFFFF | 0x3F800000).view(np.float32) - np.float32(1)
    series = np.float32(0)
    for coefficient in (0.03215845, -0.13606275, 0.28947478, -0.49190896, 0.99949556):
        series = (series + np.float32(coefficient)) * x
    return exponent * np.float32(np.log(2)) + series
