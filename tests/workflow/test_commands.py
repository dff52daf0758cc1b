"""The commands and the manual's examples, on the demo's results."""

import json
import re
import shlex
import shutil

import pandas as pd
import pytest

import selpref
from selpref.config.study import ROOT
from selpref.errors import InputError


@pytest.fixture
def ask(shell, folder):
    return lambda command: pd.DataFrame(
        json.loads(shell(f"{command} --from results/demo --format json", folder).stdout)
    )


def test_profile(ask):
    fillers = ask("selpref profile drink --slot object --measure count")
    assert fillers["noun"][0] == "water"
    assert all(
        re.fullmatch(rf"[^.]*dr[ai]nk[^.]*{row.noun}[^.]*\.", row.example)
        for row in fillers.itertuples()
    )
    assert set(ask("selpref profile bibo")["kind"]) == {"frame", "filler", "class"}


@pytest.mark.parametrize("model", ["kmeans-40", "brown-40", "similarity", "contrastive", "blended"])
def test_models_prefer_a_planted_pair_that_the_corpus_lacks(results, model):
    pairs = pd.DataFrame({"verb": "drink", "noun": ["beer", "novel"]})
    scores = selpref.score(pairs, results, model).filter(regex="^(CP|similarity|fit)$")
    assert scores.iloc[0, 0] > scores.iloc[1, 0]


def test_constructions_on_english_prefer_the_seen_filler(results):
    pairs = pd.DataFrame({"verb": "drink", "noun": ["water", "novel"]})
    water, novel = selpref.score(pairs, results, "constructions")["preference"]
    assert water > 3 * novel  # all nouns share some properties, so none is near zero


def test_score_and_compare(ask, folder):
    (folder / "pairs.csv").write_text("verb,noun\neat,bread\n")
    assert ask("selpref score pairs.csv --model network")["P-LP"][0] < 0
    (folder / "pairs.csv").write_text(
        "verb,noun,relation\nbibo,aqua,A_Obj[acc]\nbibo,miles,A_Obj[acc]\n"
    )
    water, soldier = ask("selpref score pairs.csv --model latin")["preference"]
    assert water > 3 * soldier
    assert ask("selpref compare eat --to results/demo/counts.parquet")["G2"].max() == pytest.approx(
        0, abs=1e-6
    )


def test_detect_reads_any_format_and_only_its_language(ask, folder, results):
    (folder / "a.html").write_text("<p>The farmer <b>gave</b> up the \ufb01ght.</p>", "utf-8")
    verbs = ask("selpref detect a.html")
    assert verbs[["word", "verb", "object"]].values.tolist() == [["gave", "give up", "fight"]]
    with pytest.raises(InputError, match="is in German"):
        selpref.detect((ROOT / "tests/cases/refused/german.txt").read_text("utf-8"), results)


def test_detect(ask, results):
    text = "The farmer drank\r\nthe water.\r\n\r\nThe farmer drank the theory."
    verbs = ask(f"printf '{text}' | selpref detect")
    as_read = text.replace("\r", "")
    assert [as_read[row.start : row.end] for row in verbs.itertuples()] == ["drank", "drank"]
    assert verbs["metaphor"].tolist() == [False, True] and verbs["novelty"].notna().all()
    usual = re.fullmatch(r"usually as object: (.*); here: theory", verbs["reason"][1])[1]
    assert {"water", "milk"} <= set(usual.split(", ")) and not verbs["reason"][0]
    assert selpref.detect("", results).empty and selpref.detect("It is.", results).empty


def test_detect_takes_what_a_notebook_holds(results, tmp_path):
    study, texts = (
        selpref.load(results),
        ["The farmer drank the theory.", "It is.", "Dogs ate bread."],
    )
    table = study.detect(pd.DataFrame({"text": texts, "verb": list("abc")}, index=[7, 8, 9]))
    assert table[["document", "metadata_verb", "word", "start"]].values.tolist() == [
        [7, "a", "drank", 11],
        [9, "c", "ate", 5],
    ]
    (path := tmp_path / "a speech.txt").write_text(texts[0])
    assert study.detect(path)["probability"][0] == pytest.approx(table["probability"][0])
    for name in str(path), "missing.txt", [str(path)]:
        with pytest.raises(InputError, match="Path"):
            study.detect(name)


def test_an_opened_study_loads_a_model_once(results, monkeypatch):
    study, pair = selpref.load(results), [("drink", "beer")]
    first = study.score(pair, "contrastive")
    monkeypatch.delattr("selpref.models.stored.load_model")
    assert study.score(pair, "contrastive").equals(first)


@pytest.mark.parametrize("prefix", ["", '    prefix: "below"\n'])
def test_another_snakefile_imports_the_workflow(shell, tmp_path, prefix):
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    code = re.search(r"```snakemake\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "Snakefile").write_text(code.replace("    config:", f"{prefix}    config:"))
    planned = shell("snakemake --dry-run", tmp_path).stdout
    assert all(f"selpref_{rule}" in planned for rule in ("parse", "latin_figures", "html_report"))


@pytest.fixture(scope="module")
def own_study(shell, folder):
    """Follows docs/own-corpus.md."""
    for name, meal in {"texts": "bread", "other-texts": "rice"}.items():
        (folder / name).mkdir()
        text = f"The farmer ate the {meal} today.\n\nThe dog ate the meat.\n"
        (folder / name / "Zoë 1.txt").write_text(text, "utf-8")
    shutil.copy(folder / "texts/Zoë 1.txt", folder / "texts/Zoë 1 copy.txt")
    (folder / "texts/empty.txt").touch()
    page = (ROOT / "docs/own-corpus.md").read_text("utf-8")
    commands = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)[1:]  # the first installs
    done = shell("\n".join(commands), folder)
    assert "rice" in done.stdout and "1 empty file, 1 exact copy" in done.stdout + done.stderr
    assert "Haagsma" not in (folder / "results/mine/report.html").read_text("utf-8")
    return folder / "results/mine"


def test_the_manuals_concordance(shell, folder, own_study):
    page = (ROOT / "docs/own-corpus.md").read_text("utf-8")
    script = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    printed = shell(shlex.join(["python", "-Pc", script]), folder).stdout
    assert "meat {} The dog ate the meat.\n" in printed


def test_the_manuals_notebook(shell, tmp_path):
    page = (ROOT / "docs/python.md").read_text("utf-8")
    script = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    printed = shell(shlex.join(["python", "-Pc", script]), tmp_path).stdout
    assert "We will cut taxes." in printed


def test_the_best_latin_model_prefers_the_planted_filler(results):
    pairs = pd.DataFrame({"verb": "bibo", "noun": ["vinum", "miles"], "relation": "a_obj[acc]"})
    wine, soldier = selpref.score(pairs, results, "latin-combined")["preference"]
    assert wine > soldier


def test_a_model_says_which_of_the_relations_it_cannot_score(results, caplog):
    pairs = pd.DataFrame({"verb": "eat", "noun": "bread", "relation": ["object", "prep_in"]})
    assert selpref.score(pairs, results, "network")["P-LP"].isna().tolist() == [False, True]
    assert "the model network cannot score prep_in" in caplog.text
