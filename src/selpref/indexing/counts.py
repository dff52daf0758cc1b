"""Stored counts: a row of relation, verb, noun and count for each pair."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.grammars import ENGLISH
from selpref.core.relations import ARCS
from selpref.io.tables import read_note, read_table

OTHER_HEADS = "other_heads"  # the file's note of the relations whose `verb` is no verb

ARGUMENTS, LANGUAGE = "arguments", "language"  # its further notes, since format 3


def read_counts(path: Path, relations: Iterable[str] | None = None) -> pd.DataFrame:
    """The counts of some relations or of all, with their words as categoricals."""
    # Arrow cannot tell the type of an empty list.
    where = None if relations is None else [("relation", "in", [*relations] or [""])]
    return read_table(path, categories=tuple(PAIR), where=where)


def counted_relations(path: Path) -> list[str]:
    return list(read_table(path, ("relation",), columns=["relation"])["relation"].unique())


def counted_arguments(path: Path) -> str:
    return read_note(path, ARGUMENTS) or ARCS


def counted_language(path: Path) -> str:
    return read_note(path, LANGUAGE) or ENGLISH


def of_verbs(path: Path, slot: str | None = None) -> list[tuple]:
    """The filter that leaves out relations whose heads are no verbs, but for the `slot`."""
    others = [name for name in read_note(path, OTHER_HEADS).split() if name != (slot or "").lower()]
    return [("relation", "not in", others)] if others else []


def read_verb_counts(path: Path) -> pd.DataFrame:
    return read_table(path, tuple(PAIR), of_verbs(path) or None)
