"""From the detectors' probabilities to F1, at thresholds chosen on the development texts."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.core.statistics.f1 import resampled_f1, summarise
from selpref.detectors.calibration import calibration_error, choose_threshold
from selpref.detectors.interface import WITHOUT
from selpref.io.atomic import atomic
from selpref.io.tables import read_table, write_table
from selpref.studies.detection.targets import ALL_WORDS, SHARED_TASK


def lemma_rates(words: pd.DataFrame) -> pd.Series:
    """The baseline: how often each word's lemma is a metaphor in the training texts."""
    labels = words["metaphor"].astype(float).where(words["split"] == "training")
    rates = labels.groupby([words["is_verb"], words["verb"]]).transform("mean")
    return rates.fillna(labels.groupby(words["is_verb"]).transform("mean"))


def by_test_set(words: pd.DataFrame, split: str) -> pd.DataFrame:
    """The shared task gives two sets, its verbs and all its words, so its verbs stand twice."""
    own = words[words["split"] == split]
    is_shared = own["test_set"] == SHARED_TASK
    return pd.concat([own[own["is_verb"] | ~is_shared], own[is_shared].assign(test_set=ALL_WORDS)])


@dataclass(frozen=True)
class Judge:
    words: pd.DataFrame
    resamples: int
    seed: int

    def scores(
        self, probabilities: pd.DataFrame, thresholds: pd.Series, by: list[str]
    ) -> pd.DataFrame:
        """A row for each group of words, and each model that has judged all of them."""
        return pd.DataFrame(
            group
            | {"model": model}
            | summarise(items, own.to_numpy() >= thresholds[model], bootstrap)
            | {"verbs": len(items), "threshold": thresholds[model]}
            | {"calibration_error": calibration_error(own, items["metaphor"])}
            for group, items, bootstrap in self._groups(by)
            for model, own in probabilities.loc[items.index].dropna(axis=1).items()
        )

    def gains(self, probabilities: pd.DataFrame, thresholds: pd.Series) -> pd.DataFrame:
        """What the preference measures add to each detector's F1, on the same resamples."""
        rows = []
        for group, items, bootstrap in self._groups(["test_set"]):
            judged = probabilities.loc[items.index].dropna(axis=1)
            for model in (name for name in judged if f"{name}-{WITHOUT}" in judged):
                informed, plain = (
                    resampled_f1(items, judged[name].to_numpy() >= thresholds[name], bootstrap)
                    for name in (model, f"{model}-{WITHOUT}")
                )
                gain = with_interval("gain", informed - plain).values()
                rows.append([group["test_set"], model, *gain])
        return pd.DataFrame(rows, columns=["test_set", "model", "gain", "low", "high"])

    def _groups(self, by: list[str]) -> Iterator[tuple[dict, pd.DataFrame, Bootstrap]]:
        for key, items in self.words.groupby(by, sort=False):
            bootstrap = Bootstrap(items["text"].nunique(), self.resamples, self.seed)
            yield dict(zip(by, key, strict=True)), items.astype({"text": "category"}), bootstrap


def evaluate(
    targets: Path,
    probabilities: list[Path],
    results: Path,
    development: Path,
    genres: Path,
    gains: Path,
    seeds: Path,
    thresholds: Path,
    resamples: int,
    seed: int,
    standard: Sequence[Path] = (),
) -> None:
    """`probabilities` are those of each detector and seed, in files named DETECTOR-SEED.

    The `standard` ones come from detectors that were trained by the shared task's own protocol.
    """
    words = read_table(targets)
    judge = Judge(by_test_set(words, "test"), resamples, seed)
    runs = [(int(path.stem.rpartition("-")[2]), read_table(path)) for path in probabilities]

    def choose(table: pd.DataFrame) -> pd.Series:
        return table.apply(choose_threshold, words=words)

    baselines = pd.DataFrame({"all-metaphor": 1.0, "verb-lemma": lemma_rates(words)})
    first = pd.concat([baselines, *(table for own, table in runs if own == seed)], axis=1)
    chosen = choose(first)
    by_protocol = [judge.scores(first, chosen, ["test_set"])]
    for path in standard:
        own = judge.scores(read_table(path), chosen, ["test_set"])
        by_protocol.append(own.assign(test_set=own["test_set"] + "-standard"))
    held_back = Judge(by_test_set(words, "development"), resamples, seed)
    tables = {
        results: pd.concat(by_protocol),
        development: held_back.scores(first, chosen, ["test_set"]),
        genres: judge.scores(first, chosen, ["test_set", "genre"]).query(
            "test_set == @SHARED_TASK"
        ),
        gains: judge.gains(first, chosen),
        seeds: pd.concat(
            judge.scores(table, choose(table), ["test_set"]).assign(seed=own) for own, table in runs
        ),
    }
    for path, table in tables.items():
        write_table(table.round(3), path)
    with atomic(thresholds) as scratch:
        scratch.write_text(json.dumps(chosen.to_dict()))
