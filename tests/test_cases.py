"""Small inputs that each stand for a kind of fault, with their right results."""

import re
from pathlib import Path

import pandas as pd
import pytest

import selpref
from selpref.api.printing import print_table
from selpref.core.columns import PAIR
from selpref.corpus.documents import read_documents
from selpref.errors import InputError
from selpref.indexing.parsing import parse_documents
from selpref.indexing.selection import count_pairs
from selpref.io.tables import write_table
from selpref.studies.detection import extraction
from selpref.studies.detection.labelled import read_test_set
from selpref.studies.plausibility.checks import check_ratings
from selpref.studies.plausibility.ratings import read_ratings
from selpref.syntax.engines import load_parser

CASES = Path(__file__).with_name("cases")
TABLES = CASES / "tables"
TWINS = [path for path in sorted(CASES.glob("same/*")) if ".clean" not in path.suffixes]


@pytest.fixture(scope="module")
def counted(pipeline, paper):
    parser = load_parser(pipeline("sm"), paper.parser)

    def count(path):
        documents = ((page.text, page.trees) for page in read_documents(path))
        (batch,) = parse_documents(documents, lambda: parser, paper.parser)
        return count_pairs(batch.occurrences.query("full")).values.tolist()

    return count


@pytest.fixture
def pairs(pipeline):
    def count(name, language="en", **options):
        folder = pipeline("sm", language)
        table = selpref.count(CASES / name, pipeline=str(folder), jobs=1, **options)
        return {"{}({}, {})".format(*row) for row in table.values}

    return count


@pytest.mark.parametrize("path", TWINS, ids=lambda path: path.name)
def test_a_file_gives_the_counts_of_its_clean_twin(counted, path):
    assert counted(path) == counted(path.with_suffix(".clean.txt")) != []


def test_possessives_keep_their_apostrophe():
    (page,) = read_documents(CASES / "same/italic-possessive.xml")
    assert page.text.split() == (CASES / "same/italic-possessive.clean.txt").read_text().split()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("german.txt", "is in German.*--language de"), ("withheld-words.conllu", "neither forms nor")],
)
def test_a_refusal_names_the_file_and_the_cause(pairs, name, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        pairs(f"refused/{name}")


def test_rtf_is_read():
    (page,) = read_documents(CASES / "refused/note.rtf")
    assert (
        page.text == "The cook baked a pie.\nThe waiter opened the café.\nThe farmer sold the horse"
    )


def listed(text):
    return set(re.findall(r"\w+\(.*?\)", text))


def test_english(pairs):
    found = pairs("english.txt")
    assert found >= listed("""
        object(raise, tax) object(kill, species) object(scatter, leaf) object(give up, hope)
        object(put off, meeting) object(eat, pear) object(eat, plum) subject(eat, child)
        object(write, book) subject(repair, sailor) subject(close, mayor) dative(give, child)
    """)
    assert not re.search(r", (taxis|specie|leave|that|who)\)|object\(give, hope", str(found))


def test_single_arcs_are_spacys_own(pairs):
    found = pairs("english.txt", arguments="arcs")
    assert found >= listed("object(raise, taxis) object(give, hope) subject(repair, who)")
    assert not found & listed("object(eat, pear) subject(close, mayor) dative(give, child)")


def test_a_study_corrects_a_lemma_or_a_word(pairs):
    found = pairs("english.txt", lemmas={"Tax": "levy", "leaves": "foliage", "put off": "delay"})
    assert found >= listed("object(raise, levy) object(scatter, foliage) object(delay, meeting)")


def test_german(pairs):
    found = pairs("german.txt", "de")
    assert found >= listed("""
        subject(lesen, lehrer) subject(schreiben, ärztin) passive_subject(bauen, haus)
        object(anfangen, lied) object(fangen, maus) prep_auf(warten, zug)
    """)
    assert not found & listed("object(fangen, lied) subject(haben, lehrer)")


def test_a_german_dump(pairs):
    assert pairs("de-dump.xml", "de") == listed("""
        subject(verkaufen, müller) object(verkaufen, weizen)
        subject(kaufen, bäcker) object(kaufen, sack)
    """)


def test_a_subtype_counts_as_its_base_label(pairs):
    assert pairs("subtypes.conllu") >= listed(
        "prep_in(canto, hortus) prep_post(dormio, cena) object(prendre, rendez-vous)"
    )


@pytest.fixture
def counts(tmp_path):
    seen = "eat apple, eat bread, drink wine, peel apple, cross river, pay tax, hail taxi"
    rows = [("object", *pair.split(), 2) for pair in seen.split(", ")]
    table = pd.DataFrame([*rows, ("object", "give up", "hope", 1)], columns=[*PAIR, "count"])
    write_table(table, tmp_path / "counts.parquet")
    return tmp_path / "counts.parquet"


def test_stimuli_are_scored_as_their_lemmas(counts):
    scored = selpref.score(TABLES / "stimuli.csv", counts).set_index(["verb", "noun"])
    assert scored["verb_lemma"].tolist()[:5] == ["eat", "eat", "eat", "drink", "drink"]
    assert scored["noun_lemma"]["pay"].tolist() == ["tax", "tax", "taxi"]
    assert scored["CP"].tolist()[:9] == [0.5, 0.5, 0.5, 1, 1, 0, 1, 1, 0]
    assert scored.loc[("eat", "aple"), "status"] == "unknown noun"
    assert scored.loc[("eat", "aple"), "CP":"seen"].isna().all()
    assert scored.loc[("peel", "river"), ["PMI", "logDice"]].isna().all()
    assert scored.loc[("give up", "hope"), "status"] == "scored"


def test_every_column_comes_back_under_its_own_name(counts, capfd):
    print_table(selpref.score(TABLES / "pairs-unnamed-columns.csv", counts), "csv")
    header, row = capfd.readouterr().out.replace('"', "").splitlines()
    assert header.startswith(",verb,noun,Item No,,") and row.startswith("17,eat,bread,3,my note,")


def test_each_rated_row_has_its_relation(paper, tmp_path):
    path = TABLES / "rated-with-relation.csv"
    assert read_ratings(path, "object")["relation"].tolist() == ["subject", "object"]
    (own := tmp_path / "own.csv").write_text(f"{path.read_text()}act,king,prep_as,1\n")
    check_ratings(own, paper.parser)
    own.write_text(path.read_text().replace("object", "objcet"))
    with pytest.raises(InputError, match=r"own\.csv: row 3: the relation 'objcet' is not counted"):
        check_ratings(own, paper.parser)


def test_quotation_marks_between_tabs_are_words():
    table = read_test_set([TABLES / "quotes.tsv"])
    assert [row.words[row.token] for row in table.itertuples()] == ["soared", "drank", "ate", "ran"]
    assert table["metaphor"].tolist() == [True, False, False, False]


def test_indexes_that_count_from_one_are_refused(pipeline, paper, tmp_path, monkeypatch):
    monkeypatch.setattr(
        extraction, "read_shared_task", lambda *_: read_test_set([TABLES / "quotes.tsv"])
    )
    test_sets = {"mine": [TABLES / "one-based.csv"]}
    with pytest.raises(InputError, match=r"one-based\.csv: verb_idx points at words that are no"):
        extraction.extract_targets([], pipeline("sm"), tmp_path / "a", [], test_sets, paper.parser)
