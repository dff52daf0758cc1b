"""What the readers find in a file."""

from typing import NamedTuple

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
