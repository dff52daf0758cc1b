"""What all figures share: their sizes, their style and how they are saved."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import matplotlib.style
import pandas as pd
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from selpref.io.atomic import atomic
from selpref.io.tables import read_table
from selpref.studies.stamp import study_stamp

# ACL's column and text widths, 7.7 and 16 cm, in inches.
COLUMN, PAGE = 7.7 / 2.54, 16 / 2.54
GREY = "0.45"
STYLE = Path(__file__).with_name("figures.mplstyle")
MOST_PANELS = 5  # side by side
# Without dates, two runs give the same bytes.
_METADATA = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}, ".png": {}}


def series(number: int, **changes: Any) -> dict[str, Any]:
    """The colour, marker and dashes of the style's nth series."""
    return list(rcParams["axes.prop_cycle"])[number] | changes


def panels_of(count: int, height: float, sharex: bool = False) -> tuple[Figure, list[Axes]]:
    """A figure of the page's width, in as many rows of `height` as its panels need."""
    rows = math.ceil(count / MOST_PANELS)
    figure = Figure((PAGE, rows * height))
    grid = figure.subplots(rows, math.ceil(count / rows), sharex=sharex, sharey=True, squeeze=False)
    for axes in grid.flat[count:]:
        axes.remove()
    return figure, list(grid.flat[:count])


def intervals(panels: dict[str, tuple[pd.DataFrame, str]], label: str = "") -> Figure:
    """Models down the side. Each panel is a table's column, with its `_low` and `_high`.

    Panels that have one `label` have one scale.
    """
    models = pd.Index(pd.concat(rows["model"] for rows, _ in panels.values()).unique())
    figure, every = panels_of(len(panels), 1 + 0.16 * len(models), sharex=bool(label))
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
    with matplotlib.style.context(["default", STYLE]):
        for name, draw in drawings.items():
            figure = draw()
            figure.suptitle(stamp, x=0.99, ha="right", size=7, color=GREY, parse_math=False)
            # Lay out once, so that every format gets the same figure.
            figure.draw_without_rendering()
            figure.set_layout_engine("none")
            for path in (path for path in paths if path.stem == name):
                with atomic(path) as scratch:
                    figure.savefig(scratch, metadata=_METADATA[path.suffix])
