"""The occurrences of spaCy's Docs that a user has parsed already. Their trees stand."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from spacy.tokens import Doc

from selpref.corpus.pages import READ, Page
from selpref.indexing.parallel import Output, Parsed
from selpref.indexing.parsing import occurrences_in
from selpref.syntax.settings import ParserSettings
from selpref.syntax.stock import trees_of_docs

BATCH = 1000


def take_trees(
    docs: Iterable[tuple[Page, Doc]], output: Output, settings: ParserSettings
) -> Parsed:
    total = Parsed(0, 0, set(), Counter())
    for number, batch in enumerate(_batches(docs)):
        trees = trees_of_docs((doc for _, doc in batch), batch[0][1].vocab.strings)
        # The trees count the characters of the text as it is.
        pages = [page._replace(text=doc.text) for page, doc in batch]
        words = output.write(number, pages, occurrences_in(trees, settings), "")
        total = total.plus(Parsed(0, words, set(), Counter({READ: len(pages)})))
    return total


def _batches(docs: Iterable[tuple[Page, Doc]]) -> Iterator[list[tuple[Page, Doc]]]:
    """Each of one vocabulary."""
    for _, alike in groupby(docs, lambda own: id(own[1].vocab)):
        while batch := list(islice(alike, BATCH)):
            yield batch
