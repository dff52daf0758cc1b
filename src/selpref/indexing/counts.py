"""Stored counts: a row of relation, verb, noun and count for each pair."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.grammars import ENGLISH, grammar_of
from selpref.core.relations import ARCS
from selpref.io.tables import read_notes, read_table


@dataclass(frozen=True)
class Notes:
    """What a counts file says of itself. One of an earlier format says less."""

    other_heads: list[str]  # the relations whose `verb` is no verb
    arguments: str  # "" before format 3, which had single arcs
    language: str
    words: int  # of the corpus, or 0 if unknown
    function_words: list[str]  # pronouns and numerals, if the language's grammar lists none

    @classmethod
    def read(cls, path: Path) -> Notes:
        return cls.from_text(read_notes(path))

    @classmethod
    def from_text(cls, notes: Mapping[str, str]) -> Notes:
        return cls(
            notes.get("other_heads", "").split(),
            notes.get("arguments", ""),
            notes.get("language") or ENGLISH,
            int(notes.get("words", 0)),
            notes.get("function_words", "").splitlines(),
        )

    def as_text(self) -> dict[str, str]:
        return {
            "other_heads": " ".join(self.other_heads),
            "arguments": self.arguments,
            "language": self.language,
            "words": str(self.words),
            "function_words": "\n".join(self.function_words),
        }

    def is_function_word(self, nouns: pd.Series) -> pd.Series:
        """Which are pronouns or numbers."""
        listed = [*self.function_words, *grammar_of(self.language).function_words.split()]
        return nouns.isin(listed) | nouns.str.fullmatch(r"[\W\d]*\d[\W\d]*(st|nd|rd|th|s|m|bn)?")


def read_counts(path: Path, relations: Iterable[str] | None = None) -> pd.DataFrame:
    """The counts of some relations or of all, with their words as categoricals."""
    # Arrow cannot tell the type of an empty list.
    where = None if relations is None else [("relation", "in", [*relations] or [""])]
    return read_table(path, categories=tuple(PAIR), where=where)


def counted_arguments(path: Path) -> str:
    return Notes.read(path).arguments or ARCS


def read_verb_counts(path: Path) -> pd.DataFrame:
    """Without the relations whose heads are no verbs."""
    others = Notes.read(path).other_heads
    return read_table(path, tuple(PAIR), [("relation", "not in", others)] if others else None)
