"""What `count` and `index` take, and where they write."""

from functools import partial
from pathlib import Path

import pandas as pd
import pytest
import spacy

import selpref
from selpref.errors import InputError

TEXTS = ["The dogs ate the meat.", "A cat drank the milk and\nslept."]
PAIRS = {"eat meat", "eat dog", "drink milk", "drink cat", "sleep cat"}


@pytest.fixture
def options(pipeline):
    return {"pipeline": pipeline("sm"), "jobs": 1}


def pairs(counts):
    return set(counts["verb"] + " " + counts["noun"])


@pytest.mark.parametrize(
    "held",
    [
        lambda nlp: " ".join(TEXTS),
        lambda nlp: iter(TEXTS),
        lambda nlp: pd.Series([*TEXTS, None], index=list("abc")),
        lambda nlp: pd.DataFrame({"Text": TEXTS, "year": [1999, None]}),
        lambda nlp: [{"text": text, "n": 1} for text in TEXTS],
        lambda nlp: nlp.pipe(TEXTS),
        lambda nlp: nlp(" ".join(TEXTS)).sents,
        lambda nlp: map(nlp.make_doc, TEXTS),
    ],
)
def test_count_takes_what_a_notebook_holds(held, options):
    counts = selpref.count(held(spacy.load(options["pipeline"], exclude=["ner"])), **options)
    assert pairs(counts) == PAIRS
    assert selpref.profile("drank", counts, slot="object")["noun"].tolist() == ["milk"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("my speeches.csv", "matches no file"),
        ("Irish speeches", "matches no file"),
        ([Path("a b c")], "matches no file"),
        ([__file__, "my other three texts"], "my other three texts: matches no file"),
        (pd.DataFrame({"speech": TEXTS}), "give one of speech as text_column"),
        (pd.Series([1, 2]), "expected a string or a spaCy Doc in each place, not 1"),
        (pd.Series(["", None]), "all are empty"),
        (None, "expected files, strings"),
    ],
)
def test_a_missing_file_is_no_text(given, message, options):
    with pytest.raises(InputError, match=message):
        selpref.count(given, **options)


def test_a_tables_metadata_is_text_as_a_spreadsheet_shows_it(options):
    dates = pd.to_datetime(["2009-12-09", None])
    table = pd.DataFrame({"speech": TEXTS, "year": [1999, None], "date": dates})
    corpus = selpref.index(
        table.set_axis(pd.Index(["a", "b"], name="who")), text_column="speech", **options
    )
    documents = corpus.documents[["who", "year", "date", "words"]]
    assert documents.fillna("").values.tolist() == [
        ["a", "1999", "2009-12-09", 5],
        ["b", "", "", 7],
    ]


def test_the_pieces_of_a_long_file_are_one_text(tmp_path, options, caplog):
    for name, text in {
        "left/a": TEXTS[0] + "\n\n",
        "left/b": TEXTS[1],
        "right/c": "Cows ate grass.",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.txt").write_text(text * (2000 if name == "left/a" else 1))
    corpus = selpref.index(tmp_path, tmp_path / "corpus", **options)
    assert len(corpus.documents) > 3
    meat = corpus.compare("eat", by="folder").set_index(["noun", "folder"]).loc["meat", "left"]
    assert (meat["count"], meat["texts"]) == (2000, 1)
    assert len(corpus.concordance("eat", where="file=C.txt")) == 2
    assert corpus.concordance("eat", where="file=*right*")["file"].str.endswith("c.txt").all()


def test_index_replaces_a_corpus_and_nothing_else(tmp_path, options):
    index = partial(selpref.index, output=tmp_path / "corpus", **options)
    (tmp_path / "a.txt").write_text(TEXTS[0])
    first = index(tmp_path)
    first.profile("eat")
    (tmp_path / "corpus/b.txt").write_text(TEXTS[1])
    assert pairs(pd.read_parquet(index(tmp_path).counts)) == PAIRS
    with pytest.raises(InputError, match="made anew since it was opened"):
        first.profile("eat")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    with pytest.raises(InputError, match="yields no pairs"):
        index("Hello.")
    with pytest.raises(InputError, match="belongs to an indexed corpus"):
        selpref.count(TEXTS, tmp_path / "corpus/counts.parquet")
    (tmp_path / "mine/documents").mkdir(parents=True)
    for name, message in {"mine": "no part of a corpus", "a.txt": "is a file"}.items():
        with pytest.raises(InputError, match=message):
            index(TEXTS, output=tmp_path / name)
    assert before == {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
