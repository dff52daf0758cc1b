"""The figures of the metaphor study."""

from functools import partial
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator

from selpref.core.figures import COLUMN, GREY, series
from selpref.indexing.summary import PAPER
from selpref.io.tables import read_table
from selpref.studies.drawing import legend_below, panels_of, save_figures
from selpref.studies.metaphor.paper_tables import CLUSTERINGS


def f1_by_k(results: pd.DataFrame) -> Figure:
    datasets = results[results["weighting"] == "balanced"].groupby("dataset", sort=False)
    ks = sorted(results["k"].dropna().astype(int).unique())
    figure, panels = panels_of(len(datasets), 2.7)
    for axes, (dataset, rows) in zip(panels, datasets, strict=True):
        for number, (method, name) in enumerate(CLUSTERINGS.items()):
            own, look = rows[rows["generalisation"] == method].sort_values("k"), series(number)
            axes.plot(own["k"], own["f1"], label=name, zorder=3, **look)
            band = own["k"], own["f1_low"], own["f1_high"]
            axes.fill_between(*band, color=look["color"], alpha=0.11, linewidth=0)
            if own["paper_f1"].notna().any():
                hollow = series(number, linestyle="none", mfc="white")
                axes.plot(own["k"], own["paper_f1"], label=f"{name}, the paper's", **hollow)
        plain = rows[rows["generalisation"] == "none"].set_index("features")["f1"]
        axes.axhline(plain["All"], color="black", linewidth=0.9, label="no generalisation")
        axes.axhline(plain["BL"], color=GREY, linestyle=":", label="all-metaphor baseline")
        axes.set(title=str(dataset).capitalize(), xlabel="Classes, $k$", xscale="log")
        axes.set_xticks(ks[:: 1 + len(ks) // 5], map(str, ks[:: 1 + len(ks) // 5]))
        axes.set_xticks(ks, [""] * len(ks), minor=True)
    panels[0].set_ylabel("F1 (%)")
    legend_below(figure, panels[0], 3)
    return figure


def f1_by_size(sizes: pd.DataFrame, means: pd.DataFrame, results: pd.DataFrame) -> Figure:
    """The mean over the data sets, then each of them. The paper's figure stands at its size."""
    by_method = sizes.groupby(["dataset", "generalisation", "words"], sort=False, as_index=False)
    curves = pd.concat([means.assign(dataset="mean"), by_method["f1"].mean()])
    cells = results[results["weighting"].eq("balanced") & results["features"].isin(["All", "BL"])]
    cells = pd.concat([cells.assign(dataset="mean"), cells])
    datasets = curves.groupby("dataset", sort=False)
    figure, panels = panels_of(len(datasets), 2.7)
    for axes, (dataset, rows) in zip(panels, datasets, strict=True):
        whole = cells[cells["dataset"] == dataset]
        for number, (method, name) in enumerate((CLUSTERINGS | {"none": "words"}).items()):
            own, look = rows[rows["generalisation"] == method], series(number)
            axes.plot(own["words"], own["f1"], label=name, zorder=3, **look)
            band = own["words"], own["f1_low"], own["f1_high"]
            axes.fill_between(*band, color=look["color"], alpha=0.11, linewidth=0)
            papers = whole[whole["generalisation"].eq(method) & whole["features"].eq("All")]
            hollow = series(number, linestyle="none", mfc="white")
            label = f"{name}, the paper's"
            axes.plot(PAPER["words"], papers["paper_f1"].mean(), label=label, **hollow)
        baseline = whole.loc[whole["features"] == "BL", "f1"].mean()
        axes.axhline(baseline, color=GREY, linestyle=":", label="all-metaphor baseline")
        axes.set(title=str(dataset).capitalize(), xlabel="Words counted", xscale="log")
        axes.xaxis.set_major_locator(LogLocator(100, [10]))
    panels[0].set_ylabel("F1 (%)")
    legend_below(figure, panels[0], 4)
    return figure


def ours_against_paper(results: pd.DataFrame) -> Figure:
    figure = Figure((COLUMN, COLUMN + 0.1))
    axes = figure.subplots()
    cells = results[results["paper_f1"].notna() & (results["features"] != "BL")]
    for number, (dataset, rows) in enumerate(cells.groupby("dataset", sort=False)):
        look = series(number, linestyle="none")
        weighted = rows["weighting"] == "balanced"
        axes.plot(rows["paper_f1"][weighted], rows["f1"][weighted], label=dataset, **look)
        axes.plot(rows["paper_f1"][~weighted], rows["f1"][~weighted], mfc="none", **look)
    axes.plot([], [], color=GREY, marker="o", mfc="none", ls="none", label="not re-weighted")
    limits = -3, max(cells["f1"].max(), cells["paper_f1"].max()) + 4
    axes.axline((0, 0), slope=1, color=GREY, linewidth=0.6, zorder=1)
    axes.set(xlim=limits, ylim=limits, xlabel="The paper's F1 (%)", ylabel="Our F1 (%)")
    axes.grid(axis="x")
    axes.legend(loc="lower right", handletextpad=0.1)
    return figure


def network_loss(losses: pd.DataFrame) -> Figure:
    figure = Figure((COLUMN, 2.5))
    axes = figure.subplots()
    for number, (relation, rows) in enumerate(losses.groupby("relation", sort=False)):
        every = 1 + len(rows) // 10
        held_out = series(number, linestyle="-", markevery=every)
        training = series(number, linestyle=":", markevery=every, mfc="white")
        axes.plot(rows["epoch"], rows["held_out_loss"], label=f"{relation}, held out", **held_out)
        axes.plot(rows["epoch"], rows["training_loss"], label=f"{relation}, training", **training)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.set(xlabel="Epoch", ylabel="Mean squared error of LP")
    figure.legend(loc="outside lower center", ncols=2)
    return figure


def draw_figures(
    results: Path,
    sizes: Path,
    means: Path,
    losses: Path,
    provenance: Path,
    figures: list[Path],
) -> None:
    scores = read_table(results)
    drawings = {
        "f1_by_k": partial(f1_by_k, scores),
        "f1_by_size": partial(f1_by_size, read_table(sizes), read_table(means), scores),
        "ours_against_paper": partial(ours_against_paper, scores),
        "network_loss": partial(network_loss, read_table(losses)),
    }
    save_figures(drawings, provenance, figures)
