"""Whatever words a file is written with, its reader gives them back."""

import json
from xml.sax.saxutils import escape, quoteattr

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from selpref.corpus.documents import read_documents, read_pages
from selpref.io.user_tables import read_user_table
from selpref.lexicon.classes.paths import parse_paths
from selpref.lexicon.vectors.text import read_text
from selpref.studies.metaphor.vuamc import read_vuamc
from selpref.syntax.treebanks import read_treebank

WORD = st.one_of(
    st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=6),
    st.sampled_from(["nan", "null", '"', "#", "&amp;", "</doc>", "a,b;c"]),
)
WORDS = st.lists(WORD, min_size=1, max_size=8, unique=True)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    def save(name, text):
        (path := tmp_path_factory.getbasetemp() / name).write_text(text, "utf-8")
        return path

    return save


@given(WORDS, st.sampled_from([" ", "\n\n", " \r\n\r\n"]))
def test_corpora(saved, words, space):
    text = space.join(words := ["Start", *words])
    record, marked = json.dumps({"text": text}), f'<doc id="1" title="A">\n{escape(text)}\n</doc>'
    for content in (text, record, marked):
        assert [each.text.split() for each in read_documents(saved("corpus", content))] == [words]
    dump = f"<mediawiki><page><ns>0</ns><revision><text>{escape(text)}</text></revision></page>"
    assert next(read_pages(saved("dump", f"{dump}</mediawiki>"))).text.split() == words


@given(WORDS)
def test_treebanks(saved, words):
    rows = [(n, word, n - 1) for n, word in enumerate(words, 1)]
    conll = "\n".join(f"{n}\t{word}\t_\t_\t_\t_\t{head}\t_\t_\t_" for n, word, head in rows)
    xml = "".join(
        f'<word id="{n}" form={quoteattr(w)} head="{h}" relation=""/>' for n, w, h in rows
    )
    for path in (saved("a.conllu", conll), saved("a.xml", f"<sentence>{xml}</sentence>")):
        (sentence,) = read_treebank(path)[1]
        assert [(word.id, word.form, word.head) for word in sentence] == rows


@given(WORDS)
def test_labelled_sentences(saved, words):
    tokens = "".join(f'<w type="VVB">{escape(word)}</w>' for word in words)
    tei = f'<text xmlns="http://www.tei-c.org/ns/1.0" xml:id="t"><s n="1">{tokens}</s></text>'
    assert [sentence.words for sentence in read_vuamc(saved("tei.xml", tei))] == [words]


@given(WORDS)
def test_vectors_and_classes(saved, words):
    matrix = np.random.default_rng(0).normal(size=(len(words), 3)).astype(np.float32)
    path = saved(
        "vectors",
        "\n".join(" ".join([w, *map(str, row)]) for w, row in zip(words, matrix, strict=True)),
    )
    vectors = read_text(path, path.parent)
    assert list(vectors.rows.index) == words and (vectors.matrix == matrix).all()
    assert list(parse_paths((f"0\t{word}\t1\n" for word in words), 1).index) == words


@given(WORDS, st.sampled_from(",;\t"))
def test_tables(saved, words, separator):
    table = pd.DataFrame({"verb": words, "noun": words[::-1]})
    path = saved("table.csv", table.to_csv(index=False, sep=separator))
    assert read_user_table(path, list(table)).values.tolist() == table.values.tolist()
