"""The three data sets, and their items' scores under each preference model."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from selpref.core.arrays import Flags
from selpref.core.columns import PAIR
from selpref.core.relations import RELATIONS
from selpref.core.statistics.bootstrap import Bootstrap
from selpref.io.tables import read_table
from selpref.studies.metaphor.systems import OWN, System

DATASETS = {"subject": ["subject"], "object": ["object"], "both": RELATIONS}
PAPERS_NAMES = {"counts": "none", "network": "predicted"}  # its generalisations, by our models


@dataclass(frozen=True)
class Dataset:
    name: str
    items: pd.DataFrame
    # On the items' index, with columns (model, measure, relation).
    scores: pd.DataFrame

    @property
    def labels(self) -> Flags:
        return self.items["metaphor"].to_numpy()

    @property
    def be_or_modal(self) -> Flags:
        return self.items["tag"].str.startswith(("VB", "VM")).to_numpy()

    def features(self, system: System) -> NDArray[np.float64]:
        """One column for each of the system's measures in each relation. NaN is missing."""
        scores = self.scores[system.model]
        if system.features != OWN:
            return scores[system.measures].to_numpy(float)
        # A model's own measures may have any scale, and the penalty would mute small ones.
        own = scores.astype(float).where(np.isfinite)
        return ((own - own.mean()) / own.std(ddof=0).replace(0, 1)).to_numpy()

    def covered(self, system: System) -> Flags:
        return ~np.isnan(self.features(system).sum(axis=1))

    def seen(self, model: str) -> Flags | None:
        """Whether the corpus has all of an item's pairs; None for a model that does not count."""
        scores = self.scores[model]
        return scores["seen"].eq(1).all(axis=1).to_numpy() if "seen" in scores else None

    def only(self, kept: Flags | pd.Series) -> Dataset:
        return Dataset(self.name, self.items[kept], self.scores[kept])

    def unseen_as_missing(self) -> Dataset:
        scores = self.scores.copy()
        for model in scores.columns.unique(0):
            if (seen := self.seen(model)) is not None:
                scores.loc[~seen, model] = np.nan
        return Dataset(self.name, self.items, scores)


def distinct_pairs(items: pd.DataFrame) -> pd.DataFrame:
    pairs = items.melt("verb", RELATIONS, var_name="relation", value_name="noun")
    return pairs[PAIR].dropna().drop_duplicates().sort_values(PAIR, ignore_index=True)


def text_bootstrap(items: pd.DataFrame, resamples: int, seed: int) -> Bootstrap:
    """Every job draws the same texts, so that the scores of different jobs pair."""
    return Bootstrap(items["text"].nunique(), resamples, seed)


def read_scores(paths: list[Path]) -> dict[str, pd.DataFrame]:
    """Each model's table of pairs and measures."""
    return {PAPERS_NAMES.get(path.stem, path.stem): read_table(path) for path in paths}


def look_up_scores(
    items: pd.DataFrame, scores: dict[str, pd.DataFrame], relations: list[str]
) -> pd.DataFrame:
    """From each model's table of pairs and measures to columns (relation, model, measure)."""
    by_pair = pd.concat({model: table.set_index(PAIR) for model, table in scores.items()}, axis=1)
    found = {}
    for relation in relations:
        pairs = pd.MultiIndex.from_arrays([[relation] * len(items), items["verb"], items[relation]])
        found[relation] = by_pair.reindex(pairs).set_axis(items.index)
    return pd.concat(found, axis=1)


def split_items(items: pd.DataFrame, scores: dict[str, pd.DataFrame]) -> list[Dataset]:
    # Every data set knows every text, so that a resample draws the same texts in all three.
    items = items.astype({"text": "category"})
    datasets = []
    for name, relations in DATASETS.items():
        own = items[items["dataset"] == name]
        columns = look_up_scores(own, scores, relations).reorder_levels([1, 2, 0], axis=1)
        datasets.append(Dataset(name, own, columns.sort_index(axis=1)))
    return datasets
