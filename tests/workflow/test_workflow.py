"""The real workflow on the demo, run as a user would, in a folder of its own."""

import re
from itertools import product

import pandas as pd
import pytest
import yaml

from selpref.config.study import ROOT
from selpref.core.columns import PAIR
from selpref.indexing.counts import counted_arguments
from selpref.io.tables import read_table
from selpref.models.counts import CountModel

PLANTED = yaml.safe_load((ROOT / "resources/demo/planted.yaml").read_text())
CLASS_OF = {noun: name for name, nouns in PLANTED["classes"].items() for noun in nouns}


def test_the_report_says_that_these_are_no_findings(results):
    assert "no findings" in (results / "report.html").read_text("utf-8")


def test_the_report_opens_with_the_claims(results):
    page, claims = (
        (results / "report.html").read_text("utf-8"),
        read_table(results / "tables/claims.csv"),
    )
    assert re.search('<section id="(.*?)"', page)[1] == "claims"
    assert claims["paper"].nunique() == 2 and all(claim in page for claim in claims["claim"])
    assert claims.set_index("claim")["verdict"]["Preferences beat the baseline"] == "holds"


@pytest.mark.parametrize("detector", ["quick", "contextual"])  # which is joined by quick
def test_fetch_brings_the_encoder_too(tmp_path, planned, detector):
    assert "download_pretrained" in planned(
        tmp_path,
        "fetch",
        "-C",
        f"detection={{detectors: [{detector}], quick: {{encoder: some/encoder@0a1b}}}}",
    )


def test_counts_recover_the_planted_preferences(results):
    model = CountModel.of_counts(read_table(results / "counts.parquet"))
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
    assert (CountModel.of_counts(counts).score(unseen)["CP"] == 0).all()
    by_class = CountModel.of_counts(counts, noun_classes=classes).score(unseen)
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


def test_the_paper_keeps_single_arcs_and_a_variant_has_full_arguments(results):
    assert counted_arguments(results / "counts.parquet") == "full"
    assert counted_arguments(results / "metaphor/counts.parquet") == "arcs"
    assert "full arguments" in set(read_table(results / "tables/metaphor_variants.csv")["variant"])
    # Of the treebank's six pairs, arcs find three, and a fourth without its particle.
    scores = read_table(results / "tables/arguments.csv")[["precision", "recall", "f1"]]
    assert scores.values.tolist() == [[75, 50, 60], [100, 100, 100]]


def test_a_rated_relation_that_is_not_counted_stops_the_run_before_any_job(tmp_path, snakemake):
    (tmp_path / "a.csv").write_text("verb,noun,relation,rating\neat,pie,objcet,1\n")
    setting = "plausibility={ratings: {mine: {input: a.csv}}}"
    assert "'objcet' is not counted" in snakemake(tmp_path, "--config", setting, succeeds=False)
    assert not (tmp_path / "results").exists()


def test_the_curve_rises_to_the_f1_of_the_whole_corpus(results):
    curve = read_table(results / "tables/metaphor_sizes.csv")
    whole = curve[curve["words"] == curve["words"].max()]
    usual = read_table(results / "tables/metaphor_cv.csv").query("weighting == 'balanced'")
    assert whole["f1"].tolist() == usual.query("features == 'All'")["f1"].tolist()
    by_size = curve.query("generalisation == 'none'").groupby("words")["f1"].mean()
    assert len(by_size) == 3 and (by_size.diff().dropna() > 5).all()


def test_reclustering_from_the_studys_seed_gives_its_scores(folder, results, snakemake):
    snakemake(folder, "results/demo/scores/reclustered/0.parquet")
    same, other = (read_table(results / f"scores/reclustered/{seed}.parquet") for seed in (0, 1))
    own = [read_table(results / f"scores/kmeans-{k}.parquet") for k in (20, 40)]
    assert same.drop(columns="model").equals(pd.concat(own, ignore_index=True))
    assert not other.equals(same)


def test_a_dry_run_of_the_paper(tmp_path, planned):
    jobs = planned(tmp_path, "--config", "study=paper", "corpus={shard_mb: 5.12}")
    assert (jobs["parse"], jobs["kmeans"], jobs["score"]) == (2000, 7, 19)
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


def test_the_manuals_picture_has_the_rules_of_the_demo(tmp_path, snakemake):
    rules = re.findall(r'label = "(\w+)"', snakemake(tmp_path, "--rulegraph"))
    drawn = re.findall(r">(\w+)</text>", (ROOT / "docs/rules.svg").read_text("utf-8"))
    assert len(rules) > 50 and sorted(drawn) == sorted(rules), "see docs/architecture.md"
