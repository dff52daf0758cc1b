"""The engine that is spaCy itself."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from spacy.language import Language
from spacy.tokens import Doc

from selpref.parsing.interface import Parse, Text


class StockParser:
    name = "spacy"

    def __init__(self, nlp: Language, batch_size: int = 64) -> None:
        self.nlp = nlp
        self.batch_size = batch_size

    def parse(self, texts: Sequence[Text]) -> Parse:
        inputs = (text if isinstance(text, str) else Doc(self.nlp.vocab, text) for text in texts)
        docs = list(self.nlp.pipe(inputs, batch_size=self.batch_size))
        columns = ["ORTH", "IDX", "TAG", "DEP", "HEAD", "LEMMA"]
        rows = [doc.to_array(columns) for doc in docs] or [np.empty((0, 6), np.uint64)]
        words, offsets, tags, labels, heads, lemmas = np.concatenate(rows).T
        lemma_strings = self._strings(lemmas)
        return Parse(
            starts=np.cumsum([0, *map(len, docs)]),
            words=self._strings(words),
            offsets=offsets.astype(np.int64),
            tags=self._strings(tags),
            labels=self._strings(labels),
            heads=heads.astype(np.int64) + np.arange(len(heads)),
            lemmas=lambda tokens: list(lemma_strings[tokens]),
        )

    def _strings(self, hashes: np.ndarray) -> pd.Categorical:
        codes, distinct = pd.factorize(hashes)
        strings = [self.nlp.vocab.strings[key] for key in distinct.tolist()]
        return pd.Categorical.from_codes(codes, pd.Index(strings, dtype=object))
