"""The figures of the studies beyond the papers: plausibility, detection and novelty."""

from collections.abc import Callable
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from selpref.io.tables import read_table
from selpref.studies.drawing import PAGE, save_figures, series
from selpref.studies.stamp import study_stamp


def intervals(panels: dict[str, tuple[pd.DataFrame, str]], label: str = "") -> Figure:
    """Models down the side. Each panel is a table's column, with its `_low` and `_high`.

    Panels that have one `label` have one scale.
    """
    models = pd.Index(pd.concat(rows["model"] for rows, _ in panels.values()).unique())
    figure = Figure((PAGE, 1 + 0.16 * len(models)))
    row = figure.subplots(1, len(panels), sharex=bool(label), sharey=True, squeeze=False)[0]
    for axes, (title, (rows, column)) in zip(row, panels.items(), strict=True):
        look, places = series(0, linestyle="none"), models.get_indexer(rows["model"])
        axes.hlines(places, rows[f"{column}_low"], rows[f"{column}_high"], color=look["color"])
        axes.plot(rows[column], places, **look)
        axes.set_title(title, parse_math=False)
        axes.set(xlabel=label, ylim=(len(models) - 0.5, -0.5))
        axes.set_yticks(range(len(models)), models)
    return figure


def by_test_set(table: pd.DataFrame, column: str, label: str) -> Figure:
    groups = table.groupby("test_set", sort=False)
    return intervals({name: (rows, column) for name, rows in groups}, label)


def novelty(table: pd.DataFrame) -> Figure:
    titles = {"spearman": "Degree of novelty (Spearman)", "auc": "Novel or not (AUC)"}
    return intervals({title: (table, column) for column, title in titles.items()})


def learning_curve(table: pd.DataFrame) -> Figure:
    figure = Figure((PAGE, 2.4))
    groups = table.groupby("test_set", sort=False)
    row = figure.subplots(1, len(groups), sharey=True, squeeze=False)[0]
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


def draw_figures(
    results: Path, provenance: Path, style: Path, figures: list[Path], curve: Path | None = None
) -> None:
    table = read_table(results)
    drawings: dict[str, Callable[[], Figure]] = {
        "plausibility": lambda: by_test_set(table, "spearman", "Spearman"),
        "detection": lambda: by_test_set(table, "f1", "F1"),
        "novelty": lambda: novelty(table),
    }
    chosen = {results.stem: drawings[results.stem]}
    if curve:
        chosen["learning_curve"] = lambda: learning_curve(read_table(curve))
    save_figures(chosen, style, study_stamp(read_table(provenance)), figures)
