"""The paper's test of 26 pairs, which it does not list, drawn again and again."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy.stats import binom

from selpref.core.arrays import Numbers
from selpref.studies.latin import published


def draw_events(events: pd.DataFrame, training: pd.DataFrame, draws: int, seed: int) -> Numbers:
    """A row of events for each draw: distinct verbs of each band, a slot each, an occurrence each.

    A band with too few verbs gives all that it has.
    """
    random = np.random.default_rng(seed)
    frequency = events["verb"].map(training.groupby("verb")["frame"].nunique())
    chance = events["count"] / events.groupby(["verb", "relation"])["count"].transform("sum")
    bands = []
    for wanted, above, below in published.BANDS:
        band = frequency.between(above, below, inclusive="neither")
        by_verb = [
            random.choice(own.index, draws, p=own / own.sum())
            for _, own in chance[band].groupby(events["verb"])
        ]
        drawn = np.array(by_verb, np.int64).reshape(-1, draws).T
        bands.append(random.permuted(drawn, axis=1)[:, :wanted])
    return np.hstack(bands)


def place_paper(trials: pd.DataFrame, drawn: Numbers) -> Iterator[dict[str, object]]:
    """For each test, the successes of the draws beside the paper's, with one-sided p-values."""
    pairs = drawn.shape[1]
    if not pairs:
        return
    for test, paper in published.SUCCESSES.items():
        own = trials[trials["test"] == test]
        successes = own["won"].to_numpy()[drawn].sum(axis=1)
        chance = own["chance"].to_numpy()[drawn].mean()
        low, median, high = np.percentile(successes, [2.5, 50, 97.5], method="nearest")
        yield {
            "test": test,
            "pairs": pairs,
            "successes": int(median),
            "low": int(low),
            "high": int(high),
            "chance": round(chance, 3),
            "p": float(f"{binom.sf(median - 1, pairs, chance):.2g}"),
            "paper_successes": paper,
            "paper_p": float(f"{binom.sf(paper - 1, published.PAIRS, chance):.2g}"),
            "percent_of_draws_reaching_paper": round(
                100 * np.mean(successes * published.PAIRS >= paper * pairs), 1
            ),
        }
