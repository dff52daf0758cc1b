"""Human plausibility ratings, and how well a model's scores rank them."""

from pathlib import Path
from zlib import crc32

import numpy as np
import pandas as pd

from selpref.statistics.bootstrap import Bootstrap, with_interval
from selpref.statistics.ranks import spearman
from selpref.user_tables import numbers, read_user_table


def read_ratings(path: Path, relation: str) -> pd.DataFrame:
    """A table of verb, noun and rating. With tabs, as in SP-10K, it needs no header."""
    table = read_user_table(path, ["verb", "noun", "rating"], header_optional=True)
    table = table[["verb", "noun"]].assign(rating=numbers(table["rating"], path))
    return table.assign(
        relation=relation, verb=table["verb"].str.lower(), noun=table["noun"].str.lower()
    )


def split_of(verbs: pd.Series) -> np.ndarray:
    """A fifth of all verbs, fixed by their spelling, is for choosing settings."""
    return np.where([crc32(verb.encode()) % 5 == 0 for verb in verbs], "development", "test")


def lowest_if_missing(scores: pd.Series) -> np.ndarray:
    return scores.fillna(-np.inf).to_numpy()


def correlation_table(
    ratings: pd.DataFrame, scores: pd.DataFrame, resamples: int, seed: int
) -> pd.DataFrame:
    """A row for each test set, split and column of `scores`. `gain` is over the first column."""
    rows = []
    for (test_set, split), own in ratings.groupby(
        ["test_set", split_of(ratings["verb"])], sort=False
    ):
        verbs = own["verb"].astype("category")
        bootstrap = Bootstrap(verbs.nunique(), resamples, seed)
        found = {
            model: spearman(verbs, lowest_if_missing(values), own["rating"].to_numpy(), bootstrap)
            for model, values in scores.loc[own.index].items()
        }
        rows += [
            {"test_set": test_set, "model": model, "supervised": False}
            | with_interval("spearman", values)
            | with_interval("gain", values - found[scores.columns[0]])
            | {
                "pairs": len(own),
                "coverage": 100 * scores.loc[own.index, model].notna().mean(),
                "split": split,
            }
            for model, values in found.items()
        ]
    return pd.DataFrame(rows)
