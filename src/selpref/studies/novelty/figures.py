"""The figure of the novelty study."""

from functools import partial
from pathlib import Path

from selpref.io.tables import read_table
from selpref.studies.drawing import intervals, save_figures

TITLES = {"spearman": "Novelty (Spearman)", "auc": "Novel or not (AUC)"}


def draw_figures(results: Path, provenance: Path, figures: list[Path]) -> None:
    panels = {title: (read_table(results), column) for column, title in TITLES.items()}
    save_figures({"novelty": partial(intervals, panels)}, provenance, figures)
