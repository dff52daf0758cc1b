"""What word processors and publishers save: Word, OpenDocument, RTF and EPUB."""

import posixpath
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType
from urllib.parse import unquote
from xml.parsers.expat import ExpatError
from zipfile import ZipFile

lazy from striprtf.striprtf import rtf_to_text

from selpref.corpus.pages import Page
from selpref.corpus.readers.markup import Element, Vocabulary, blocks_of
from selpref.corpus.readers.opened import Opened
from selpref.corpus.readers.web import html_paragraphs, parse_html
from selpref.corpus.readers.xml import parse_xml
from selpref.io.limits import LARGEST_TREE

ODT_DROPPED = {"annotation", "note", "tracked-changes", "table-of-content", "binary-data"}
ODT = Vocabulary(
    {"p", "h"},
    lambda element: element.tag in ODT_DROPPED,
    {"s": " ", "tab": " ", "line-break": " "},
)


def from_extra(name: str, kind: str) -> ModuleType:
    try:
        return import_module(name)
    except ImportError:
        raise ValueError(
            f'is {kind}, which needs an extra: in the clone, run pip install ".[documents]"'
        ) from None


def read_word(file: Opened) -> Iterator[Page]:
    """With its tracked changes accepted, and without its comments, headers and footers."""
    mammoth = from_extra("mammoth", "a Word document")
    _check_member(ZipFile(file.stream), "word/document.xml")
    try:
        page = mammoth.convert_to_html(
            file.stream, convert_image=lambda _: [], include_embedded_style_map=False
        )
    except (ExpatError, KeyError) as error:
        raise ValueError(f"is a damaged Word document: {error}") from None
    return file.paged(html_paragraphs(parse_html(page.value), file.reading.language))


def read_odt(file: Opened) -> Iterator[Page]:
    root = _xml(ZipFile(file.stream), "content.xml")
    return file.paged(text for body in root.iter("body") for _, text in blocks_of(body, ODT))


def read_rtf(file: Opened) -> Iterator[Page]:
    text = rtf_to_text(file.content().decode("cp1252"))
    return file.paged(filter(str.strip, text.replace("|", "\n").splitlines()))


def read_epub(file: Opened) -> Iterator[Page]:
    """Its chapters in reading order."""
    book = ZipFile(file.stream)
    if not (roots := _xml(book, "META-INF/container.xml").xpath("//rootfile/@full-path")):
        raise ValueError("is an EPUB that names no package")
    package = _xml(book, roots[0])
    items = {item.get("id"): item for item in package.iter("item")}
    spine = (items.get(name) for name in package.xpath("//itemref/@idref"))
    chapters = [
        posixpath.normpath(posixpath.join(posixpath.dirname(roots[0]), unquote(item.get("href"))))
        for item in spine
        if item is not None and "nav" not in item.get("properties", "").split()
    ]
    if "META-INF/encryption.xml" in book.namelist():  # fonts alone may be so in any book
        locked = _xml(book, "META-INF/encryption.xml").xpath("//CipherReference/@URI")
        if set(chapters) & set(map(unquote, locked)):
            raise ValueError("is an EPUB that is locked by DRM")
    stated = {"author": package.findtext(".//creator"), "date": package.findtext(".//date")}
    metadata = tuple((name, value) for name, value in stated.items() if value)
    pages = (parse_html(_member(book, name).decode()) for name in chapters)
    paragraphs = (own for page in pages for own in html_paragraphs(page, file.reading.language))
    return file.paged(paragraphs, Page("", package.findtext(".//title", ""), "", metadata=metadata))


def _xml(archive: ZipFile, name: str) -> Element:
    return parse_xml(_member(archive, name).decode("utf-8-sig"))


def _member(archive: ZipFile, name: str) -> bytes:
    _check_member(archive, name)
    return archive.read(name)


def _check_member(archive: ZipFile, name: str) -> None:
    if name not in archive.namelist():
        raise ValueError(f"lacks its part {name}")
    if archive.getinfo(name).file_size > LARGEST_TREE:
        raise ValueError(f"its part {name} is past the limit of {LARGEST_TREE:,} bytes")
