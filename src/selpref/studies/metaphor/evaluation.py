"""The tables of the paper's section 4, and the test of whether generalisation helps."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from selpref.core.statistics.bootstrap import Bootstrap, interval, simultaneous_margins
from selpref.core.statistics.f1 import f1, resampled_f1
from selpref.studies.metaphor.classifier import Trial
from selpref.studies.metaphor.datasets import Dataset
from selpref.studies.metaphor.paper import Paper
from selpref.studies.metaphor.systems import HEADLINE, System, tabulate


def dataset_table(datasets: list[Dataset], paper: Paper) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "dataset": dataset.name,
            "items": len(dataset.items),
            "metaphors": dataset.labels.sum(),
            "baseline_f1": f1(dataset.labels, np.ones_like(dataset.labels)),
            "paper_items": paper.items[dataset.name],
            "paper_baseline_f1": paper.f1(dataset.name, System("none", None, "BL", "none")),
        }
        for dataset in datasets
    )


def score_table(trials: list[Trial], bootstrap: Bootstrap, paper: Paper) -> pd.DataFrame:
    rows = [
        trial.summarise(system, bootstrap) | {"paper_f1": paper.f1(trial.dataset.name, system)}
        for trial in trials
        for system in trial.predicted
    ]
    table = tabulate(rows)
    table.insert(list(table).index("f1") + 1, "paper_f1", table.pop("paper_f1"))
    return table


def prediction_table(trials: list[Trial]) -> pd.DataFrame:
    parts = [
        trial.dataset.items[["item", "metaphor"]].assign(
            **trial.describe(system),
            fold=trial.folds,
            covered=trial.dataset.covered(system),
            predicted=predicted,
        )
        for trial in trials
        for system, predicted in trial.predicted.items()
    ]
    return pd.concat(part.astype({"k": "Int64"}) for part in parts)


def coverage_table(trials: list[Trial]) -> pd.DataFrame:
    rows = []
    for trial in trials:
        dataset = trial.dataset
        distinct = ~dataset.items.duplicated(["verb", "subject", "object"])
        for system in [HEADLINE, *trial.generalising]:
            covered, seen = dataset.covered(system), dataset.seen(system.model)
            shares = {
                "coverage": 100 * covered.mean(),
                "type_coverage": 100 * covered[distinct].mean(),
                "seen": None if seen is None else 100 * seen.mean(),
            }
            rows.append(trial.describe(system) | shares)
    return tabulate(rows).drop(columns=["features", "weighting"])


def generalisation_table(
    trials: list[Trial], bootstrap: Bootstrap, scopes: Sequence[str] = ("all", "covered")
) -> pd.DataFrame:
    """Each generalisation's F1 minus the headline's, on the same folds, items and resamples."""
    rows, resampled = [], []
    for trial in trials:
        dataset = trial.dataset
        shared = np.all([dataset.covered(each) for each in [HEADLINE, *trial.generalising]], axis=0)
        for scope in scopes:
            kept = shared if scope == "covered" else np.ones_like(shared)
            items = dataset.items[kept]
            headline = resampled_f1(items, trial.predicted[HEADLINE][kept], bootstrap)
            for system in trial.generalising:
                own = resampled_f1(items, trial.predicted[system][kept], bootstrap)
                scores = {"f1": own[0], "headline_f1": headline[0]}
                rows.append(trial.describe(system) | {"scope": scope, "items": len(items)} | scores)
                resampled.append((own - headline)[1:])
    table = tabulate(rows).drop(columns="weighting")
    difference = (table["f1"] - table["headline_f1"]).to_numpy()
    low, high = interval(np.array(resampled))
    margins = simultaneous_margins(difference, np.array(resampled))
    return table.assign(
        difference=difference,
        low=low,
        high=high,
        simultaneous_low=difference - margins,
        simultaneous_high=difference + margins,
        comparisons=len(table),
    )
