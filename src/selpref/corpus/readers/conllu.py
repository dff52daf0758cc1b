"""A CoNLL-U treebank as a corpus. Its own trees stand in for a parser's."""

import json
from collections.abc import Iterator
from itertools import islice

from selpref.corpus.conll import Word, read_conll
from selpref.corpus.pages import Page
from selpref.corpus.readers.opened import Opened

SENTENCES = 200  # of a page


def read_conllu(file: Opened) -> Iterator[Page]:
    """The text has a sentence a line, and one space between words."""
    sentences = read_conll(file.path, file.lines())
    for number, page in enumerate(iter(lambda: list(islice(sentences, SENTENCES)), []), 1):
        words = [word for sentence in page for word in sentence]
        if sum(word.form == word.lemma == "_" for word in words) > len(words) / 2:
            raise ValueError(
                "has neither forms nor lemmas: its words are withheld, as for a licence. "
                "Restore them as the treebank's own notes say"
            )
        text = "\n".join(" ".join(map(_form, words)) for words in page)
        trees = json.dumps([list(map(_fields, words)) for words in page])
        yield Page(str(number), file.path.name, text, trees=trees, piece=number)


def stored_sentences(trees: str) -> list[list[Word]]:
    """From a document's `trees`."""
    return [[Word(*fields) for fields in sentence] for sentence in json.loads(trees)]


def _form(word: Word) -> str:
    return "_".join(word.form.split()) or "_"


def _fields(word: Word) -> tuple:
    lemma = word.form if word.lemma == "_" else word.lemma
    tags = word.tag, word.label, word.part_of_speech, word.features
    return word.id, word.head, _form(word), lemma, *tags
