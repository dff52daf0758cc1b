"""What the readers find, and what the parser gets."""

from typing import NamedTuple

READ = "read"


class Document(NamedTuple):
    id: str
    title: str
    text: str  # one paragraph a line
    trees: str = ""  # JSON, if a treebank supplies them


class Page(NamedTuple):
    """A document as its file has it. Skipped pages are kept too, so that all are accounted for."""

    id: str
    title: str
    text: str
    outcome: str = READ
    is_wikitext: bool = False
    trees: str = ""
