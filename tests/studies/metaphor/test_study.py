"""From items and scores to the report, through the files."""

import shutil
from importlib.resources import files

import lxml.html
import pandas as pd
import pytest
from sklearn.metrics import f1_score

from selpref.config.study import ROOT
from selpref.core.columns import PAIR
from selpref.io.tables import read_table, write_table
from selpref.jobs.study import load_study
from selpref.pages.provenance import write_provenance
from selpref.pages.report import write_report
from selpref.studies.metaphor.agreement import write_agreement
from selpref.studies.metaphor.cells import read_cells
from selpref.studies.metaphor.figures import draw_figures
from selpref.studies.metaphor.paper_tables import paper_tables
from selpref.studies.metaphor.steps import evaluate
from selpref.studies.metaphor.variants import write_variants

PACKAGE = files("selpref")
STUDY = load_study({"metaphor": {"folds": 3, "seeds": 2}, "notes": ["-<b>one</b> note"]})
FIGURES = ["f1_by_k", "f1_by_size", "ours_against_paper", "network_loss"]
OUTPUTS = {
    "datasets": "datasets.csv",
    "results": "metaphor_cv.csv",
    "predictions": "predictions.parquet",
    "hits": "true_positives.csv",
    "cells": "cells.parquet",
    "comparison": "metaphor_models.csv",
} | {name: f"metaphor_{name}.csv" for name in ("generalisation", "coverage", "errors")}


@pytest.fixture(scope="module")
def folder(tmp_path_factory, items, scores):
    folder = tmp_path_factory.mktemp("study")
    for name, table in (scores | {"items": items}).items():
        write_table(table, folder / f"{name}.parquet")
    given = {
        "item_table": folder / "items.parquet",
        "scores": [folder / f"{model}.parquet" for model in scores],
        "settings": STUDY.metaphor,
        "seed": 0,
    }
    outputs = {name: folder / file for name, file in OUTPUTS.items()}
    paper = files("selpref.studies.metaphor") / "paper.yaml"
    # A further model, with the same knowledge as the Brown classes on a tiny scale.
    tiny = scores["brown-80"][PAIR].assign(mine=scores["brown-80"]["LP"] / 1e9)
    write_table(tiny, folder / "tiny.parquet")
    evaluate(**given, **outputs, paper=paper, further=[folder / "tiny.parquet"])
    write_agreement(outputs["cells"], paper, folder / "metaphor_agreement.csv")
    # Another seed of k-means, which happens on the Brown classes.
    write_table(scores["brown-80"].assign(model="kmeans-80"), lucky := folder / "1.parquet")
    variants = {"table": folder / "metaphor_variants.csv", "cells": folder / "variants.parquet"}
    write_variants(**given, **variants, reclustered=(lucky,))
    for name in ("controls", "sizes", "size_means"):  # these need a corpus
        shutil.copy(ROOT / f"results/reference/tables/metaphor_{name}.csv", folder)
    write_provenance("demo", STUDY.model_dump(), [], folder / "provenance.csv")
    for name in ("corpus", "metaphor_corpus", "pages", "engines", "sources"):
        (folder / f"{name}.csv").write_text("measure,value,paper\nwords,12345,\n")
    (folder / "clusters.csv").write_text("method,inertia\nbrown,\nkmeans,1.5\n")
    (folder / "network_loss.csv").write_text(
        "relation,epoch,training_loss,held_out_loss\nsubject,1,3,2\nsubject,2,2,1\n"
    )
    return folder


def draw(folder, into, suffixes):
    paths = [into / f"{name}.{suffix}" for name in FIGURES for suffix in suffixes]
    names = ["metaphor_cv", "metaphor_sizes", "metaphor_size_means", "network_loss", "provenance"]
    tables = (folder / f"{name}.csv" for name in names)
    draw_figures(*tables, paths)
    return paths


def test_every_score_follows_from_the_kept_predictions(folder):
    keys = ["dataset", "generalisation", "features", "weighting"]
    results = read_table(folder / "metaphor_cv.csv").set_index(keys)
    predictions = read_table(folder / "predictions.parquet")
    assert len(results) == predictions.groupby(keys).ngroups == 3 * (2 * 7 + 3)
    for key, own in predictions.groupby(keys):
        expected = 100 * f1_score(own["metaphor"], own["predicted"]), 100 * own["covered"].mean()
        assert results.loc[key, ["f1", "coverage"]].tolist() == pytest.approx(expected, abs=1e-3)
    assert (predictions.groupby("item")["fold"].nunique() == 1).all()
    assert "both,brown,80,All,balanced," in (folder / "metaphor_cv.csv").read_text()


def test_the_papers_cells_land_in_their_places(folder):
    tables = paper_tables(read_table(folder / "metaphor_cv.csv"))
    assert [table.frame.iloc[-1].tolist() for table in tables] == [
        ["Both", "paper", 53.4, 0.0, 18.1, 0.7, 0.0, 2.3, 32.1],
        ["Both", "paper", 53.4, 54.2, 44.3, 50.0, 50.5, 53.8, 57.8],
        ["Both", "paper", 53.4, 52.7],
        ["Both", "paper", 53.4, 49.8],
    ]
    assert list(tables[2].frame) == ["Data", "From", "BL", "80"]


def test_the_planted_gain_is_found(folder, items):
    table = read_table(folder / "metaphor_generalisation.csv")
    assert (table["comparisons"] == 3 * 3 * 2).all()
    brown = table[table["generalisation"] == "brown"]
    assert (brown["simultaneous_low"] > 0).all()
    assert brown["f1"].eq(100).tolist() == brown["scope"].eq("covered").tolist()
    assert brown.query("scope == 'covered'")["items"].sum() == (items["verb"] != "rare").sum()


def test_a_further_model_is_judged_whatever_its_scale(folder):
    further = read_table(folder / "metaphor_models.csv")
    brown = read_table(folder / "metaphor_cv.csv").query("generalisation == 'brown'")
    assert further["f1"].tolist() == brown["f1"].tolist() and further["simultaneous_low"].min() > 0


def test_variants_change_one_thing_each(folder):
    table = read_table(folder / "metaphor_variants.csv")
    results = read_table(folder / "metaphor_cv.csv").query("weighting == 'balanced'")
    results = results[results["features"] != "own"]
    assert table.query("variant == 'seeds' and seed == 0")["f1"].tolist() == results["f1"].tolist()
    assert set(table["seed"]) == {0, 1}
    assert table["items"].eq(270).tolist() == table["variant"].eq("annotated only").tolist()
    assert table["items"].eq(290).tolist() == table["variant"].eq("without be and modals").tolist()
    by_seed = table.query("variant == 'k-means seeds'").groupby("seed")["f1"].agg(list)
    assert by_seed.tolist() == [
        results.query("generalisation == @method")["f1"].tolist() for method in ("kmeans", "brown")
    ]


def test_the_cells_of_different_jobs_meet_the_same_resamples(folder):
    cells = read_cells([folder / "cells.parquet", folder / "variants.parquet"])
    (usual,), (same, other) = cells["paper"], cells["seeds"]
    assert usual[0].tolist() == pytest.approx(
        read_table(folder / "metaphor_cv.csv").query("features != 'own'")["f1"], abs=1e-3
    )
    assert same.equals(usual.loc[same.index]) and not other.equals(same)
    assert (usual.query("features == 'BL'").std(axis=1) > 0).all()


def test_the_error_analysis_counts_the_headline_system(folder, items):
    headline = "generalisation == 'none' and features == 'All' and weighting == 'balanced'"
    judged = items.merge(read_table(folder / "predictions.parquet").query(headline))
    both = judged[judged["dataset"] == "both"]
    light, rest = both[both["verb"] == "take"], both[both["verb"] != "take"]
    row = read_table(folder / "metaphor_errors.csv").dropna(subset="paper_predicted").iloc[0]
    shares = pd.Series(
        {
            "share": len(light) / len(both),
            "predicted": light["predicted"].mean(),
            "share_of_predicted": light["predicted"].sum() / both["predicted"].sum(),
            "f1_without": f1_score(rest["metaphor"], rest["predicted"]),
        }
    )
    assert row[shares.index].tolist() == pytest.approx((100 * shares).tolist(), abs=1e-3)
    hits = pd.read_csv(folder / "true_positives.csv")
    assert len(hits) == (judged["metaphor"] & judged["predicted"]).sum()
    assert hits["sentence_text"].str.startswith("'=").all()


def test_figures_are_the_same_bytes_each_time(folder, tmp_path):
    first, second = (draw(folder, tmp_path / run, ["pdf", "svg", "png"]) for run in "ab")
    assert [path.read_bytes() for path in first] == [path.read_bytes() for path in second]
    assert b"/FontFile2" in first[0].read_bytes()
    assert "no findings" in first[1].read_text()


def test_the_report_stands_alone_and_keeps_text_as_text(folder, tmp_path):
    layout, parts = (
        [PACKAGE / "pages/templates/frame.html"],
        [PACKAGE / "studies/metaphor/report.html"],
    )
    parts += [PACKAGE / f"pages/templates/{name}.html" for name in ("counts", "models", "run")]
    figures = draw(folder, tmp_path, ["svg"])
    write_report(layout, parts, list(folder.glob("*.csv")), tmp_path / "report.html", figures)
    page = lxml.html.parse(tmp_path / "report.html").getroot()
    assert "no findings" in page.findtext(".//h1")
    assert page.findtext(".//li") == "-<b>one</b> note"
    assert page.find(".//mark").getparent().text == "=<script>alert(1)</script> "
    assert page.find(".//script") is None
    assert all(link.startswith(("#", "data:")) for *_, link, _ in page.iterlinks())
    assert "by Brown 80" in page.find_class("verdict")[0].text
