"""The array engine against spaCy itself."""

from functools import cache
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from selpref.corpus.documents import read_documents
from selpref.indexing.occurrences import describe_arguments
from selpref.lexicon.spelling import Speller
from selpref.studies.metaphor.vuamc import read_vuamc
from selpref.syntax.arguments import find_arguments
from selpref.syntax.arrays.engine import ArrayParser
from selpref.syntax.engines import load_parser, load_pipeline
from selpref.syntax.schemes import parsed_scheme
from selpref.syntax.stock import StockParser
from selpref.syntax.trees import COLUMNS

PROSE = [
    "The committee, which met on Tuesday, has rejected the plans that the mayor's staff drew up.",
    "What did you say that she wanted to buy? I ain't gonna tell y'all, so let's go.",
    "A man came in who had lost his dog. There's nothin' we can't do (e.g. at 5 p.m.) :)",
    "Who do you think wrote the letter?  See https://example.org/a?b=1,\tor\u00a0mail a@b.org.\n",
    "Müller's well-known café sold 3,000 éclairs for $4.50 — “a record”, he said… 中文 🙂",
]
EDGES = ["", "Go", " ", "  ", "\n", " \t\n ", " a", "a ", "a  ", ".", [], ["Go"], "x" * 3000]


@cache
def engines(folder, precision="float32"):
    return ArrayParser(load_pipeline(folder), precision), StockParser(load_pipeline(folder))


def everything(parse):
    tokens = np.arange(len(parse.heads))
    columns = {name: parse.tokens[name].tolist() for name in COLUMNS}
    others = {"starts": parse.starts, "heads": parse.heads, "lemmas": parse.lemmas(tokens)}
    return columns | {name: values.tolist() for name, values in others.items()}


def arcs(trees, settings):
    scheme = parsed_scheme(settings)
    found = describe_arguments(find_arguments(trees, scheme), Speller(trees, "en"), scheme).query(
        "via == 'arc'"
    )
    return found.filter(regex="^(document|relation|head|dependent)(_start|_tag)?$")


def agreement(folder, precision, texts, settings):
    """The share of pair tokens that both engines find alike, of those of the one with more."""
    ours, theirs = (arcs(engine.parse(texts), settings) for engine in engines(folder, precision))
    assert len(theirs) > 500
    return len(ours.merge(theirs)) / max(len(ours), len(theirs))


@pytest.mark.parametrize("size", ["sm", "md"])
@pytest.mark.parametrize("texts", [PROSE, [text.split() for text in PROSE], EDGES, EDGES[:10], []])
def test_every_token_is_as_in_spacy(pipeline, size, texts):
    ours, theirs = engines(pipeline(size))
    assert everything(ours.parse(texts)) == everything(theirs.parse(texts))


@pytest.mark.parametrize("text", EDGES, ids=lambda text: repr(text)[:10])
def test_an_odd_text_alone(pipeline, text):
    ours, theirs = engines(pipeline("sm"))
    assert everything(ours.parse([text])) == everything(theirs.parse([text]))


def test_a_very_long_text(pipeline, paper):
    assert agreement(pipeline("sm"), "float32", [" ".join(PROSE * 250)], paper.parser) >= 0.999


PIECES = [
    *"ab.,'\"()-/:$%5 \n\t\u00a0",
    "  ",
    "n't",
    "'s",
    "km",
    "U.S.",
    "...",
    "can",
    "not",
    "US$",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), max_size=8))
def test_tokens_spell_the_text_as_spacy_cuts_it(pipeline, texts):
    ours, theirs = engines(pipeline("sm"))
    parse = ours.parse(texts)
    tokens = [token for text in texts for token in theirs.nlp.make_doc(text)]
    assert parse.spell(parse.tokens["ORTH"]).tolist() == [token.text for token in tokens]
    assert parse.spans(np.arange(len(tokens)))[0].tolist() == [token.idx for token in tokens]


def test_neighbours_in_a_batch_change_nothing(pipeline, paper):
    def arguments(texts):
        found = arcs(load_parser(pipeline("sm"), paper.parser).parse(texts), paper.parser)
        return (
            found[found["document"] == texts.index(PROSE[0])]
            .drop(columns="document")
            .values.tolist()
        )

    assert arguments(PROSE[:1]) == arguments(PROSE) == arguments(PROSE[1:] * 30 + PROSE[:1]) != []


def wikipedia(mirror):
    documents = islice(read_documents(mirror / "enwiki-sample/AB/wiki_50"), 20)
    return [line for document in documents for line in document.text.split("\n")][:300]


def vuamc(mirror):
    return [sentence.words for sentence in read_vuamc(mirror / "vuamc/2541.zip")][::10]


def web(mirror):
    lines = (mirror / "ud-english-ewt/en_ewt-ud-dev.conllu").read_text("utf-8").splitlines()
    return [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]


@pytest.mark.parametrize("read", [wikipedia, vuamc, web])
@pytest.mark.parametrize(
    ("size", "precision", "least"),
    [
        ("sm", "float32", 0.999),
        ("md", "float32", 0.999),
        ("lg", "float32", 0.999),
        ("sm", "bfloat16", 0.995),
    ],
)
def test_pairs_of_real_text(mirror, pipeline, paper, read, size, precision, least):
    assert agreement(pipeline(size), precision, read(mirror), paper.parser) >= least
