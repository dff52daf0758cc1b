"""Any corpus file as a stream of documents. Its content tells its format."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import TextIO

import smart_open
from lxml import etree

from selpref.corpus import mediawiki
from selpref.corpus.conllu import read_conllu
from selpref.corpus.pages import READ, Page
from selpref.corpus.paragraphs import single_spaced
from selpref.corpus.records import read_json_lines, read_parquet
from selpref.corpus.text import read_extracted, read_plain
from selpref.corpus.wikitext import is_broken, strip_wikitext
from selpref.errors import reading
from selpref.io.limits import bounded_lines

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def read_documents(path: Path, encoding: str = "utf-8") -> Iterator[Page]:
    """The pages that have prose, as prose."""
    return (page for page in map(to_prose, read_pages(path, encoding)) if page.outcome == READ)


def read_pages(path: Path, encoding: str = "utf-8") -> Iterator[Page]:
    with _naming(path), smart_open.open(path, encoding=encoding, newline=None) as stream:
        is_parquet = path.suffix.lower() == ".parquet"
        pages = read_parquet(path) if is_parquet else _read_stream(stream, path)
        if (first := next(pages, None)) is None:
            raise ValueError("holds no text")
        yield from (page._replace(file=str(path)) for page in chain([first], pages))


def read_part(path: Path, part: int, parts: int) -> Iterator[Page]:
    """One of the `parts` into which a multistream dump divides."""
    with _naming(f"{path}, part {part + 1} of {parts}"):
        pages = mediawiki.read_dump(mediawiki.multistream_part(path, part, parts))
        yield from (page._replace(file=str(path)) for page in pages)


def to_prose(page: Page) -> Page:
    """The page without markup, one paragraph a line and one space between words."""
    if page.is_wikitext and is_broken(page.text):
        return page._replace(text="", outcome="broken markup")
    text = strip_wikitext(page.text) if page.is_wikitext else page.text
    text = single_spaced(text.split("\n"))
    outcome = "no prose" if page.outcome == READ and not text else page.outcome
    return page._replace(text=text, outcome=outcome, is_wikitext=False)


def _read_stream(stream: TextIO, path: Path) -> Iterator[Page]:
    lines: Iterator[str] = bounded_lines(stream)
    first, blank = next(lines, "").removeprefix("\ufeff"), 0
    while first.isspace():
        first, blank = next(lines, ""), blank + 1
    lines, opening = chain(repeat("\n", blank), [first], lines), first.lstrip()
    if opening.startswith("<doc "):
        return read_extracted(lines)
    if re.match(r'\{\s*"', opening) or {".jsonl", ".ndjson"} & {*map(str.lower, path.suffixes)}:
        return read_json_lines(lines)
    if re.match(r"<(\?xml|!doctype|html|mediawiki)\b", opening, re.IGNORECASE):
        size = mediawiki.CHUNK
        head = (opening[start : start + size] for start in range(0, len(opening), size))
        return mediawiki.read_dump(chain(head, iter(partial(stream.read, size), "")))
    if ".conllu" in map(str.lower, path.suffixes) or re.match(
        r"# (sent_id|newdoc|text =|global)|1(-\d+)?(\t[^\t]*){9}", opening
    ):
        return read_conllu(lines, path)
    return read_plain(lines, path.name)


@contextmanager
def _naming(path: Path | str) -> Iterator[None]:
    with reading(path):
        try:
            yield
        except etree.XMLSyntaxError as error:
            raise ValueError(f"is no whole MediaWiki dump: {error.msg}") from None
        except zstd.ZstdError as error:
            raise ValueError(error) from None
