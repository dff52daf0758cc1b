"""A study's folder stands alone, and holds what its present settings make."""

import os
import re
import shutil
import subprocess
from itertools import product

import pandas as pd
import pytest
import yaml

import selpref
from selpref.config.study import ROOT
from selpref.errors import InputError
from selpref.io.tables import read_table

PLANTED = yaml.safe_load((ROOT / "resources/demo/planted.yaml").read_text())
PAIRS = pd.DataFrame({"verb": "drink", "noun": ["water", "wine"]})


@pytest.fixture
def copy(folder, tmp_path):
    """Of the whole working folder, with its times and its hard links."""
    subprocess.run(["cp", "-a", f"{folder}/.", tmp_path], check=True)
    return tmp_path


def replace_with_older(path, old, new):
    """As `mv` and `unzip` may leave a file: of the same size, and no newer."""
    before, other = path.stat(), path.with_name("other")
    assert old in path.read_text()
    other.write_text(path.read_text().replace(old, new))
    assert other.stat().st_size == before.st_size
    os.utime(other, ns=(before.st_atime_ns, before.st_mtime_ns))
    other.replace(path)


def test_a_copied_study_answers_every_command(results, tmp_path):
    moved = shutil.copytree(results, tmp_path / "elsewhere")
    latin = pd.DataFrame({"verb": ["bibo"], "noun": "aqua", "relation": "A_Obj[acc]"})
    questions = [
        lambda at: selpref.profile("eat", at, model="contrastive"),
        lambda at: selpref.profile("bibo", at),
        lambda at: selpref.compare("eat", at, results),
        lambda at: selpref.detect("The farmer drank the theory.", at),
        lambda at: selpref.score(latin, at, "latin-combined"),
        *(
            lambda at, model=model: selpref.score(PAIRS, at, model)
            for model in ("kmeans-20", "network", "constructions", "similarity")
        ),
    ]
    for ask in questions:
        assert len(answer := ask(moved)) and answer.equals(ask(results))


def test_the_shared_results_may_be_deleted(copy, snakemake, results):
    shutil.rmtree(copy / "results/shared")
    assert "Nothing to be done" in snakemake(copy)
    assert selpref.profile("eat", copy / "results/demo").equals(selpref.profile("eat", results))


def test_a_model_is_added_by_one_file_and_one_entry(copy, snakemake, tables, folder):
    manual = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## Adding a model")[2]
    code, entry = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)[:2]
    (copy / "toy.py").write_text(code)
    (copy / "entry.yaml").write_text(f"{entry}latin: {{evaluation: {{models: [toy]}}}}")
    snakemake(copy, "--configfile", "entry.yaml")

    (copy / "toy.py").unlink()
    water, wine = selpref.score(PAIRS, copy / "results/demo", "toy")["rank"]
    assert water > wine
    assert '"toy"' in (copy / "results/demo/explorer/data/index.js").read_text()
    before, after = tables(folder), tables(copy)
    assert {name for name, text in after.items() if ",toy," in text or "\ntoy," in text} >= {
        f"{name}.csv"
        for name in ("plausibility", "metaphor_cv", "novelty_correlations", "latin_heldout")
    }
    # Only the joint intervals of the further models may widen.
    del before["metaphor_models.csv"]
    for name, text in before.items():
        assert [row for row in after[name].splitlines() if "toy" not in row] == text.splitlines()


def test_two_studies_of_one_name_do_not_share_a_folder(new_folder, snakemake):
    folder = new_folder("namesakes")
    for genre in ("poetry", "news"):
        (folder / genre).mkdir()
        (folder / genre / "a.txt").write_text(genre)
        (folder / genre / "study.yaml").write_text(
            f"corpus: {{inputs: [{genre}/a.txt]}}\nparts: [counts]"
        )
    snakemake(folder, "list_sources", "--study", "poetry/study.yaml")
    refusal = snakemake(folder, "--study", "news/study.yaml", succeeds=False)
    assert "results/study has the results of poetry/study.yaml" in refusal


def test_replaced_labels_are_read_again(copy, snakemake, planned):
    shutil.copy(ROOT / "resources/demo/sentences.csv", copy / "labels.csv")
    arguments = ["detection_targets", "--config", "detection={test_sets: {own: labels.csv}}"]
    snakemake(copy, *arguments)
    replace_with_older(copy / "labels.csv", "doctor", "sailor")
    assert planned(copy, *arguments) == {"detection_targets": 1}


def treebank(path, clauses):
    """A clause is a subject, a verb, an adjective and an object. No word has a fine tag."""
    columns = [("NOUN", 2, "nsubj"), ("VERB", 0, "root"), ("ADJ", 4, "amod"), ("NOUN", 2, "obj")]
    with path.open("w") as file:
        for clause in clauses:
            for at, (word, (tag, head, label)) in enumerate(zip(clause, columns, strict=True), 1):
                print(at, word, word, tag, "_", "_", head, label, "_", "_", sep="\t", file=file)
            print(file=file)


def test_a_treebank_with_adjectives_from_its_models_to_its_counts_alone(
    new_folder, snakemake, planned
):
    folder, nouns = new_folder("treebank"), PLANTED["classes"]
    meals = {"eat": ("fresh", nouns["foods"]), "drink": ("cold", nouns["liquids"])}
    clauses = [
        (person, verb, adjective, meal)
        for verb, (adjective, own) in meals.items()
        for person, meal in product(nouns["people"], own)
    ]
    treebank(folder / "corpus.conllu", clauses[::2] + clauses[::3])
    treebank(folder / "held-out.conllu", clauses[1::7])
    rated = [
        (noun, adjective, int(noun in own))
        for noun in nouns["foods"] + nouns["liquids"]
        for adjective, own in meals.values()
    ]
    (folder / "rated.tsv").write_text("".join("{}\t{}\t{}\n".format(*row) for row in rated))
    study = yaml.safe_load((ROOT / "config/studies/demo.yaml").read_text())
    study |= {
        "corpus": {"inputs": ["corpus.conllu"]},
        "parts": ["plausibility"],
        "classes": {"k": [4]},
    }
    study["parser"]["relations"] = {"adjective": {"heads": ["NOUN"], "labels": ["amod"]}}
    study["vectors"]["clustered"] = 10_000
    study["plausibility"]["held_out"] = "held-out.conllu"
    study["plausibility"]["ratings"]["demo-object"] = {
        "input": "rated.tsv",
        "relation": "adjective",
    }
    (folder / "own.yaml").write_text(yaml.safe_dump(study))
    run, results = ["--study", "own.yaml"], folder / "results/own"

    snakemake(folder, *run)
    assert read_table(results / "tables/engines.csv")["engine"][0].startswith("none")
    agreement = read_table(results / "tables/plausibility.csv").set_index("model")["spearman"]
    assert agreement["counts"] > 0.5 and agreement.notna().sum() > 5 and "network" not in agreement
    assert "cannot score the relation <i>adjective" in (results / "report.html").read_text("utf-8")
    with pytest.raises(
        InputError, match="network cannot score adjective; it scores object, subject"
    ):
        selpref.score(PAIRS, results, "network", "adjective")

    replace_with_older(folder / "rated.tsv", "1\n", "2\n")
    assert {"plausibility", "learning_curve"} <= set(jobs := planned(folder, *run))
    assert "parse" not in jobs

    (results / "tables/mine.csv").write_text("kept")
    replace_with_older(folder / "corpus.conllu", "bread", "toast")
    snakemake(folder, *run, "--config", "parts=[counts]")
    assert "toast" in selpref.profile("eat", results, "object", top=99)["noun"].tolist()
    with pytest.raises(InputError, match="with the part models"):
        selpref.score(PAIRS, results, "network")
    left = {path.stem for path in results.glob("tables/*")}
    assert left == {"corpus", "engines", "pages", "provenance", "sources", "mine"}
    assert not {"models", "classes", "figures", "vectors"} & {
        path.name for path in results.iterdir()
    }


def test_a_tiny_corpus_is_called_too_small_for_a_part(new_folder, snakemake):
    folder = new_folder("tiny")
    (folder / "tiny.txt").write_text("The boy ate the bread. The girl drank the water.")
    settings = [
        "corpus={inputs: [tiny.txt]}",
        "classes={k: [2]}",
        "vectors={clustered: 100}",
        "parser={pipeline: en_core_web_sm}",
    ]
    output = snakemake(folder, "plausibility", "--config", *settings, succeeds=False)
    assert "the corpus is too small for the part plausibility" in output
