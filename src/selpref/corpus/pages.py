"""What the readers find in a file."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

READ = "read"
# The names that a user may give a format, which are also suffixes, each with its reader's.
FORMATS = {
    name: names.split()[0]
    for names in [
        "text txt",
        "lines",
        "csv tsv tab",
        "json",
        "jsonl ndjson",
        "xml tei",
        "html htm xhtml",
        "markdown md",
        "vertical vrt vert",
        "conllu conll",
        "rtf",
        "excel xlsx xls ods",
        "parquet",
        "word docx",
        "odt",
        "pdf",
        "epub",
    ]
    for name in names.split()
}


class Page(NamedTuple):
    """A document as its file has it. Skipped pages are kept too, so that all are accounted for.

    Once it has become prose, its text has one paragraph a line.
    """

    id: str
    title: str
    text: str
    outcome: str = READ
    is_wikitext: bool = False
    trees: str = ""  # JSON, if a treebank supplies them
    file: str = ""
    metadata: tuple[tuple[str, str], ...] = ()  # the further fields of its record, as text
    place: int = 0  # among the pages of its file, from 0
    piece: int = 0  # its number from 1 if it is cut from running text, and 0 for a record


class HasText(Protocol):
    @property
    def text(self) -> str: ...


def in_batches[Item: HasText](stream: Iterable[Item], characters: int) -> Iterator[list[Item]]:
    """Each but the last has so many characters or more. There is at least one, if empty."""
    batch: list[Item] = []
    size = 0
    for item in stream:
        if size >= characters:
            yield batch
            batch, size = [], 0
        batch.append(item)
        size += len(item.text) + 1
    yield batch
