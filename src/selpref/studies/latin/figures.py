"""The figures of the Latin study."""

from functools import partial
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from selpref.core.figures import COLUMN, GREY, series
from selpref.io.tables import read_table
from selpref.studies.drawing import legend_below, panels_of, save_figures

CONTESTS = {"matched": "Rivals of like frequency", "swapped": "Fillers swapped between verbs"}


def latin_profile(profile: pd.DataFrame) -> Figure:
    """The paper's Figure 1."""
    figure = Figure((COLUMN, 2.3))
    axes = figure.subplots()
    axes.plot(profile["rank"], profile["probability"], label="profile", **series(0, marker=""))
    if len(profile):
        axes.axhline(1 / len(profile), color=GREY, linestyle=":", label="uniform")
    axes.set(xlabel="Nouns, the most probable first", ylabel="Probability")
    axes.legend()
    return figure


def latin_sizes(sizes: pd.DataFrame) -> Figure:
    figure = Figure((COLUMN, 2.3))
    axes = figure.subplots()
    axes.loglog(sizes["frames"], sizes["constructions"], **series(0, linestyle="none"))
    axes.set(xlabel="Frames in the construction", ylabel="Constructions")
    return figure


def latin_heldout(scores: pd.DataFrame) -> Figure:
    names = scores["model"].str.removesuffix("+all")
    places, models = names.factorize()
    scores = scores.assign(place=places, more=names != scores["model"])
    figure, panels = panels_of(len(CONTESTS), 3.9, sharex=True, sharey=True)
    for axes, (test, title) in zip(panels, CONTESTS.items(), strict=True):
        for number, training in enumerate(["the training works", "all works outside the test"]):
            rows = scores[(scores["test"] == test) & (scores["more"] == number)]
            look, heights = series(number, linestyle="none"), rows["place"] + 0.3 * number - 0.15
            axes.hlines(heights, rows["low"], rows["high"], color=look["color"])
            axes.plot(rows["percent"], heights, label=f"learnt from {training}", **look)
        axes.axvline(50, color=GREY, linewidth=0.6, zorder=1)
        axes.set(title=title, xlabel="Contests won (%)", ylim=(len(models) - 0.5, -0.5))
        axes.set_yticks(range(len(models)), models)
        axes.tick_params(labelbottom=True)
    legend_below(figure, panels[0], 2)
    return figure


def draw_figures(
    profile: Path, sizes: Path, heldout: Path, provenance: Path, figures: list[Path]
) -> None:
    drawn = {latin_profile: profile, latin_sizes: sizes, latin_heldout: heldout}
    drawings = {draw.__name__: partial(draw, read_table(table)) for draw, table in drawn.items()}
    save_figures(drawings, provenance, figures)
