import os
import zipfile
from pathlib import Path

import pytest

from selpref.errors import InputError
from selpref.studies.metaphor.items import list_verbs
from selpref.studies.metaphor.vuamc import read_vuamc

VERB = '<w type="VVD">ran</w>'


def tei(*sentences, text="t"):
    body = "".join(f'<s n="{n}">{words}</s>' for n, words in sentences)
    return (
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><group>'
        f'<text xml:id="{text}"><body>{body}</body></text></group></text></TEI>'
    )


@pytest.fixture
def read(tmp_path):
    def read(xml):
        (tmp_path / "own.xml").write_text(xml)
        return read_vuamc(tmp_path / "own.xml")

    return read


@pytest.mark.parametrize(
    ("markup", "words", "metaphor"),
    [
        ('<w type="A"><seg function="mrw">rose</seg>\n  -tinted </w>', "rose-tinted", True),
        ('<w type="A" lemma="pixieish"><seg function="mrw">pixie</seg> ish</w>', "pixieish", True),
        ('<w type="P"><seg function="mrw" type="lit"/>to </w>', "to", True),
        ('<w type="P">lik<seg function="mFlag"/>e </w>', "like", False),
        ('<w type="P" lemma="no one">No one </w>', "No one", False),
        ('<w type="P">up<note>two units</note></w>', "up", False),
        ('<seg function="trunc"><w type="UNC">wh</w></seg>', "wh", False),
        ('<hi><c type="PUN">, </c></hi><vocal><desc>laugh</desc></vocal>', ",", False),
        ('<choice><sic><w type="N">teh</w></sic><corr>the</corr></choice>', "teh", False),
        ("<choice><corr> </corr><sic>teh</sic></choice>", "teh", False),
    ],
)
def test_markup_gives_clean_words(read, markup, words, metaphor):
    [sentence] = read(tei(("424a", markup + VERB)))
    assert (sentence.text, sentence.number) == ("t", "424a")
    assert sentence.words == [*words.split(), "ran"]
    assert sentence.tokens[0].metaphor == metaphor


def test_a_verb_is_a_word_whose_tag_starts_with_v(read):
    tags = ["VM0", "VVN-AJ0", "AJ0-VVN", "NN1-VVB"]
    words = "".join(f'<w type="{tag}">two parts</w>' for tag in tags)
    assert list_verbs(read(tei((1, words))))["token"].tolist() == [0, 2]


def test_unannotated_sentences_are_marked(read):
    sentences = read(tei(*((n, VERB) for n in (737, 738, 765, 766)), text="b1g-fragment02"))
    assert [sentence.annotated for sentence in sentences] == [False, True, True, False]


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        ("", "empty"),
        (tei((1, VERB))[:-20], "line 1"),
        (f"<TEI><s>{VERB}</s></TEI>", "TEI namespace"),
        (tei((1, "<w>ran</w>")), "line 1: a word needs"),
        (tei((1, VERB)).replace(' xml:id="t"', ""), "line 1: .*xml:id"),
    ],
)
def test_bad_files_are_named_with_the_cause(read, xml, cause):
    with pytest.raises(InputError, match=f"own.xml: .*{cause}"):
        read(xml)


def test_zip_archives(tmp_path, read):
    path = tmp_path / "corpus.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("2541.xml", "<record/>")
    with pytest.raises(InputError, match=r"expected one VUAMC\.xml"):
        read_vuamc(path)
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("2541/VUAMC.xml", tei((1, VERB)))
    assert read_vuamc(path) == read(tei((1, VERB)))
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(InputError, match=r"corpus\.zip"):
        read_vuamc(path)


@pytest.mark.skipif("SELPREF_MIRROR" not in os.environ, reason="needs the real corpus")
def test_the_real_corpus_has_the_papers_verbs():
    sentences = read_vuamc(Path(os.environ["SELPREF_MIRROR"]) / "vuamc" / "2541.zip")
    verbs = list_verbs(sentences)
    assert (len(sentences), verbs["text"].nunique()) == (16202, 117)
    assert (len(verbs), verbs["metaphor"].sum(), (~verbs["annotated"]).sum()) == (40622, 7069, 2469)
