"""The engine that is spaCy itself."""

from collections.abc import Iterable, Sequence

import numpy as np
from spacy.language import Language
from spacy.strings import StringStore
from spacy.tokens import Doc

from selpref.syntax.trees import COLUMNS, Text, Trees


def as_doc(nlp: Language, text: Text) -> Doc:
    return nlp.make_doc(text) if isinstance(text, str) else Doc(nlp.vocab, text)


class StockParser:
    name = "spacy"

    def __init__(self, nlp: Language, batch_size: int = 64) -> None:
        self.nlp, self.strings = nlp, nlp.vocab.strings
        self.batch_size = batch_size

    def parse(self, texts: Sequence[Text]) -> Trees:
        docs = self.nlp.pipe((as_doc(self.nlp, text) for text in texts), batch_size=self.batch_size)
        return trees_of_docs(docs, self.strings)


def trees_of_docs(docs: Iterable[Doc], strings: StringStore) -> Trees:
    names = [*COLUMNS, "HEAD", "LEMMA"]
    rows = [np.empty((0, len(names)), np.uint64), *(doc.to_array(names) for doc in docs)]
    tokens = dict(zip(names, np.concatenate(rows).T, strict=True))
    # Without a lemmatizer, a word stands for itself.
    lemmas = np.where(tokens["LEMMA"] > 0, tokens["LEMMA"], tokens["ORTH"])
    heads = tokens["HEAD"].astype(np.int64) + np.arange(len(lemmas))
    starts = np.cumsum([len(doc_rows) for doc_rows in rows])
    return Trees(strings, starts, heads, tokens, lemmas.__getitem__)
