"""From the detectors' probabilities to F1, at thresholds chosen on the development texts."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.core.statistics.f1 import f1, resampled_f1, summarise
from selpref.detectors.interface import WITHOUT
from selpref.io.atomic import atomic
from selpref.io.tables import read_table, write_table
from selpref.studies.detection.targets import SHARED_TASK, read_verbs

THRESHOLDS = np.arange(1, 100) / 100


def lemma_rates(verbs: pd.DataFrame) -> pd.Series:
    """The baseline: how often each verb's lemma is a metaphor in the training texts."""
    training = verbs[verbs["split"] == "training"]
    rates = training.groupby("verb")["metaphor"].mean()
    return verbs["verb"].map(rates).fillna(training["metaphor"].mean())


def choose_threshold(verbs: pd.DataFrame, probabilities: pd.Series) -> float:
    """That of the best development F1, averaged with its neighbours' against noise."""
    development = verbs["split"] == "development"
    labels = verbs["metaphor"][development].to_numpy()
    scores = pd.Series(
        [f1(labels, probabilities[development].to_numpy() >= at) for at in THRESHOLDS]
    )
    return float(THRESHOLDS[scores.rolling(11, center=True, min_periods=1).mean().argmax()])


@dataclass(frozen=True)
class Judge:
    verbs: pd.DataFrame
    resamples: int
    seed: int

    def scores(self, called: pd.DataFrame, by: list[str]) -> pd.DataFrame:
        """A row for each group of held-out verbs and each column of `called`."""
        return pd.DataFrame(
            group
            | {"model": model}
            | summarise(items, called.loc[items.index, model].to_numpy(), bootstrap)
            | {"verbs": len(items)}
            for group, items, bootstrap in self._groups(by)
            for model in called
        )

    def gains(self, called: pd.DataFrame) -> pd.DataFrame:
        """What the preference measures add to each detector's F1, on the same resamples."""
        rows = []
        for group, items, bootstrap in self._groups(["test_set"]):
            for model in (name for name in called if f"{name}-{WITHOUT}" in called):
                both = called.loc[items.index, [model, f"{model}-{WITHOUT}"]].to_numpy().T
                informed, plain = (resampled_f1(items, each, bootstrap) for each in both)
                gain, low, high = with_interval("gain", informed - plain).values()
                rows.append(group | {"model": model, "gain": gain, "low": low, "high": high})
        return pd.DataFrame(rows)

    def _groups(self, by: list[str]) -> list[tuple[dict, pd.DataFrame, Bootstrap]]:
        tested = self.verbs[self.verbs["split"] == "test"]
        return [
            (
                dict(zip(by, key, strict=True)),
                items.astype({"text": "category"}),
                Bootstrap(items["text"].nunique(), self.resamples, self.seed),
            )
            for key, items in tested.groupby(by, sort=False)
        ]


def evaluate(
    targets: Path,
    probabilities: list[Path],
    results: Path,
    genres: Path,
    gains: Path,
    seeds: Path,
    thresholds: Path,
    resamples: int,
    seed: int,
) -> None:
    """`probabilities` are those of each detector and seed, in files named DETECTOR-SEED."""
    seed_of = {path: int(path.stem.rpartition("-")[2]) for path in probabilities}
    first = [read_table(path) for path in probabilities if seed_of[path] == seed]
    verbs = read_verbs(targets)
    judge = Judge(verbs, resamples, seed)

    def decide(table: pd.DataFrame) -> tuple[pd.DataFrame, pd.Series]:
        chosen = table.apply(lambda column: choose_threshold(verbs, column))
        return table >= chosen, chosen

    baseline = lemma_rates(verbs).rename("verb-lemma")
    called, chosen = decide(pd.concat([baseline, *first], axis=1))
    called.insert(0, "all-metaphor", True)
    by_seed = [
        judge.scores(decide(read_table(path))[0], ["test_set"]).assign(seed=seed_of[path])
        for path in probabilities
    ]
    tables = {
        results: judge.scores(called, ["test_set"]).assign(
            threshold=lambda t: t["model"].map(chosen)
        ),
        genres: judge.scores(called, ["test_set", "genre"]).query(f"test_set == '{SHARED_TASK}'"),
        gains: judge.gains(called),
        seeds: pd.concat(by_seed),
    }
    for path, table in tables.items():
        write_table(table.round(3), path)
    with atomic(thresholds) as scratch:
        scratch.write_text(json.dumps(chosen.to_dict()))
