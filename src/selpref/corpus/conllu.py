"""A CoNLL-U treebank as a corpus. Its own trees stand in for a parser's."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from selpref.corpus.conll import read_conll
from selpref.corpus.pages import Page
from selpref.corpus.words import Word, link

SENTENCES = 200  # of a page


def read_conllu(lines: Iterable[str], path: Path) -> Iterator[Page]:
    """A sentence a line. `trees` has each word's lemma, tag, part of speech, label and head."""
    sentences = read_conll(path, lines)
    for number, page in enumerate(iter(lambda: list(islice(sentences, SENTENCES)), []), 1):
        text = "\n".join(
            " ".join("_".join(word.form.split()) or "_" for word in words) for words in page
        )
        yield Page(str(number), path.name, text, trees=json.dumps(list(map(_tree, page))))


def _tree(words: list[Word]) -> list[tuple[str, str, str, str, int]]:
    link(words)  # which makes a root of one word of each cycle
    places: dict[int | None, int] = {word.id: at for at, word in enumerate(words)}
    return [
        (
            word.form if word.lemma == "_" else word.lemma,
            word.tag,
            word.part_of_speech,
            word.label,
            places.get(word.head, at),
        )
        for at, word in enumerate(words)
    ]
