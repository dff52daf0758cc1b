"""How near our cells are to those of each of the paper's four tables."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.arrays import Floats
from selpref.core.statistics.bootstrap import with_interval
from selpref.io.tables import write_table
from selpref.studies.metaphor.cells import papers_cells, read_cells, select
from selpref.studies.metaphor.paper import Paper

TABLES = {
    1: "k == 0 and features != 'BL' and weighting == 'none'",
    2: "k == 0 and features != 'BL' and weighting == 'balanced'",
    3: "generalisation == 'brown'",
    4: "generalisation == 'kmeans'",
}


def course(ours: pd.DataFrame, papers: pd.Series) -> Floats:
    """Pearson's correlation within the rows: whether the same columns are the better ones."""
    ours, papers = (cells - cells.groupby("dataset").transform("mean") for cells in (ours, papers))
    with np.errstate(invalid="ignore"):
        return (papers @ ours).to_numpy() / (np.linalg.norm(papers) * np.linalg.norm(ours, axis=0))


def agreement(ours: pd.DataFrame, papers: pd.Series) -> Iterator[dict]:
    baselines = select(ours, "features == 'BL'")[0].groupby("dataset").first()
    for number, query in TABLES.items():
        own = select(ours[ours.index.isin(papers.index)], query)
        if own.empty:  # the study has none of the paper's values of k
            continue
        printed = papers[own.index]
        distances = own.sub(printed, axis=0).abs()
        yield (
            {"table": number, "cells": len(own)}
            | with_interval("distance", distances.mean().to_numpy())
            | {
                "largest_distance": distances[0].max(),
                "baseline_distance": printed.sub(baselines, level="dataset").abs().mean(),
            }
            | with_interval("correlation", course(own, printed))
        )


def write_agreement(cells: Path, paper: Path, table: Path) -> None:
    (ours,) = read_cells([cells])["paper"]
    rows = agreement(ours, papers_cells(Paper.read(paper))[0])
    write_table(pd.DataFrame(rows).round(3), table)
