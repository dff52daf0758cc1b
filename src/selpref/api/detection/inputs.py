"""Files, indexed corpora and strings as one stream of texts, none of which is long."""

import codecs
import logging
import shutil
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

from selpref.api.arguments import Where
from selpref.api.parsing import corpus_files
from selpref.api.stores import Store
from selpref.corpus.clutter import passed_over
from selpref.corpus.documents import READERS, naming, opened_files, to_prose
from selpref.corpus.pages import READ, Page
from selpref.corpus.paragraphs import SENTENCE_END
from selpref.corpus.readers.opened import Opened
from selpref.corpus.settings import Reading
from selpref.errors import InputError

logger = logging.getLogger(__name__)

STANDARD_INPUT = "-"
PIECE = 20_000  # characters, from which a text is cut at its next blank line


class Text(NamedTuple):
    fields: dict[str, Any]  # its file and metadata
    offset: int  # of this piece, within the whole text
    text: str


def pieces_of(lines: Iterable[str], fields: dict[str, Any], offset: int = 0) -> Iterator[Text]:
    """A text without blank lines is cut later, after a sentence if it can be."""
    held: list[str] = []
    size = 0
    for line in lines:
        held.append(line)
        size += len(line)
        ends_sentence = size > 5 * PIECE and SENTENCE_END.search(line[-20:].rstrip())
        if (size > PIECE and line.isspace()) or ends_sentence or size > 10 * PIECE:
            yield Text(fields, offset, "".join(held))
            held, size, offset = [], 0, offset + size
    if held:
        yield Text(fields, offset, "".join(held))


def read_texts(names: Sequence[str | Path], how: Reading, where: Where) -> Iterator[Text]:
    """Of files, folders, globs and indexed corpora. A missing one is refused before any is read."""
    corpora = [name for name in names if Path(name, "corpus.json").is_file()]
    patterns = [name for name in names if name not in [*corpora, STANDARD_INPUT]]
    if where and len(corpora) < len(names):
        raise InputError(
            "where: chooses among an indexed corpus's texts; make one with selpref index"
        )
    files, left_out = corpus_files(patterns, lambda _: False) if patterns else ([], Counter[str]())
    if said := passed_over(left_out):
        logger.warning("%s", said)
    indexed = [corpus_texts(Store.open(name), where) for name in corpora]

    def read() -> Iterator[Text]:
        for texts in indexed:
            yield from texts
        for path in files:
            with path.open("rb") as stream:
                yield from _stream_texts(path, stream, how)
        if STANDARD_INPUT in names:
            with TemporaryFile() as stream:  # the readers go back and forth
                shutil.copyfileobj(sys.stdin.buffer, stream)
                stream.seek(0)
                yield from _stream_texts(Path("standard input"), stream, how)

    return read()


def corpus_texts(store: Store, where: Where) -> Iterator[Text]:
    catalogue = store.needed_index("its texts").catalogue
    documents = catalogue.column("document")[store.chosen(where)]
    metadata = catalogue.metadata(documents)
    fields = (dict(zip(metadata, row, strict=True)) for row in metadata.itertuples(index=False))
    goes_on = catalogue.column("text")[documents].ne(documents)
    return _continued(zip(fields, goes_on, catalogue.texts(documents), strict=True))


def _stream_texts(path: Path, stream: IO[bytes], how: Reading) -> Iterator[Text]:
    for opened in opened_files(path, stream, how):
        if isinstance(opened, Page):
            continue
        file, found = opened
        with naming(file.path):
            if found == "text":
                yield from _plain_texts(file)
                continue
            pages = (page for page in map(to_prose, READERS[found](file)) if page.outcome == READ)
            yield from _continued(
                (_fields(page, file), page.piece > 1, page.text) for page in pages
            )


def _plain_texts(file: Opened) -> Iterator[Text]:
    """Offsets count as `open` does: a line's end is one character, and so is UTF-8's mark."""
    is_marked = file.reading.encoding == "utf-8" and file.stream.read(3) == codecs.BOM_UTF8
    file.stream.seek(0)
    return pieces_of(file.lines(), {"file": str(file.path)}, int(is_marked))


def _fields(page: Page, file: Opened) -> dict[str, Any]:
    """A piece of running text has its number and its file's name, unless it has better."""
    fields = {"file": str(file.path)}
    if not page.piece or page.id != str(page.piece):
        fields["id"] = page.id
    if page.title and page.title != file.path.name:
        fields["title"] = page.title
    return fields | {f"metadata_{key}" if key in fields else key: own for key, own in page.metadata}


def _continued(pages: Iterable[tuple[dict[str, Any], bool, str]]) -> Iterator[Text]:
    """Each is its fields, whether it continues the one before, and a paragraph a line."""
    offset = 0
    for fields, goes_on, prose in pages:
        offset *= goes_on
        spaced = prose.replace("\n", "\n\n") + "\n\n"
        yield from pieces_of(spaced.splitlines(keepends=True), fields, offset)
        offset += len(spaced)
