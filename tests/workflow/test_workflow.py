"""The real workflow on the demo, run as a user would, in a folder of its own."""

import re
import shlex
import shutil
from itertools import product

import pandas as pd
import pytest
import yaml

from selpref.config.study import ROOT
from selpref.models.counted import CountModel
from selpref.models.interface import PAIR
from selpref.storage import read_table

PLANTED = yaml.safe_load((ROOT / "resources/demo/planted.yaml").read_text())
CLASS_OF = {noun: name for name, nouns in PLANTED["classes"].items() for noun in nouns}


@pytest.fixture
def snakemake(shell):
    def run(folder, *arguments, succeeds=True):
        done = shell(shlex.join(["selpref", "run", *arguments]), folder, succeeds)
        return done.stdout + done.stderr

    return run


@pytest.fixture
def planned(snakemake):
    """How many jobs each rule would run."""

    def run(folder, *arguments):
        rows = re.findall(
            r"^(\w+) +(\d+)$", snakemake(folder, "--dry-run", *arguments), re.MULTILINE
        )
        return {rule: int(jobs) for rule, jobs in rows}

    return run


def test_a_second_run_does_nothing(folder, snakemake):
    assert "Nothing to be done" in snakemake(folder)


def test_the_report_says_that_these_are_no_findings(results):
    assert "no findings" in (results / "report.html").read_text("utf-8")


def test_counts_recover_the_planted_preferences(results):
    model = CountModel.fit(read_table(results / "counts.parquet"))
    pairs = pd.DataFrame(product(["subject", "object"], PLANTED["verbs"], CLASS_OF), columns=PAIR)
    pairs = pairs.join(model.score(pairs)).dropna()
    masses = pairs.groupby(["verb", "relation", pairs["noun"].map(CLASS_OF)])["CP"].sum()
    assert set(masses[masses > 0].index) == {
        (verb, relation, noun_class)
        for verb, slots in PLANTED["verbs"].items()
        for relation in ("subject", "object")
        for noun_class in slots.get(relation, [])
    }


@pytest.mark.parametrize("method", ["brown", "kmeans"])
def test_classes_accept_planted_pairs_that_the_corpus_lacks(results, method):
    counts, unseen = read_table(results / "counts.parquet"), pd.DataFrame(PLANTED["unseen"])
    classes = read_table(results / f"classes/{method}-40.parquet").set_index("word")["class"]
    assert (CountModel.fit(counts).score(unseen)["CP"] == 0).all()
    by_class = CountModel.fit(counts, noun_classes=classes).score(unseen)
    assert (by_class["SA"] > 0).mean() > 0.7


def test_wordnet_reaches_the_planted_latin_fillers_that_training_lacks(results):
    table = read_table(results / "tables/latin_heldout.csv").query("test == 'swapped'")
    percent = table.set_index("model")["percent"]
    assert percent["frequency"] == percent["verb-blind"] == 50
    assert percent[["constructions-overlap", "ratio", "resnik", "combined+all"]].min() > 80
    assert read_table(results / "tables/latin_readings.csv")["changed"].nunique() == 8


def test_planted_violations_are_detected(results):
    table = read_table(results / "tables/metaphor_cv.csv").query("weighting == 'balanced'")
    f1 = table.query("generalisation == 'none'").pivot(
        index="dataset", columns="features", values="f1"
    )
    assert len(f1) == 3 and (f1["All"] > f1["BL"] + 20).all()


@pytest.mark.parametrize(
    ("setting", "rerun", "kept"),
    [
        ("network={epochs: 3}", "train_network", ["parse", "kmeans", "score_by_words"]),
        ("classes={replace: nouns}", "score_by_classes", ["kmeans", "train_network"]),
        ("metaphor={folds: 5}", "metaphor_evaluation", ["metaphor_items", "score_by_words"]),
        ("parser={engine: spacy}", "parse", ["extract", "kmeans"]),
        ("kmeans={engine: sklearn}", "kmeans", ["parse", "seed_kmeans", "induce_brown"]),
    ],
)
def test_a_setting_reruns_its_stage_and_no_earlier_one(folder, setting, rerun, kept, planned):
    jobs = planned(folder, "--config", setting)
    assert {rerun, "html_report"} <= set(jobs) and not set(kept) & set(jobs)


def test_another_study_shares_the_parse_and_a_cut_input_stops_it(folder, snakemake, planned):
    (folder / "cut.txt").write_text('<doc id="1" url="" title="A">\nA\n\nThe dog ate')
    study = yaml.safe_load((ROOT / "config/studies/demo.yaml").read_text())
    study["corpus"]["inputs"].append("cut.txt")
    (folder / "other.yaml").write_text(yaml.safe_dump(study))
    arguments = ["results/other/counts.parquet", "--config", "study=other.yaml"]
    assert planned(folder, *arguments)["parse"] == 1
    assert "cut.txt: line 1: the <doc> has no </doc>" in snakemake(
        folder, *arguments, succeeds=False
    )
    assert not (folder / "results/other/counts.parquet").exists()


def test_a_dry_run_of_the_paper(tmp_path, planned):
    jobs = planned(tmp_path, "--config", "study=paper")
    assert (jobs["parse"], jobs["kmeans"], jobs["score_by_classes"]) == (160, 7, 14)
    assert {"download_enwiki_20160113", "download_glove_840b", "read_brown"} <= set(jobs)


def test_a_misspelt_key_stops_the_run_before_any_job(tmp_path, snakemake):
    output = snakemake(tmp_path, "--config", "kmeans={restart: 3}", succeeds=False)
    assert "did you mean 'restarts'" in output
    assert not (tmp_path / "results").exists()


def test_the_studies_beyond_the_papers_find_what_was_planted(results):
    def scores(table, column):
        return read_table(results / f"tables/{table}.csv").groupby("model")[column].mean()

    ratings = scores("plausibility", "spearman")
    assert min(ratings["similarity"], ratings["contrastive"]) > 0.5 > ratings["noun-frequency"]
    f1 = scores("detection", "f1")
    assert f1["light"] > max(f1["verb-lemma"], f1["all-metaphor"]) + 10
    assert scores("novelty", "spearman")["frequency"] > 0.5


def test_figures_come_from_the_reference_tables_alone(tmp_path, planned):
    shutil.copytree(ROOT / "results/reference/tables", tmp_path / "results/reference/tables")
    jobs = planned(tmp_path, "figures", "--study", "reference")
    assert "metaphor_figures" in jobs and all(
        re.search("figures|tables|total", rule) for rule in jobs
    )
