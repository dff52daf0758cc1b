"""F1 for the metaphor class, in percent, with 95% intervals from a bootstrap over texts."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from selpref.core.arrays import Flags, Floats
from selpref.core.statistics.bootstrap import Bootstrap, with_interval


def percent(part: ArrayLike, whole: ArrayLike) -> Floats:
    """Of counts. A share of nothing is 0."""
    return 100 * np.asarray(part) / np.maximum(whole, 1)


def f1(labels: Flags, predicted: Flags) -> float:
    return float(percent(2 * (labels & predicted).sum(), labels.sum() + predicted.sum()))


def resampled_f1(items: pd.DataFrame, predicted: Flags, bootstrap: Bootstrap) -> Floats:
    """F1 in the sample, then in each resample. `items` has `metaphor` and a categorical `text`."""
    texts, labels = items["text"].cat.codes, items["metaphor"].to_numpy()
    hits, metaphors, called = (
        bootstrap.totals(texts, flags) for flags in (labels & predicted, labels, predicted)
    )
    return percent(2 * hits, metaphors + called)


def summarise(items: pd.DataFrame, predicted: Flags, bootstrap: Bootstrap) -> dict[str, float]:
    labels = items["metaphor"].to_numpy()
    hits = (labels & predicted).sum()
    return with_interval("f1", resampled_f1(items, predicted, bootstrap)) | {
        "precision": float(percent(hits, predicted.sum())),
        "recall": float(percent(hits, labels.sum())),
    }
