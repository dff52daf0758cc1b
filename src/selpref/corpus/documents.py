"""Any corpus file as a stream of documents. Its content tells its format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TextIO

import smart_open
from lxml import etree

from selpref.corpus import mediawiki
from selpref.corpus.pages import READ, Document, Page
from selpref.corpus.text import read_extracted, read_extracted_json, read_plain
from selpref.corpus.wikitext import strip_wikitext
from selpref.errors import reading


def read_documents(path: Path) -> Iterator[Document]:
    for page in map(to_prose, read_pages(path)):
        if page.outcome == READ:
            yield Document(page.id, page.title, page.text)


def read_pages(path: Path) -> Iterator[Page]:
    with _naming(path), smart_open.open(path, encoding="utf-8-sig", newline=None) as stream:
        pages = _read_stream(stream, path.name)
        if (first := next(pages, None)) is None:
            raise ValueError("holds no text")
        yield first
        yield from pages


def read_part(path: Path, part: int, parts: int) -> Iterator[Page]:
    """One of the `parts` into which a multistream dump divides."""
    with _naming(f"{path}, part {part + 1} of {parts}"):
        yield from mediawiki.read_dump(mediawiki.multistream_part(path, part, parts))


def to_prose(page: Page) -> Page:
    """The page without markup, one paragraph a line and one space between words."""
    text = strip_wikitext(page.text) if page.is_wikitext else page.text
    text = "\n".join(" ".join(words) for line in text.split("\n") if (words := line.split()))
    outcome = "no prose" if page.outcome == READ and not text else page.outcome
    return Page(page.id, page.title, text, outcome)


def _read_stream(stream: TextIO, name: str) -> Iterator[Page]:
    head = []
    for line in stream:
        head.append(line)
        if line.strip():
            break
    opening = "".join(head).lstrip()
    if opening.startswith("<doc "):
        return read_extracted(chain(head, stream))
    if opening.startswith('{"'):
        return read_extracted_json(chain(head, stream))
    if re.match(r"<(\?xml|!doctype|html|mediawiki)\b", opening, re.IGNORECASE):
        rest = iter(partial(stream.read, mediawiki.CHUNK), "")
        return mediawiki.read_dump(chain([opening], rest))
    return read_plain(chain(head, stream), name)


@contextmanager
def _naming(path: Path | str) -> Iterator[None]:
    with reading(path):
        try:
            yield
        except etree.XMLSyntaxError as error:
            raise ValueError(f"is no whole MediaWiki dump: {error.msg}") from None
        except ImportError as error:  # of a compression that smart_open needs a package for
            raise ValueError(error) from None
