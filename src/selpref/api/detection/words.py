"""The words of running text that a detector is asked about."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from selpref.api.arguments import wrong
from selpref.api.words import candidates
from selpref.core.grammars import ENGLISH
from selpref.detectors.descriptions import SLOTS, describe_tokens
from selpref.lexicon.lemmas import NOUN, VERB
from selpref.syntax.clauses import AUXILIARIES
from selpref.syntax.passages import passages
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Parser, containing

UNJUDGED = ["be", "have", "do"]  # the shared task has no labels for these
OTHER_CONTENT = ["NOUN", "ADJ", "ADV"]


@dataclass(frozen=True)
class Wanted:
    """The lemmas are None where any will do."""

    has_all_content: bool
    verbs: list[str] | None
    nouns: list[str] | None

    @classmethod
    def of(cls, words: str, verb: str | None, noun: str | None) -> Self:
        if words not in ("verbs", "content"):
            raise wrong("words", "verbs or content", words)
        return cls(
            words == "content",
            candidates(verb, VERB, ENGLISH) if verb else None,
            candidates(noun, NOUN, ENGLISH) if noun else None,
        )

    def among(self, words: pd.DataFrame) -> pd.Series:
        """A verb stands for its phrasal verbs too, and a noun for the verbs that take it."""
        kept = ~(words["is_verb"] & words["verb"].isin(UNJUDGED))
        if self.verbs:
            kept &= words["is_verb"] & words[["verb", "whole_verb"]].isin(self.verbs).any(axis=1)
        if self.nouns:
            is_taken = words["is_verb"] & words[SLOTS].isin(self.nouns).any(axis=1)
            kept &= is_taken | (words["pos"].eq("NOUN") & words["verb"].isin(self.nouns))
        return kept


def find_words(
    prose: str, parser: Parser, settings: ParserSettings, wanted: Wanted, with_neighbours: bool
) -> pd.DataFrame:
    """Described, each with its `word`, its `sentence`, and its `start` and `end` in the prose."""
    pieces = pd.DataFrame(passages(prose), columns=["offset", "text"])
    trees = parser.parse(list(pieces["text"]))
    is_verb = trees.is_tagged(settings.verb_tags) & ~trees.is_any("DEP", AUXILIARIES)
    is_content = is_verb | trees.is_any("POS", OTHER_CONTENT if wanted.has_all_content else [])
    # A tagger may take a dash for a verb, or the rest of a contraction.
    tokens = np.flatnonzero(is_content & trees.passes("ORTH", lambda form: form[:1].isalpha()))
    if not len(tokens):
        return pd.DataFrame()
    offsets = pieces["offset"].to_numpy()[trees.texts_of(tokens)]
    sentences = containing(trees.sentence_starts, tokens)
    start, end = (offsets + own for own in trees.spans(tokens))
    first = offsets + trees.spans(trees.sentence_starts[sentences])[0]
    last = offsets + trees.spans(trees.sentence_starts[sentences + 1] - 1)[1]
    words = describe_tokens(trees, tokens, settings, with_neighbours).assign(
        is_verb=is_verb[tokens],
        pos=trees.read("POS", tokens).mask(is_verb[tokens], "VERB"),
        start=start,
        end=end,
        offset=start - first,
        word=[prose[a:b] for a, b in zip(start, end, strict=True)],
        sentence=[prose[a:b] for a, b in zip(first, last, strict=True)],
    )
    return words[wanted.among(words)].reset_index(drop=True)
