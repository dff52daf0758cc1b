"""The spaCy component `selpref_metaphors`. It is light, since spaCy imports it at every start."""

from collections.abc import Iterable, Iterator
from itertools import batched

from spacy.language import Language
from spacy.tokens import Doc, Token

import selpref

# The column of `detect` that each of a token's extensions holds.
EXTENSIONS = {
    "metaphor": "metaphor",
    "metaphor_probability": "probability",
    "metaphor_reason": "reason",
}


class Metaphors:
    """The detector's own parser reads a Doc's text, so any pipeline gets `detect`'s answers."""

    def __init__(self, source: str | None, detector: str | None, words: str) -> None:
        self.corpus = selpref.load(source) if source else None
        self.detector, self.words = detector, words
        for name in EXTENSIONS:
            Token.set_extension(name, default=None, force=True)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1000) -> Iterator[Doc]:
        for batch in batched(docs, batch_size, strict=False):
            found = selpref.detect(list(batch), self.corpus, self.detector, words=self.words)
            for row in found[["document", "start", "end", *EXTENSIONS.values()]].itertuples():
                for token in batch[row.document].char_span(
                    row.start, row.end, alignment_mode="expand"
                ):
                    for name, column in EXTENSIONS.items():
                        token._.set(name, getattr(row, column))
            yield from batch


@Language.factory(
    "selpref_metaphors", default_config={"source": None, "detector": None, "words": "verbs"}
)
def make_component(
    nlp: Language, name: str, source: str | None, detector: str | None, words: str
) -> Metaphors:
    return Metaphors(source, detector, words)
