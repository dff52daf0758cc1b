import bz2
import gzip
import json
import lzma
import re
from collections import Counter

import pytest

from selpref.corpus.documents import read_documents, read_pages, read_part, to_prose
from selpref.corpus.readers.mediawiki import stream_range
from selpref.errors import InputError

DUMP = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/">
<page><title>Blank</title><ns>0</ns><id>1</id><revision><id>9</id><text/></revision></page>
<page><title>Cats: a life</title><ns>0</ns><id>2</id>
<revision><text>Outdated.</text></revision>
<revision><comment>typo</comment><text>Cats eat [[fish]] &amp;amp; pâté.

== Sleep ==
They sleep.</text></revision></page>
<page><title>Cat</title><ns>0</ns><id>3</id><redirect title="Cats"/></page>
<page><title>Talk:Cat</title><ns>1</ns><id>4</id><revision><text>Why?</text></revision></page>
</mediawiki>"""
EXTRACTED = """<doc id="2" url="u" title="Cats: a life">
Cats: a life

Cats eat\xa0fish &amp; pâté.
Section::::Sleep.
They sleep.

</doc>
<doc id="3" url="u" title="Cat">
Cat
</doc>
"""
JSON = (
    json.dumps(
        {"id": 2, "url": "u", "title": "Cats: a life", "text": "Cats eat fish & pâté.\nThey sleep."}
    )
    + "\n"
)
TEXT = "Cats eat fish & pâté.\nThey sleep."
SAVED_AS = {
    "plain": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "a.bz2": lambda text: bz2.compress(text.encode()),
    "a.gz": lambda text: gzip.compress(text.encode()),
    "a.xz": lambda text: lzma.compress(text.encode()),
}


@pytest.mark.parametrize("name", SAVED_AS)
@pytest.mark.parametrize(
    "content",
    [
        DUMP,
        '<?xml version="1.0" encoding="utf-8"?>\n' + DUMP.replace('0.10/">', '0.11/"><siteinfo/>'),
        EXTRACTED,
        JSON,
    ],
    ids=["0.10", "0.11", "doc", "json"],
)
def test_every_format_gives_the_same_document(tmp_path, name, content):
    (tmp_path / name).write_bytes(SAVED_AS[name](content))
    assert [page[:3] for page in read_documents(tmp_path / name)] == [("2", "Cats: a life", TEXT)]


def test_every_page_has_an_outcome(tmp_path):
    (tmp_path / "a").write_bytes(DUMP.encode())
    outcomes = [to_prose(page).outcome for page in read_pages(tmp_path / "a")]
    assert outcomes == ["no prose", "read", "redirect", "not an article"]


def test_plain_text_is_read_by_paragraph(tmp_path):
    (tmp_path / "a.txt").write_bytes("\n  Cats eat\nfish  & pâté.\n \n\nThey sleep.".encode())
    assert [page[:3] for page in read_documents(tmp_path / "a.txt")] == [("1", "a.txt", TEXT)]


def test_text_without_blank_lines_comes_in_bounded_pages(tmp_path):
    (tmp_path / "a").write_text("Cats eat fish.\n" * 20_000)
    pages = list(read_documents(tmp_path / "a"))
    assert max(len(page.text) for page in pages) < 51_000
    assert sum(page.text.count("Cats eat fish.") for page in pages) == 20_000


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty", b"", "holds no text"),
        ("blank", b" \n\n", "holds no text"),
        ("no-pages", b"<mediawiki/>", "holds no text"),
        ("cut.bz2", bz2.compress(DUMP.encode())[:-20], "ended before"),
        ("cut.gz", gzip.compress(TEXT.encode())[:-9], "ended before"),
        ("false.bz2", b"Not found", "Invalid data"),
        ("cut.xml", DUMP[:-12].encode(), "no whole, well-formed XML.*line 11"),
        ("old.xml", DUMP.replace("<ns>0</ns>", "").encode(), "line 2: the <page> has no <ns>"),
        ("tei.xml", b'<?xml version="1.0"?><TEI/>', "is XML, and has no element `text`"),
        ("cut-doc", EXTRACTED[:-7].encode(), "line 9: the <doc> has no </doc>"),
        ("open-doc", EXTRACTED.replace("</doc>", "", 1).encode(), "line 1: the <doc> has no"),
        ("stray", f"{EXTRACTED}Hello".encode(), "line 12: expected <doc"),
        ("cut-json", (JSON + JSON[:20]).encode(), "line 2: expected one JSON"),
        ("latin-1", TEXT.encode("latin-1"), "is not UTF-8"),
        ("utf-16", "Cats".encode("utf-16-le"), "NUL bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_file_is_named_with_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{re.escape(name)}: .*{cause}"):
        list(read_documents(tmp_path / name))


def read_in_parts(path, parts):
    return [page for part in range(parts) for page in read_part(path, part, parts)]


@pytest.mark.parametrize("parts", [1, 2, 3, 7, 50])
def test_the_parts_of_a_multistream_dump_add_up_to_it(multistream, parts):
    path, ends = multistream
    assert {stream_range(path, part, parts)[1] for part in range(parts)} <= set(ends)
    whole = [page._replace(place=0) for page in read_pages(path)]
    assert [page._replace(place=0) for page in read_in_parts(path, parts)] == whole
    assert len(whole) == 60


@pytest.mark.parametrize("parts", [1, 3, 50])
@pytest.mark.parametrize("fault", ["cut in a stream", "cut after a stream", "header", "data"])
def test_a_damaged_multistream_dump_never_just_loses_pages(multistream, parts, fault):
    path, ends = multistream
    data, at = path.read_bytes(), ends[3]
    damaged = {
        "cut in a stream": data[: at + 50],
        "cut after a stream": data[:at],
        "header": data[:at] + b"xx" + data[at + 2 :],
        "data": data[: at + 90] + b"xx" + data[at + 92 :],
    }
    path.write_bytes(damaged[fault])
    with pytest.raises(InputError, match=rf"{path.name}, part \d+ of {parts}: "):
        read_in_parts(path, parts)


def test_parts_begin_where_a_real_dump_s_index_says(real_dumps):
    index, dump = sorted((real_dumps / "multistream").iterdir())
    lines = [
        line.split(":", 2) for line in bz2.decompress(index.read_bytes()).decode().splitlines()
    ]
    starts = {stream_range(dump, part, 3)[0] for part in (1, 2)}
    assert len(starts) == 2
    assert starts <= {int(offset) for offset, _, _ in lines}
    assert [page.id for page in read_in_parts(dump, 3)] == [page_id for _, page_id, _ in lines]


def test_the_pages_of_a_real_dump_are_accounted_for(real_dumps):
    outcomes = Counter(page.outcome for page in read_pages(real_dumps / "enwiki-10k.xml.bz2"))
    assert outcomes["read"] == 68
    assert outcomes.total() == 196
