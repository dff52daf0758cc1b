"""The studies' figures: their panels, their stamp, and their narrow forms for a phone."""

import math
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from pathlib import Path

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from selpref.core.figures import GREY, PAGE, save, series, styled
from selpref.io.tables import read_table
from selpref.studies.stamp import study_stamp

MOST_PANELS = 5  # side by side
PHONE = 3.3  # inches
NARROW = "-narrow"  # the end of such a figure's stem
_is_narrow = ContextVar("is_narrow", default=False)


def panels_of(
    count: int, height: float, sharex: bool = False, sharey: bool = False
) -> tuple[Figure, list[Axes]]:
    """A figure of the page's width, in as many rows of `height` as its panels need."""
    rows = count if _is_narrow.get() else math.ceil(count / MOST_PANELS)
    figure = Figure(
        (PHONE, 0.6 + rows * (height - 0.6)) if _is_narrow.get() else (PAGE, rows * height)
    )
    grid = figure.subplots(
        rows, math.ceil(count / rows), squeeze=False, sharex=sharex, sharey=sharey
    )
    for axes in grid.flat[count:]:
        axes.remove()
    return figure, list(grid.flat[:count])


def legend_below(figure: Figure, axes: Axes, columns: int) -> None:
    columns = (columns + 1) // 2 if _is_narrow.get() else columns
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=columns)


def intervals(panels: dict[str, tuple[pd.DataFrame, str]], label: str = "") -> Figure:
    """Models down the side. Each panel is a table's column, with its `_low` and `_high`.

    Panels that have one `label` have one scale.
    """
    models = pd.Index(pd.concat(rows["model"] for rows, _ in panels.values()).unique())
    figure, every = panels_of(len(panels), 1 + 0.16 * len(models), sharex=bool(label), sharey=True)
    for axes, (title, (rows, column)) in zip(every, panels.items(), strict=True):
        look, places = series(0, linestyle="none"), models.get_indexer(rows["model"])
        axes.hlines(places, rows[f"{column}_low"], rows[f"{column}_high"], color=look["color"])
        axes.plot(rows[column], places, **look)
        axes.set_title(title, parse_math=False)
        axes.set(xlabel=label, ylim=(len(models) - 0.5, -0.5))
        axes.set_yticks(range(len(models)), models)
        axes.tick_params(labelbottom=True)
    return figure


def by_test_set(table: pd.DataFrame, column: str, label: str) -> Figure:
    groups = table.groupby("test_set", sort=False)
    return intervals({name: (rows, column) for name, rows in groups}, label)


def save_figures(
    drawings: Mapping[str, Callable[[], Figure]], provenance: Path, paths: list[Path]
) -> None:
    """Write each path from the drawing that its stem names, in the format of its suffix."""
    stamp = study_stamp(read_table(provenance))
    for stem in dict.fromkeys(path.stem for path in paths):
        earlier = _is_narrow.set(stem.endswith(NARROW))
        with styled():
            figure = drawings[stem.removesuffix(NARROW)]()
            figure.suptitle(stamp, x=0.99, ha="right", size=7, color=GREY, parse_math=False)
            save(figure, [path for path in paths if path.stem == stem])
        _is_narrow.reset(earlier)
