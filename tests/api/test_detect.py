"""`detect` without a study. The demo's data and its tiny network stand in for the real ones."""

import io
import json
import shutil
import sys
import zipfile

import pandas as pd
import pytest
import spacy
from python_calamine import CalamineWorkbook

import selpref
from selpref import cli
from selpref.api.detection import answers, component, first_use, inputs  # noqa: F401
from selpref.api.detection.answers import Answers
from selpref.api.detection.inputs import Text
from selpref.api.detection.marking import highlighted
from selpref.config.study import ROOT, read_settings
from selpref.detectors.card import Card
from selpref.errors import InputError
from selpref.studies.detection.labelled import read_test_set

TEXT = "The farmer drank the water.\n\nThen, the farmer drank\nthe old theory. Dogs ate bread.\n"
GERMAN = (ROOT / "tests/cases/refused/german.txt").read_text("utf-8")


@pytest.fixture(scope="module", autouse=True)
def quick(tmp_path_factory, pipeline):
    """The folder that the first use has trained."""
    cache = tmp_path_factory.mktemp("cache")
    settings = read_settings({"study": "demo", "parser": {"pipeline": str(pipeline("sm"))}})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(first_use, "user_cache_path", lambda _: cache)
        patch.setattr(first_use, "read_settings", lambda _: settings)
        folder = first_use.cached_quick()
        patch.delattr(first_use, "_train")
        yield folder


@pytest.fixture
def with_threshold(quick, tmp_path):
    """The tiny network's own labels are too close to chance to test with."""

    def copy(threshold):
        folder = shutil.copytree(quick, tmp_path / f"from-{threshold}")
        Card.read(folder).model_copy(update={"thresholds": {"probability": threshold}}).write(
            folder
        )
        return str(folder)

    return copy


@pytest.fixture
def run(monkeypatch, capfd, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        options = vars(cli.build_parser().parse_args(["detect", *arguments]))
        options.pop("run")
        cli.run_detect(**options)
        sys.stdout.flush()
        return capfd.readouterr().out

    return run


def test_the_first_use_leaves_a_detector_that_can_be_copied(quick, tmp_path, caplog):
    verbs = selpref.detect(TEXT)
    assert [TEXT[row.start : row.end] for row in verbs.itertuples()] == ["drank", "drank", "ate"]
    assert verbs["sentence"][1] == "Then, the farmer drank the old theory."
    assert "made-up data" in caplog.text
    assert selpref.detect(TEXT, detector=shutil.copytree(quick, tmp_path / "mine")).equals(verbs)
    with pytest.raises(InputError, match="no detector 'light' here; choose quick"):
        selpref.detect(TEXT, detector="light")


@pytest.mark.parametrize("start", ["", "\ufeff"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_offsets_fit_open_however_the_text_is_cut(tmp_path, monkeypatch, start, ending):
    (path := tmp_path / "a.txt").write_bytes(
        (start + (TEXT + "\n") * 3).replace("\n", ending).encode()
    )
    whole = selpref.detect(path)
    monkeypatch.setattr(inputs, "PIECE", 20)
    monkeypatch.setattr(answers, "BATCH", 50)
    text, verbs = path.read_text("utf-8"), selpref.detect(path)
    assert [text[row.start : row.end] for row in verbs.itertuples()] == 3 * [
        "drank",
        "drank",
        "ate",
    ]
    pd.testing.assert_frame_equal(verbs, whole, atol=0.02)


def test_words_are_chosen_by_class_verb_and_noun():
    content = selpref.detect(TEXT, words="content")
    assert {("old", "ADJ"), ("theory", "NOUN"), ("eat", "VERB")} <= {
        *zip(content["lemma"], content["pos"], strict=True)
    }
    assert selpref.detect(TEXT, verb="Eaten")["word"].tolist() == ["ate"]
    assert selpref.detect(TEXT, verb="drink", noun="waters")["start"].tolist() == [11]
    assert selpref.detect(TEXT, verb="fly").dtypes.equals(selpref.detect(TEXT).dtypes)


def test_files_of_several_kinds_make_one_table(run, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(answers, "BATCH", 1)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("x.txt", "Dogs ate bread.")
    (tmp_path / "b.csv").write_text("Party;Text;word\nGreen;We drank tea.;x\nRed;=We built it.;y\n")
    (tmp_path / "c.jsonl").write_text('{"party": "Blue", "text": "Cats ate meat."}\n')
    (tmp_path / "d.txt").write_text(GERMAN, "utf-8")
    table = pd.read_csv(io.StringIO(run(".", "--format", "csv"))).fillna("")
    assert table[["file", "Party", "metadata_word", "word"]].values.tolist() == [
        ["a.zip/x.txt", "", "", "ate"],
        ["b.csv", "Green", "x", "drank"],
        ["b.csv", "Red", "y", "built"],
        ["c.jsonl", "Blue", "", "ate"],
    ]
    assert table["sentence"][2].startswith("'=") and "words in German" in caplog.text
    assert len(json.loads(run(".", "--format", "json"))) == 4
    with pytest.raises(InputError, match="is in German"):
        run("d.txt")


def test_an_indexed_corpus_gives_its_texts_and_the_reasons(run, tmp_path, pipeline, with_threshold):
    texts = pd.DataFrame(
        {
            "party": ["a"] * 4 + ["b"],
            "text": ["The farmer drank the water."] * 4 + ["The farmer drank the theory."],
        }
    )
    corpus = selpref.index(texts, tmp_path / "corpus", pipeline=pipeline("sm"))
    eager = with_threshold(0)
    (row,) = json.loads(
        run("--from", "corpus", "--where", "party=b", "--format", "json", "--detector", eager)
    )
    assert (row["party"], row["object"], row["metaphor"]) == ("b", "theory", True)
    assert row["reason"] == "usually as object: water; here: theory"
    assert corpus.detect(detector=eager)["reason"].ne("").tolist() == [False] * 4 + [True]
    pronouns = corpus.detect("He drank it.", detector=eager)
    assert pronouns[["metaphor", "reason"]].values.tolist() == [[True, ""]]
    assert len(json.loads(run("corpus", "--format", "json"))) == 5


def test_a_labelled_workbook_is_a_test_set(run, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    run("a.txt", "-o", "a.xlsx")
    with pytest.raises(InputError, match="no row has a label yet"):
        read_test_set([tmp_path / "a.xlsx"])
    header, *rows = (
        CalamineWorkbook.from_path(tmp_path / "a.xlsx").get_sheet_by_index(0).to_python()
    )
    pd.DataFrame(rows, columns=header).assign(label=["no", "Yes", ""]).to_excel(
        tmp_path / "b.xlsx", index=False
    )
    labelled = read_test_set([tmp_path / "b.xlsx"])
    assert labelled["metaphor"].tolist() == [False, True] and labelled["token"].tolist() == [2, 4]
    assert labelled["words"].iloc[1][:5] == ["Then", ",", "the", "farmer", "drank"]


def test_text_stays_text_on_the_page_and_in_a_terminal(run, tmp_path, with_threshold):
    (tmp_path / "<i>.txt").write_text("The farmer drank the theory. Dogs ate bread. 1 <b 2")
    page, literal = (
        run("<i>.txt", "--format", "html", "--detector", with_threshold(at)) for at in (0, 1)
    )
    assert "<i>" not in page and "1 &lt;b 2" in page and "its threshold" in page
    assert ">drank</mark> the theory. Dogs <mark" in page and ">drank</span>" in literal
    word = pd.DataFrame({"start": [13], "end": 17, "metaphor": True})
    assert (
        highlighted(Answers([Text({}, 10, "<b>eats\x1b.")], word)) == "<b>\x1b[7meats\x1b[0m .\n\n"
    )


def test_the_spacy_component_sets_the_same_answers():
    nlp = spacy.blank("en")
    nlp.add_pipe("selpref_metaphors")
    _, doc = nlp.pipe(["", TEXT])
    judged, verbs = [token for token in doc if token._.metaphor is not None], selpref.detect(TEXT)
    assert [token.idx for token in judged] == verbs["start"].tolist()
    assert [token._.metaphor_probability for token in judged] == verbs["probability"].tolist()
