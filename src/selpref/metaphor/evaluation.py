"""Run every system on the same folds, and make the tables of the paper's section 4 and beyond."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

import numpy as np
import pandas as pd

from selpref.array_types import Flags
from selpref.config.schema import MetaphorSettings
from selpref.metaphor.classifier import Folds, assign_folds, predict, predict_controls
from selpref.metaphor.datasets import Dataset
from selpref.metaphor.paper import Paper
from selpref.metaphor.systems import HEADLINE, System, tabulate
from selpref.statistics.bootstrap import Bootstrap, interval, simultaneous_margins
from selpref.statistics.f1 import f1, resampled_f1, summarise


@dataclass(frozen=True)
class Trial:
    """One data set, one assignment to folds, and each system's predictions."""

    dataset: Dataset
    folds: Folds
    predicted: dict[System, Flags]

    @classmethod
    def run(cls, dataset: Dataset, folds: Folds, systems: list[System], c: float) -> "Trial":
        return cls(dataset, folds, {each: predict(dataset, each, folds, c) for each in systems})

    def describe(self, system: System) -> dict:
        return {"dataset": self.dataset.name, **asdict(system)}

    def summarise(self, system: System, bootstrap: Bootstrap) -> dict:
        scores = summarise(self.dataset.items, self.predicted[system], bootstrap)
        coverage = 100 * self.dataset.covered(system).mean()
        return self.describe(system) | scores | {"coverage": coverage}

    @property
    def generalising(self) -> list[System]:
        return [
            system
            for system in self.predicted
            if system.generalisation != "none" and system.weighting == HEADLINE.weighting
        ]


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


def control_table(trials: list[Trial], bootstrap: Bootstrap) -> pd.DataFrame:
    return pd.DataFrame(
        {"dataset": trial.dataset.name, "control": control}
        | summarise(trial.dataset.items, predicted, bootstrap)
        | {"headline_f1": f1(trial.dataset.labels, trial.predicted[HEADLINE])}
        for trial in trials
        for control, predicted in predict_controls(trial.dataset, trial.folds).items()
    )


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


def generalisation_table(trials: list[Trial], bootstrap: Bootstrap) -> pd.DataFrame:
    """Each generalisation's F1 minus the headline's, on the same folds, items and resamples."""
    rows, resampled = [], []
    for trial in trials:
        dataset = trial.dataset
        shared = np.all([dataset.covered(each) for each in [HEADLINE, *trial.generalising]], axis=0)
        for scope, kept in {"all": np.ones_like(shared), "covered": shared}.items():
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


def variant_table(
    datasets: list[Dataset],
    systems: list[System],
    settings: MetaphorSettings,
    bootstrap: Bootstrap,
    seed: int,
) -> pd.DataFrame:
    """The re-weighted systems again, with one thing in the protocol changed at a time."""
    systems = [system for system in systems if system.weighting == HEADLINE.weighting]
    rows = []
    for dataset in datasets:
        for variant, own_seed, data, folds in _variants(dataset, settings, seed):
            trial = Trial.run(data, folds, systems, settings.c)
            protocol = {"variant": variant, "seed": own_seed, "items": len(folds)}
            rows += [protocol | trial.summarise(system, bootstrap) for system in systems]
    return tabulate(rows)


def _variants(
    dataset: Dataset, settings: MetaphorSettings, seed: int
) -> Iterator[tuple[str, int, Dataset, Folds]]:
    count, annotated = settings.folds, dataset.annotated_only()
    for other in range(seed, seed + settings.seeds):
        yield "seeds", other, dataset, assign_folds(dataset, count, other)
    yield "folds by text", seed, dataset, assign_folds(dataset, count, seed, by_text=True)
    yield "annotated only", seed, annotated, assign_folds(annotated, count, seed)
    yield "unseen as missing", seed, dataset.unseen_as_missing(), assign_folds(dataset, count, seed)
