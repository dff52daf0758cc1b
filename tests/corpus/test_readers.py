"""What each format's reader keeps of a file, and which files are refused."""

import gzip
import json
import shutil
import zipfile
from pathlib import Path

import pandas as pd
import pytest

import selpref
from selpref.corpus.documents import read_documents, read_pages, to_prose
from selpref.corpus.settings import Reading
from selpref.errors import InputError
from selpref.io.user_tables import read_user_table

SAVED = Path(__file__).with_name("saved")  # by LibreOffice and pandoc
PARAGRAPHS = [
    "The café sold bread, and the dog ate it.",
    "\u201cThe farmers grow wheat,\u201d he said.",
]
GERMAN = "Als sie am Abend ankamen, war die Wohnung noch leer, aber sie waren froh und müde. " * 2
ENGLISH = "When they came in the evening the flat was empty, but they were glad and tired. " * 9


@pytest.fixture
def read(tmp_path):
    def documents(name, content, **how):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_documents(tmp_path / name, Reading(**how)))

    return documents


def paragraphs(documents):
    return [line for document in documents for line in document.text.split("\n")]


@pytest.mark.parametrize("path", sorted(SAVED.iterdir()), ids=lambda path: path.name)
def test_what_other_programs_save_is_known_by_its_content(read, path):
    assert " ".join(paragraphs(read("no suffix", path.read_bytes()))) == " ".join(PARAGRAPHS)


def test_a_workbook_serves_wherever_a_csv_does():
    table = read_user_table(SAVED / "sheet.xlsx", ["text"])
    assert table.to_dict("list") == {"Year": ["1990", "2001"], "text": PARAGRAPHS}


TABLE = pd.DataFrame({"Party": ["A", "B"], "Speech": PARAGRAPHS})


@pytest.mark.parametrize("name", ["a.txt", "a"])
@pytest.mark.parametrize(
    "content",
    [
        TABLE.to_csv(index=False),
        "Speeches;\r\n;\r\n" + TABLE.to_csv(index=False, sep=";").replace("\n", "\r\n;\r\n"),
        TABLE.to_csv(index=False, sep="\t"),
        TABLE.to_json(),
        TABLE.to_json(orient="records", indent=1),
        TABLE.to_json(orient="records", lines=True),
        json.dumps({"total": 2, "data": TABLE.to_dict("records")}),
        TABLE.to_xml(index=False),
        TABLE.to_parquet(),
        gzip.compress(TABLE.to_csv(index=False).encode(), mtime=0),
    ],
    ids=range(10),
)
def test_a_text_column_with_its_metadata(read, name, content):
    found = read(name, content, text_column="speech")
    assert [(own.text, dict(own.metadata)) for own in found] == [
        (PARAGRAPHS[0], {"Party": "A"}),
        (PARAGRAPHS[1], {"Party": "B"}),
    ]
    with pytest.raises(InputError, match=r"Party, Speech.*--text-column"):
        read(name, content)


@pytest.mark.parametrize("layout", [{}, {"orient": "records", "lines": True}])
def test_json_with_a_long_first_line(read, layout):
    content = pd.DataFrame({"text": [ENGLISH * 100, "Cats purr."]}).to_json(**layout)
    assert [own.text[:4] for own in read("a.json", content)] == ["When", "Cats"]


def test_a_quoted_cell_may_span_lines_between_tabs(read):
    table = pd.DataFrame({"text": ['One "ran".\n\nTwo.', "Three."], "n": [1, 2]})
    for order in (["text", "n"], ["n", "text"]):
        found = read("a.tsv", table[order].to_csv(index=False, sep="\t"))
        assert [own.text for own in found] == ['One "ran".\nTwo.', "Three."]


def test_a_vertical_file_has_structures_of_its_own_naming(read):
    speech = '<speaker party="{}">\n<p>\n<ne type="name">\nAda\n</ne>\nspoke\n.\n</p>\n</speaker>\n'
    found = read("a.vrt", f'<sitting year="2013">\n{speech.format("A")}{speech.format("B")}')
    assert [(own.text, dict(own.metadata)) for own in found] == [
        ("Ada spoke.", {"sitting_year": "2013", "speaker_party": party}) for party in "AB"
    ]


def test_tei_keeps_the_authors_words_and_each_speaker(read):
    found = read(
        "a.xml",
        """<?xml version="1.0" encoding="ISO-8859-1"?><TEI><teiHeader><titleStmt><title>T</title>
        <author>Zoë</author></titleStmt></teiHeader><text><sp who="#ann"><speaker>Ann</speaker>
        <lg><l>The dog<note>An editor wrote this.</note></l><l>ate <choice><sic>teh</sic><corr>the
        </corr></choice> bis<lb break="no"/>cuit.</l></lg></sp>
        <u who="bo"><s><w>It</w><w>'s</w><w>gone</w><pc>.</pc></s></u></text></TEI>""".encode(
            "latin-1"
        ),
    )
    assert [(own.title, own.text, dict(own.metadata)) for own in found] == [
        ("T", "The dog ate the biscuit.", {"author": "Zoë", "who": "ann"}),
        ("T", "It's gone.", {"author": "Zoë", "who": "bo"}),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.html",
            "<html><title/><nav>Home</nav><main><p>Dogs <i>bark</i>.<sup><a>1</a></sup></p>"
            "<pre>x = 1</pre><ul><li>Cats purr.</ul></main><footer>Legal</footer>",
        ),
        ("a.html", f"<html>{'<font>' * 400}<p>Dogs bark.</html><p>Cats purr."),
        ("a.html", "<html><pre>Dogs\nbark.\n\nCats purr.</pre>"),
        ("a.md", "---\ntitle: A\n---\nDogs [bark](https://example.org).\n\n- Cats *purr*.\n"),
        ("a.csv", 'text\n"<p>Dogs bark.</p><p>Cats purr.</p>"'),
        ("a.xml", "<DOC><TEXT>Dogs bark.</TEXT></DOC><DOC><TEXT>Cats purr.</TEXT></DOC>"),
        (
            "a.xml",
            "<book><info>Not this</info><para>Dogs bark.</para><para>Cats purr.</para></book>",
        ),
        ("a", '<doc id="1" title="A">\n<s>\nDo\n<g/>\ngs\nbark\n.\n</s>\nCats\npurr\n.\n</doc>'),
        (
            "a",
            "Dogs\tNNS\tdog\nbark\tVVP\tbark\n.\tSENT\t.\n\nCats\tNNS\tcat\npurr\tVVP\tpurr\n.\tSENT\t.",
        ),
    ],
)
def test_markup_is_not_prose(read, name, content):
    assert paragraphs(read(name, content)) == ["Dogs bark.", "Cats purr."]


@pytest.mark.parametrize(
    "text",
    [
        "Yes, he said, it is.\nNo, she said, not so.\nWell, he said, it was.",
        "\tThe dog slept.\n\tThe cat ran.\n\tThe cow ate.",
        "[Illustration]\n\nThe author, text, and reader meet.",
        "<3 you all",
        "It cost 1,000 pounds.\nIt cost 2,000 marks.\nIt cost 3,000 francs.",
    ],
)
def test_prose_is_not_taken_for_another_format(read, text):
    assert " ".join(paragraphs(read("a.txt", text))).split() == text.split()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "format PNG"),
        ("a.sav", b"$FL2\0\0\xff", "format SAV"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as .docx"),
        ("a.txt", "1\n00:00:01,000 --> 00:00:02,000\nHello.", "a subtitle file"),
        ("a.txt", "\\documentclass{article}", "LaTeX"),
        ("a.txt", "The/at dog/nn ran/vbd ./. " * 9, "a tag on each word"),
        ("a.txt", "1\tDogs bark.\n2\tCats purr.\n3\tCows eat.", "is a table"),
        ("a.css", "p { color: red }", "a program"),
        ("a.csv", "id,text\n1,Yes, he said", "row 2: has more cells"),
        ("a.txt", GERMAN, "is in German"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(read, name, content, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}") as refusal:
        read(name, content)
    assert "encoding" not in str(refusal.value)


def test_the_user_settles_the_format(read):
    assert paragraphs(read("a.csv", "Dogs\nbark.", format="text")) == ["Dogs bark."]
    assert paragraphs(read("a.txt", "Dogs\nbark.", format="LINES")) == ["Dogs", "bark."]


def test_a_stray_document_in_another_language_is_passed_over(tmp_path):
    pd.DataFrame({"text": [ENGLISH, GERMAN, ENGLISH]}).to_csv(tmp_path / "a.csv")
    outcomes = [to_prose(page, "en").outcome for page in read_pages(tmp_path / "a.csv")]
    assert outcomes == ["read", "in another language", "read"]


@pytest.mark.parametrize("packing", [None, "zip", "gztar"])
def test_clutter_and_copies_are_passed_over(tmp_path, pipeline, caplog, packing):
    (corpus := tmp_path / "texts").mkdir()
    files = dict.fromkeys(["a.txt", "a - Copy.txt"], "The dog slept.")
    files |= dict.fromkeys(["a.txt~", "a.BAK", "Thumbs.db", ".DS_Store", "~$a.docx"], "A cow ate.")
    for name, text in (files | {"empty.txt": "", "blank.txt": " \n"}).items():
        (corpus / name).write_text(text)
    if packing:
        corpus = shutil.make_archive(tmp_path / "packed", packing, corpus)
    counts = selpref.count(corpus, pipeline=str(pipeline("sm")), jobs=1)
    assert counts.values.tolist() == [["subject", "sleep", "dog", 1]]
    assert "passed over 3 system files, 2 backups, 2 empty files, 1 exact copy" in caplog.text


def test_a_fault_in_an_archive_names_the_member(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("de/one.txt", GERMAN)
    with pytest.raises(InputError, match=r"a\.zip/de/one\.txt: is in German"):
        list(read_documents(tmp_path / "a.zip"))


def test_a_link_template_keeps_its_text_and_any_file_link_goes(read):
    text = "{{w|Ada Lovelace|Ada}} met {{W|Babbage}}.[[Bild:A b.JPG|mini|Er [[malt]].]]"
    page = f"<page><ns>0</ns><revision><text>{text}</text></revision></page>"
    assert paragraphs(read("a", f"<mediawiki>{page}</mediawiki>")) == ["Ada met Babbage."]
