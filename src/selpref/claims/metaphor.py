"""The claims of Haagsma & Bjerva (2016, section 4).

Each measure takes a table of F1, with a row for each system on each data set. One of ours has a
column for the sample and one for each resample of texts; that of the paper's cells has just one.
"""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.claims.verdicts import Claim
from selpref.metaphor.datasets import DATASETS
from selpref.metaphor.paper import Paper
from selpref.metaphor.systems import paper_systems
from selpref.statistics.bootstrap import Bootstrap, simultaneous_margins, with_interval
from selpref.statistics.f1 import resampled_f1
from selpref.storage import read_table, write_table

PAPER = "Haagsma & Bjerva (2016)"
KEYS = ["dataset", "generalisation", "k", "features", "weighting"]
HEADLINE = "generalisation == 'none' and features == 'All' and weighting == 'balanced'"
GENERALISING = "generalisation != 'none' and weighting == 'balanced'"
BROWN, KMEANS, NETWORK = (
    f"generalisation == '{method}' and weighting == 'balanced'"
    for method in ("brown", "kmeans", "predicted")
)
# Each compares the mean F1 of two groups of cells.
DIFFERENCES = {
    Claim("Re-weighting helps", "mean F1 of the feature sets, with it minus without", "above"): (
        "k == 0 and features != 'BL' and weighting == 'balanced'",
        "k == 0 and features != 'BL' and weighting == 'none'",
    ),
    Claim("Preferences beat the baseline", "mean F1 of All, minus that of BL", "above"): (
        HEADLINE,
        "features == 'BL'",
    ),
    Claim("Generalisation does not help", "mean F1 of all such models, minus All's", "below"): (
        GENERALISING,
        HEADLINE,
    ),
    Claim("Brown beats k-means", "difference in mean F1, over every k", "above"): (BROWN, KMEANS),
    Claim("k-means beats the network", "difference in mean F1", "above"): (KMEANS, NETWORK),
}
BEST = Claim("No generalising model helps", "mean F1 of the best one, minus All's", "below")
EFFECT_OF_K = Claim(
    "k has no consistent effect", "Kendall's W of the k, across data sets and methods", "below", 0.5
)


def difference(scores: pd.DataFrame, more: str, less: str) -> np.ndarray:
    return (scores.query(more).mean() - scores.query(less).mean()).to_numpy()


def gains(scores: pd.DataFrame) -> np.ndarray:
    """A row for each generalising model."""
    means = scores.query(GENERALISING).groupby(["generalisation", "k"]).mean()
    return (means - scores.query(HEADLINE).mean()).to_numpy()


def concordance(scores: pd.DataFrame) -> np.ndarray:
    """Kendall's W: 1 if all series rank the values of k alike, and about 1/6 by chance."""
    ranks = scores.query("k > 0").groupby(["dataset", "generalisation"]).rank()
    # The variance of the mean ranks, as a share of that of all ranks, allows for ties.
    return (ranks.groupby("k").mean().var(ddof=0) / ranks.var(ddof=0)).to_numpy()


def judge(ours: pd.DataFrame, papers: pd.DataFrame) -> Iterator[dict]:
    for claim, groups in DIFFERENCES.items():
        found = with_interval("ours", difference(ours, *groups))
        yield claim.judge(difference(papers, *groups)[0], *found.values())
    # The best of many is flattered by chance, so its interval is one that holds for all at once.
    each = gains(ours)
    gain, margins = each[:, 0], simultaneous_margins(each[:, 0], each[:, 1:])
    yield BEST.judge(gains(papers).max(), gain.max(), max(gain - margins), max(gain + margins))
    if ours.query("k > 0").groupby("k").ngroups > 1:
        found = with_interval("ours", concordance(ours))
        yield EFFECT_OF_K.judge(concordance(papers)[0], *found.values())


def our_scores(
    predictions: pd.DataFrame, texts: pd.Series, resamples: int, seed: int
) -> pd.DataFrame:
    """`texts` has each item's text."""
    texts = texts.astype("category")
    bootstrap, rows = Bootstrap(texts.nunique(), resamples, seed), {}
    table = predictions.fillna({"k": 0}).astype({"k": int}).join(texts.rename("text"), on="item")
    for key, own in table.groupby(KEYS):
        rows[key] = resampled_f1(own, own["predicted"].to_numpy(), bootstrap)
    return pd.DataFrame(rows).T.rename_axis(KEYS)


def papers_scores(paper: Paper) -> pd.DataFrame:
    systems = paper_systems(f"{method}-{k}" for method in paper.by_clustering for k in paper.k)
    rows = [
        asdict(system) | {"dataset": dataset, "k": system.k or 0, "f1": paper.f1(dataset, system)}
        for dataset in DATASETS
        for system in systems
    ]
    return pd.DataFrame(rows).set_index(KEYS)


def write_claims(
    predictions: Path, item_table: Path, paper: Path, table: Path, resamples: int, seed: int
) -> None:
    texts = read_table(item_table).set_index("item")["text"]
    ours = our_scores(read_table(predictions), texts, resamples, seed)
    rows = [{"paper": PAPER} | row for row in judge(ours, papers_scores(Paper.read(paper)))]
    write_table(pd.DataFrame(rows).round(2), table)
