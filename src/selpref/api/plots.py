"""The figure of a comparison: each pair's effect for two groups, and its course over more."""

import math
from pathlib import Path
from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from selpref.core.columns import PAIR
from selpref.core.figures import GREY, METADATA, PAGE, save, series, styled
from selpref.core.relations import phrase
from selpref.errors import InputError
from selpref.indexing.contrasts import WORDS, Question

MOST_ROWS, MOST_PANELS = 40, 12
TITLE_WIDTH = 26  # characters that fit above a panel
RATE = "Per million words"


def check_figure(path: Path) -> None:
    if path.suffix.lower() not in METADATA:
        raise InputError(f"{path}: a figure must end in one of {', '.join(METADATA)}")


def draw_comparison(
    table: pd.DataFrame, labels: pd.CategoricalIndex, question: Question, path: Path
) -> None:
    names = [
        f"{phrase(*pair)}{'*' if p < 0.05 else ''}" for *pair, p in table[[*PAIR, "p"]].to_numpy()
    ]
    rows = table.assign(name=names, rank=np.arange(len(table)) // len(labels))
    # The figure shows what is tested.
    column, unit = (
        ("per_million", RATE) if question.base == WORDS else ("percent", _share_of(question))
    )
    with styled(), rc_context({"text.parse_math": False}):
        if len(labels) == 2:
            figure = _two_groups(rows[rows["rank"] < MOST_ROWS], labels, column, unit)
        else:
            figure = _many_groups(rows[rows["rank"] < MOST_PANELS], labels, column, unit)
        found = "*" if (table["p"] < 0.05).any() else "No pair has"
        note = f"{found} p < 0.05, allowing for all pairs tested"
        figure.suptitle(note, x=0.99, ha="right", size=7, color=GREY)
        save(figure, [path])


def _share_of(question: Question) -> str:
    if not question.words:
        return "Percent of all pairs"
    return (
        "Percent of the slot"
        if question.side == "verb"
        else f"Percent of the hits of “{question.words[0]}”"
    )


def _two_groups(rows: pd.DataFrame, labels: pd.CategoricalIndex, column: str, unit: str) -> Figure:
    second = rows[rows["group"] == 1].sort_values("log_ratio", kind="stable")
    first = rows[rows["group"] == 0].set_index("rank").loc[second["rank"]]
    heights = np.arange(len(second))
    figure = Figure((PAGE, 1.15 + 0.17 * len(second)))
    levels, effects = figure.subplots(1, 2, sharey=True)
    levels.hlines(heights, first[column], second[column], color="0.7", linewidth=0.8)
    marks = [
        levels.plot(own[column], heights, clip_on=False, **series(number, linestyle="none"))[0]
        for number, own in enumerate((first, second))
    ]
    levels.set(xlabel=unit, xlim=(0, None), ylim=(len(second) - 0.5, -0.5))
    levels.set_yticks(heights, second["name"])
    _draw_effects(effects, second, heights)
    effects.set_xlabel("Log$_2$ ratio, with 95% interval", parse_math=True)
    effects.set_title(f"← {labels[0]}", loc="left", size=8)
    effects.set_title(f"{labels[1]} →", loc="right", size=8)
    figure.legend(marks, list(labels), loc="outside lower center", ncols=2)
    return figure


def _draw_effects(axes: Axes, rows: pd.DataFrame, heights: np.ndarray) -> None:
    """An interval that has no end runs off in an arrow."""
    figures = rows[["log_ratio", "log_ratio_low", "log_ratio_high"]].abs().to_numpy()
    reach = 1.1 * figures[np.isfinite(figures)].max() + 0.3
    low, high = (rows[f"log_ratio_{end}"].clip(-reach, reach) for end in ("low", "high"))
    axes.axvline(0, color=GREY, linewidth=0.6)
    axes.hlines(heights, low, high, color="black", linewidth=0.8)
    axes.plot(rows["log_ratio"], heights, "o", color="black")
    for ends, arrow in ((low, "<"), (high, ">")):
        is_open = (ends.abs() == reach).to_numpy()
        axes.plot(ends[is_open], heights[is_open], arrow, color="black", markersize=3)
    axes.set_xlim(-1.05 * reach, 1.05 * reach)
    axes.tick_params(left=False)


def _many_groups(rows: pd.DataFrame, labels: pd.CategoricalIndex, column: str, unit: str) -> Figure:
    """A panel for each pair. Periods make a line, and other groups bars."""
    pairs, places = rows.groupby("rank"), np.arange(len(labels))
    across = min(len(pairs), 3)
    down, height = (
        math.ceil(len(pairs) / across),
        1.15 if labels.ordered else 0.45 + 0.13 * len(labels),
    )
    figure = Figure((PAGE, 0.7 + down * height))
    grid = figure.subplots(down, across, sharey=not labels.ordered, squeeze=False)
    step = math.ceil(len(labels) / 5)
    for axes, (_, own) in zip(grid.flat, pairs, strict=False):
        axes.set_title(fill(own["name"].iloc[0], TITLE_WIDTH))
        if labels.ordered:
            starts = [label.partition("..")[0] or label for label in labels]
            axes.plot(places, own[column], clip_on=False, **series(0))
            axes.set_xticks(places[::step], starts[::step])
            axes.set(ylim=(0, None), xlim=(-0.5, len(labels) - 0.5))
        else:
            axes.barh(places, own[column], color=series(0)["color"])
            axes.set_yticks(places, list(labels))
            axes.set_ylim(len(labels) - 0.5, -0.5)
            axes.grid(visible=False)
    for axes in grid.flat[len(pairs) :]:
        axes.remove()
    figure.supxlabel(str(labels.name) if labels.ordered else unit, size=9)
    if labels.ordered:
        figure.supylabel(unit, size=9)
    return figure
