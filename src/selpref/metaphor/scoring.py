"""F1 for the metaphor class, in percent, with 95% intervals from a bootstrap over texts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from selpref.metaphor.datasets import Flags

Floats = NDArray[np.float64]
CONFIDENCE = 0.95


def percent(part: ArrayLike, whole: ArrayLike) -> Floats:
    """Of counts. A share of nothing is 0."""
    return 100 * np.asarray(part) / np.maximum(whole, 1)


def f1(labels: Flags, predicted: Flags) -> float:
    return float(percent(2 * (labels & predicted).sum(), labels.sum() + predicted.sum()))


def interval(resampled: Floats) -> Floats:
    return np.quantile(resampled, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2], axis=-1)


def simultaneous_margins(estimates: Floats, resampled: Floats) -> Floats:
    """Half-widths of intervals that all hold at once, from the largest standardised deviation.

    `resampled` has a row for each estimate and a column for each resample.
    """
    spread = resampled.std(axis=1)
    deviations = np.abs(resampled - estimates[:, None]) / np.where(spread > 0, spread, 1)[:, None]
    return spread * np.quantile(deviations.max(axis=0), CONFIDENCE)


@dataclass(frozen=True)
class Bootstrap:
    """Draws texts with replacement. All that it scores meets the same draws, so scores pair."""

    texts: int
    resamples: int
    seed: int

    @cached_property
    def draws(self) -> Floats:
        """How often each resample holds each text."""
        random = np.random.default_rng(self.seed)
        chances = np.full(self.texts, 1 / self.texts)
        return random.multinomial(self.texts, chances, self.resamples).astype(float)

    @cached_property
    def weights(self) -> Floats:
        """Each text's weight in the sample itself, and then in each resample."""
        return np.vstack([np.ones(self.texts), self.draws])

    def f1(self, items: pd.DataFrame, predicted: Flags) -> Floats:
        texts, labels = items["text"].cat.codes.to_numpy(), items["metaphor"].to_numpy()
        hits, metaphors, called = (
            self.draws @ np.bincount(texts[flags], minlength=self.texts)
            for flags in (labels & predicted, labels, predicted)
        )
        return percent(2 * hits, metaphors + called)

    def summarise(self, items: pd.DataFrame, predicted: Flags) -> dict[str, float]:
        labels = items["metaphor"].to_numpy()
        hits = (labels & predicted).sum()
        low, high = interval(self.f1(items, predicted))
        return {
            "f1": f1(labels, predicted),
            "f1_low": low,
            "f1_high": high,
            "precision": float(percent(hits, predicted.sum())),
            "recall": float(percent(hits, labels.sum())),
        }
