"""The figures of the plausibility study."""

from functools import partial
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from selpref.core.figures import series
from selpref.io.tables import read_table
from selpref.studies.drawing import by_test_set, panels_of, save_figures


def learning_curve(table: pd.DataFrame) -> Figure:
    groups = table.groupby("test_set", sort=False)
    figure, row = panels_of(len(groups), height=2.4, sharey=True)
    for axes, (name, own) in zip(row, groups, strict=True):
        for number, (model, rows) in enumerate(own.groupby("model", sort=False)):
            look, millions = series(number), rows["words"] / 1e6
            axes.semilogx(millions, rows["spearman"], label=model, **look)
            band = rows["spearman_low"], rows["spearman_high"]
            axes.fill_between(millions, *band, color=look["color"], alpha=0.15, linewidth=0)
        axes.set_title(name, parse_math=False)
        axes.set_xlabel("Million words")
        axes.xaxis.set_major_formatter("{x:g}")
    row[0].set_ylabel("Spearman")
    row[0].legend()
    return figure


def draw_figures(results: Path, curve: Path, provenance: Path, figures: list[Path]) -> None:
    drawings = {
        "plausibility": partial(by_test_set, read_table(results), "spearman", "Spearman"),
        "learning_curve": partial(learning_curve, read_table(curve)),
    }
    save_figures(drawings, provenance, figures)
