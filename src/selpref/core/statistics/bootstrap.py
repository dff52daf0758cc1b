"""95% intervals from resampling whole units, such as texts or verbs."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from selpref.core.arrays import Floats

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Bootstrap:
    """Draws units with replacement. All that it scores meets the same draws, so scores pair.

    Each answer has its value in the sample itself first, and then in each resample.
    """

    units: int
    resamples: int
    seed: int

    @cached_property
    def weights(self) -> Floats:
        """How often each unit counts."""
        chances = np.full(self.units, 1 / self.units)
        draws = np.random.default_rng(self.seed).multinomial(self.units, chances, self.resamples)
        return np.vstack([np.ones(self.units), draws])

    def totals(self, units: ArrayLike, values: ArrayLike | None = None) -> Floats:
        """The sum of the rows' values, or their number. `units` numbers each row's unit."""
        return self.weights @ np.bincount(np.asarray(units), values, self.units)  # type: ignore[arg-type]

    def means(self, units: ArrayLike, values: ArrayLike) -> Floats:
        """NaN for a resample without rows."""
        with np.errstate(invalid="ignore"):
            return self.totals(units, values) / self.totals(units)


def pool(repeats: Iterable[ArrayLike]) -> Floats:
    """One answer from those of several repeats, such as seeds. Resamples lie along the last axis.

    The estimate is the repeats' mean. Each resample is that of one repeat, in turn, so the
    interval takes in how much a single repeat varies.
    """
    answers = np.moveaxis(np.array(list(repeats), float), 0, -1)
    resamples, count = answers.shape[-2:]
    columns = np.arange(resamples)
    pooled = answers[..., columns, columns % count]
    pooled[..., 0] = answers[..., 0, :].mean(axis=-1)
    return pooled


def interval(resampled: Floats) -> Floats:
    return np.quantile(resampled, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2], axis=-1)


def simultaneous_margins(estimates: Floats, resampled: Floats) -> Floats:
    """Half-widths of intervals that all hold at once, from the largest standardised deviation.

    `resampled` has a row for each estimate and a column for each resample.
    """
    spread = resampled.std(axis=1)
    deviations = np.abs(resampled - estimates[:, None]) / np.where(spread > 0, spread, 1)[:, None]
    return spread * np.quantile(deviations.max(axis=0), CONFIDENCE)


def with_interval(name: str, values: Floats) -> dict[str, float]:
    """Columns for one of the bootstrap's answers."""
    defined = values[1:][np.isfinite(values[1:])]
    low, high = interval(defined) if len(defined) else (np.nan, np.nan)
    return {name: values[0], f"{name}_low": low, f"{name}_high": high}
