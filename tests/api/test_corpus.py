"""An indexed corpus answers as plain pandas does on its clauses."""

import html
import logging
import shutil

import lxml.etree
import numpy as np
import pandas as pd
import pytest
from python_calamine import CalamineWorkbook

import selpref
from selpref.api.exports import check_export, export
from selpref.core.columns import PAIR
from selpref.core.statistics.association import MEASURES
from selpref.errors import InputError
from selpref.models.counts import CountModel

SELECTIONS = [
    (None, "year > 0"),
    ("Party=LEFT", "party == 'left'"),
    (
        ["year=1995..1999", "year=2009", "party=right"],
        "(1995 <= year <= 1999 or year == 2009) and party == 'right'",
    ),
    ({"year": [1991, 1992.0]}, "1991 <= year <= 1992"),
]


def pairs_of(clauses):
    long = clauses.melt(
        ["document", "verb", "party", "year"], ["subject", "object"], "relation", "noun"
    )
    return long.astype({"relation": "str"})


@pytest.mark.parametrize(("where", "query"), SELECTIONS)
@pytest.mark.parametrize("measure", ["logDice", "SA", "PMI", "CP"])
@pytest.mark.parametrize(("side", "word"), [("verb", "cut"), ("noun", "o'clock")])
def test_profiles_have_the_models_measures(corpus, clauses, where, query, measure, side, word):
    counts = pairs_of(clauses.query(query)).value_counts(PAIR).reset_index()
    expected = counts.join(CountModel.of_counts(counts).score(counts)).set_index(PAIR)
    expected = expected.query(f"{side} == @word").sort_index()[["count", measure]]
    options = {"measure": measure, "all_words": True, "top": 99}
    indexed = corpus.profile(word, where=where, **options)
    for found in indexed, selpref.profile(word, counts, **options):
        pd.testing.assert_frame_equal(
            found.set_index(PAIR).sort_index()[["count", measure]], expected
        )
    assert all(row.verb in row.example and row.noun in row.example for row in indexed.itertuples())


def test_scores_are_the_models_for_seen_and_unseen_pairs(corpus, clauses):
    counts = pairs_of(clauses).value_counts(PAIR).reset_index()
    asked = pd.MultiIndex.from_product([counts[name].unique() for name in PAIR]).to_frame(
        False, PAIR
    )
    expected = CountModel.of_counts(counts).score(asked)
    expected.loc[expected["seen"] == 0, ["PMI", "logDice"]] = np.nan
    for source in corpus, corpus.path / "counts.parquet":
        pd.testing.assert_frame_equal(selpref.score(asked, source)[MEASURES], expected)


@pytest.mark.parametrize(("where", "query"), SELECTIONS)
@pytest.mark.parametrize(
    "words", [{"verb": "cut"}, {"noun": "café"}, {"verb": "cut", "noun": "tax"}]
)
def test_a_concordance_has_every_hit_in_order(corpus, clauses, where, query, words):
    rows = clauses.query(query).rename(columns={"object": "noun"})
    rows = rows[rows[list(words)].eq(pd.Series(words)).all(axis=1)]
    found = corpus.concordance(**words, slot="object", where=where)
    assert found[["party", "year", "marked"]].values.tolist() == [
        [row.party, str(row.year), f"{row.subject} [[{row.verb}]] [[{row.noun}]]."]
        for row in rows.itertuples()
    ]
    assert list(found)[:8] == [
        "file",
        "id",
        "party",
        "year",
        "relation",
        "verb",
        "noun",
        "sentence",
    ]


def test_a_sample_follows_its_seed_and_not_the_parts(corpus, speeches):
    drawn = corpus.concordance("cut", sample=9, seed=1)
    assert len(drawn) == 9 and not drawn.equals(corpus.concordance("cut", sample=9, seed=2))
    assert drawn.equals(selpref.concordance(speeches, "cut", sample=9, seed=1))


def test_a_concordance_sorts_by_numbers_and_by_context(corpus):
    assert corpus.concordance("cut", sort="ID")["id"].astype(int).is_monotonic_increasing
    lines = corpus.concordance("cut", sort="party, right")
    assert (lines["party"] + lines["sentence"].str.split().str[2]).is_monotonic_increasing
    with pytest.raises(InputError, match="choose from file, id, party"):
        corpus.concordance("cut", sort="colour")
    assert corpus.concordance("cut", "wall").empty


def test_compare_finds_the_habit_and_not_the_slogan(corpus, clauses):
    found = corpus.compare(by="party", slot="object", top=99).set_index(["verb", "noun", "party"])
    assert found.index[0] == ("cut", "tax", "left")
    assert found.query("p < 0.05").index.droplevel("party").unique().tolist() == [("cut", "tax")]
    slogan = found.loc["build", "wall", "right"]
    assert (slogan["count"], slogan["texts"], slogan["example"]) == (80, 1, "voter build wall.")
    assert slogan["log_ratio_low"] < 0 < slogan["log_ratio"]
    rates = clauses.groupby("party").apply(
        lambda own: own.eval("verb == 'cut' and object == 'tax'").mean()
    )
    assert found.query("verb == 'cut' and noun == 'tax'")["per_million"].tolist() == pytest.approx(
        1e6 * rates / 3
    )
    assert found.loc["cut", "tax", "right"]["log_ratio"] == pytest.approx(
        np.log2(rates["right"] / rates["left"])
    )


def test_two_corpora_compare_as_two_groups(corpus, speeches, caplog):
    left, right = (selpref.index(own) for _, own in speeches.groupby("party"))
    apart, together = selpref.compare("build", left, right), corpus.compare("build", by="party")
    names = [*PAIR, "log_ratio", "log_ratio_low", "G2", "p"]
    pd.testing.assert_frame_equal(apart[names], together[1::2][names].reset_index(drop=True))
    assert apart.set_index("noun")["p"]["wall"] > 0.05
    counted = selpref.compare(
        "build", *(selpref.count(own) for _, own in speeches.groupby("party"))
    )
    assert counted.set_index("noun")["p"]["wall"] < 1e-9 and "have no texts" in caplog.text
    assert (
        counted.set_index("noun")["per_million_to"]["wall"]
        == apart.set_index("noun")["per_million_to"]["wall"]
    )


def test_periods_and_chosen_groups(corpus, clauses):
    found = corpus.compare("taxes", by="year", period=10, top=1)
    assert found["year"].tolist() == ["1990..1999", "2000..2009"]
    hits = clauses.query("object == 'tax'")
    shares = hits["verb"].eq(found["verb"][0]).groupby(hits["year"] // 10).mean()
    assert found["percent"].tolist() == pytest.approx(100 * shares)
    assert corpus.compare("tax", by="year=2000..,..1994,1995", top=1)["year"].tolist() == [
        "2000..",
        "..1994",
        "1995",
    ]


def test_a_word_of_one_group_is_compared_by_its_rates(corpus, caplog):
    caplog.set_level(logging.INFO)
    assert corpus.compare("wall", by="party")["count"].tolist() == [0, 80]
    assert "compare rates" in caplog.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either another corpus"),
        ({"by": "colour"}, "the corpus has file, id, party, year"),
        ({"by": "party=left,centre"}, "no document has party=centre; its values are left, right"),
        ({"by": "party", "where": "party=left"}, "fewer than two groups"),
        ({"by": "party", "period": 5}, "which is no number or date"),
        ({"by": "year=1990..1995,1995.."}, "year=1995 would be in two groups"),
        ({"by": "party", "where": ["year=1990", "id=7"]}, "conditions on all of year, id"),
        ({"by": "party", "plot": "figure.doc"}, "must end in one of .pdf"),
    ],
)
def test_a_wrong_comparison_names_its_cause(corpus, options, message):
    with pytest.raises(InputError, match=message):
        corpus.compare("cut", **options)


@pytest.mark.parametrize("by", ["Side", "year", "third"])
def test_a_figure_has_the_groups_names_as_they_are(speeches, tmp_path, by):
    odd = speeches["party"].replace("left", r"$\left$ <b>")
    texts = speeches.assign(Side=odd, third=odd + (speeches["year"] % 2).astype("str"))
    selpref.compare(source=texts, by=by, top=4, plot=tmp_path / "a.svg")
    svg = lxml.etree.parse(tmp_path / "a.svg")
    comments = [html.unescape(own.text) for own in svg.iter(lxml.etree.Comment)]
    assert any(("1990" if by == "year" else r"$\left$ <b>") in text for text in comments)


def test_a_workbook_keeps_text_as_text_and_is_never_replaced_unasked(doc_of, tmp_path):
    texts = pd.DataFrame({"Verb": "=1+1", "text": [doc_of([("=A1", "eat", "pie")])]})
    export([selpref.concordance(texts, "eat", slot="object")], path := tmp_path / "lines.xlsx")
    sheet = CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False)
    assert sheet.to_python() == [
        ["file", "id", "metadata_verb", "relation", "verb", "noun", "sentence"],
        ["", "0", "=1+1", "object", "eat", "pie", "=A1 eat pie."],
    ]
    with pytest.raises(InputError, match="is there already"):
        check_export(path, force=False)


def test_a_corpus_can_be_moved_and_says_when_it_is_damaged(corpus, tmp_path):
    copy = shutil.copytree(corpus.path, tmp_path / "copy")
    assert selpref.profile("cut", copy).equals(corpus.profile("cut"))
    (copy / "index/texts.zst").write_bytes(b"")
    with pytest.raises(InputError, match=r"texts\.zst is gone or has changed"):
        selpref.concordance(copy, "cut")
