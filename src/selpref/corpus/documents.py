"""Any corpus file as a stream of documents."""

from collections.abc import Callable, Iterator
from compression import zstd
from contextlib import contextmanager
from itertools import chain
from pathlib import Path, PurePath
from typing import IO

from lxml import etree
from smart_open.compression import compression_wrapper

from selpref.corpus.clutter import EMPTY_FILE, FOREIGN
from selpref.corpus.formats import COMPRESSIONS, OVERRULE, find_format
from selpref.corpus.identification import other_language, wrong_language
from selpref.corpus.pages import READ, Page
from selpref.corpus.paragraphs import single_spaced
from selpref.corpus.readers import conllu, mediawiki, office, pdf, records, text, vertical, web, xml
from selpref.corpus.readers.archives import members
from selpref.corpus.readers.opened import Opened
from selpref.corpus.readers.wikitext import is_broken, strip_wikitext
from selpref.corpus.settings import Reading
from selpref.errors import InputError, reading
from selpref.io.binary import HEAD, binary_kind

READERS: dict[str, Callable[[Opened], Iterator[Page]]] = {
    "text": text.read_plain,
    "lines": text.read_lines,
    "extracted": text.read_extracted,
    "mediawiki": mediawiki.read_mediawiki,
    "csv": records.read_csv,
    "excel": records.read_spreadsheet,
    "json": records.read_json,
    "jsonl": records.read_json_lines,
    "parquet": records.read_parquet,
    "xml": xml.read_xml,
    "html": web.read_html,
    "markdown": web.read_markdown,
    "vertical": vertical.read_vertical,
    "conllu": conllu.read_conllu,
    "word": office.read_word,
    "odt": office.read_odt,
    "rtf": office.read_rtf,
    "epub": office.read_epub,
    "pdf": pdf.read_pdf,
}
DEEPEST = 3  # archives within each other
OPENING = 100_000  # characters, by which a file's language is judged
DEFAULTS = Reading()


def read_documents(path: Path, how: Reading = DEFAULTS) -> Iterator[Page]:
    """The pages that have prose, as prose."""
    pages = (to_prose(page, how.language) for page in read_pages(path, how))
    return (page for page in pages if page.outcome == READ)


def read_pages(path: Path, how: Reading = DEFAULTS, alone: bool = True) -> Iterator[Page]:
    """A file without text is passed over, unless it is `alone` in its corpus."""
    has_text = False
    with reading(path), path.open("rb") as stream:
        for page in _read(path, stream, how):
            has_text |= page.outcome != EMPTY_FILE
            yield page
    if alone and not has_text:
        raise InputError(f"{path}: holds no text")


def read_part(path: Path, part: int, parts: int, how: Reading = DEFAULTS) -> Iterator[Page]:
    """One of the `parts` into which a multistream dump divides."""
    with naming(f"{path}, part {part + 1} of {parts}"):
        pages = mediawiki.read_dump(mediawiki.multistream_part(path, part, parts))
        yield from _placed(in_language(pages, how.language), path)


def to_prose(page: Page, language: str | None = None) -> Page:
    """The page without markup, one paragraph a line and one space between words."""
    if page.is_wikitext and is_broken(page.text):
        return page._replace(text="", outcome="broken markup")
    prose = strip_wikitext(page.text) if page.is_wikitext else page.text
    prose = single_spaced(prose.split("\n"))
    outcome = "no prose" if page.outcome == READ and not prose else page.outcome
    if language and not page.trees and other_language(prose, language):
        prose, outcome = "", FOREIGN
    return page._replace(text=prose, outcome=outcome, is_wikitext=False)


def opened_files(
    path: PurePath, stream: IO[bytes], how: Reading, depth: int = 0
) -> Iterator[tuple[Opened, str] | Page]:
    """The file with its format, or each member of an archive. One passed over is an empty page."""
    with naming(path):
        file, found = _opened_with_format(path, stream, how)
        if found in READERS:
            yield file, found
            return
        if depth == DEEPEST:
            raise ValueError(f"is past the limit of {DEEPEST} archives within each other")
        for name, member in members(file.stream, found):
            if isinstance(member, str):
                yield Page("", "", "", member, file=str(path / name))
            else:
                yield from opened_files(path / name, member, how, depth + 1)


def _opened_with_format(path: PurePath, stream: IO[bytes], how: Reading) -> tuple[Opened, str]:
    head = stream.read(HEAD)
    kinds = binary_kind(head), path.suffix[1:].lower()
    stream.seek(0)
    if compression := next((kind for kind in kinds if kind in COMPRESSIONS), None):
        stream = compression_wrapper(stream, "rb", f".{compression}")
        head = stream.read(HEAD)
    file = Opened(path, stream, how)
    found = find_format(file, head) if head.strip() else "text"
    stream.seek(0)
    return file, found


def _read(path: PurePath, stream: IO[bytes], how: Reading) -> Iterator[Page]:
    for opened in opened_files(path, stream, how):
        if isinstance(opened, Page):
            yield opened
            continue
        file, found = opened
        with naming(file.path):
            pages = in_language(READERS[found](file), how.language)
            first = next(pages, Page("", "", "", EMPTY_FILE))
            yield from _placed(chain([first], pages), file.path)


def _placed(pages: Iterator[Page], path: PurePath) -> Iterator[Page]:
    return (page._replace(file=str(path), place=place) for place, page in enumerate(pages))


def in_language(pages: Iterator[Page], language: str) -> Iterator[Page]:
    opening, size = [], 0
    for page in pages:
        opening.append(page)
        if (size := size + len(page.text) + 1) > OPENING:
            break
    parsed = "\n".join(to_prose(page).text for page in opening if not page.trees)
    if found := other_language(parsed, language):
        raise wrong_language(found, language)
    return chain(opening, pages)


@contextmanager
def naming(path: PurePath | str) -> Iterator[None]:
    with reading(str(path)):
        try:
            yield
        except etree.XMLSyntaxError as error:
            raise ValueError(f"is no whole, well-formed XML: {error.msg}. {OVERRULE}") from None
        except zstd.ZstdError as error:
            raise ValueError(error) from None
