"""How often a model prefers what held-out works attest, with intervals over verbs."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from selpref.core.arrays import Floats
from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.models.ranking import Ranking
from selpref.studies.latin.events import Events

PAPERS_TESTS = ["mean", "median", "quartile"]
CONTRASTS = [
    ("constructions", "singletons"),
    ("constructions", "frequency"),
    ("constructions", "properties"),
    ("constructions", "all-verbs"),
    ("constructions", "other-verb"),
    ("combined", "constructions"),
    ("combined", "verb-blind"),
]


def margins(scores: Floats, events: Events, test: str) -> Floats:
    """In each contest of a test, the filler's score less its rival's."""
    event, rival = events.contests[test]
    rows = events.rows[event]
    return scores[rows, events.columns[event]] - scores[rows, rival]


def outcomes(model: Ranking, events: Events) -> pd.DataFrame:
    """A row for each trial: its test, event, rival or -1, whether it was won, and its chance.

    The paper's tests need a score strictly above the measure. Scores may tie, so the chance of
    that is the share of all nouns that have one. A drawn contest is half a win.
    """
    scores = model.rate(events.slots)
    measures = [scores.mean(axis=1), *np.quantile(scores, [0.5, 0.75], axis=1)]
    trials = {}
    for test, measure in zip(PAPERS_TESTS, measures, strict=True):
        above = scores > measure[:, None]
        trials[test] = {
            "event": events.table.index,
            "rival": -1,
            "won": 1.0 * above[events.rows, events.columns],
            "chance": above.mean(axis=1)[events.rows],
        }
    for test, (event, rival) in events.contests.items():
        won = (np.sign(margins(scores, events, test)) + 1) / 2
        trials[test] = {"event": event, "rival": rival, "won": won, "chance": 0.5}
    return pd.concat(pd.DataFrame(columns).assign(test=test) for test, columns in trials.items())


def subsets(
    trials: pd.DataFrame, events: Events, nouns: pd.Index, concordance: str | None
) -> Iterator[tuple[str, pd.DataFrame]]:
    yield "all", trials
    if concordance is not None and concordance in nouns:
        column = nouns.get_loc(concordance)
        involved = (events.columns[trials["event"]] == column) | (trials["rival"] == column)
        yield f"without {concordance}", trials[~involved]
    yield "new pairs", trials[events.table["new_pair"].to_numpy()[trials["event"]]]


def percent_won(trials: pd.DataFrame, events: Events, resamples: int, seed: int) -> pd.DataFrame:
    """For each test, the mean of `won` with its 95% interval. Whole verbs are resampled."""
    verbs, distinct = events.table["verb"].factorize()
    bootstrap = Bootstrap(len(distinct), resamples, seed)
    rows = []
    for test, found in trials.groupby("test", sort=False):
        percent = 100 * bootstrap.means(verbs[found["event"]], found["won"])
        estimate = with_interval("percent", percent).values()
        rows.append((test, found["event"].nunique(), *estimate, 100 * found["chance"].mean()))
    columns = ["test", "pairs", "percent", "low", "high", "chance"]
    return pd.DataFrame(rows, columns=columns).round(2)


def contrasts(
    trials: dict[str, pd.DataFrame], events: Events, resamples: int, seed: int
) -> Iterator[pd.DataFrame]:
    """Paired differences between models, in points."""
    for model, against in CONTRASTS:
        gains = trials[model].assign(won=trials[model]["won"] - trials[against]["won"])
        table = percent_won(gains, events, resamples, seed).rename(columns={"percent": "points"})
        yield table.drop(columns="chance").assign(model=model, against=against)
