"""A corpus or study that is opened once, and then asked many times."""

from typing import Any

import pandas as pd

import selpref
from selpref.api.arguments import checked
from selpref.api.stores import Source, Store


class Corpus(Store):
    """Its methods are selpref's functions without their `source`. It keeps the models they load."""

    def profile(self, word: str | None = None, **options: Any) -> pd.DataFrame:
        return selpref.profile(word, self, **options)

    def concordance(
        self, verb: str | None = None, noun: str | None = None, **options: Any
    ) -> pd.DataFrame:
        return selpref.concordance(self, verb, noun, **options)

    def compare(self, word: str | None = None, **options: Any) -> pd.DataFrame:
        return selpref.compare(word, self, **options)

    def score(self, pairs: Any, model: str = "counts", **options: Any) -> pd.DataFrame:
        return selpref.score(pairs, self, model, **options)

    def detect(self, text: Any = None, **options: Any) -> pd.DataFrame:
        """Without a `text`, of the corpus's own."""
        return selpref.detect(self if text is None else text, self, **options)

    @property
    def documents(self) -> pd.DataFrame:
        """Each document's file, metadata and number of words."""
        catalogue = self.needed_index("its documents").catalogue
        table = catalogue.metadata(catalogue.column("document"))
        return table.assign(
            **{"words" if "words" not in table else "counted_words": catalogue.column("words")}
        )

    def __repr__(self) -> str:
        return f"Corpus({self.name!r})"


@checked
def load(source: Source) -> Corpus:
    """Open a folder of `index`, a study's results, a counts file, or what `count` returned."""
    return Corpus.open(source)
