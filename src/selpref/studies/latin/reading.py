"""A work as occurrences whose relations are the paper's slots, such as A_(in)Obj[acc]."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from spacy.strings import StringStore

from selpref.core.languages import normalise
from selpref.core.relations import FULL, OBJECT, SUBJECT
from selpref.errors import InputError
from selpref.indexing.frames import FROM_OCCURRENCES
from selpref.indexing.occurrences import describe_arguments
from selpref.indexing.sampling import sample_clauses
from selpref.indexing.selection import read_arguments
from selpref.io.migrations import OCCURRENCE_COLUMNS
from selpref.io.tables import column_names, read_table
from selpref.lexicon.spelling import Speller
from selpref.syntax.arguments import find_arguments
from selpref.syntax.gold import trees_of
from selpref.syntax.schemes import ELIDED
from selpref.syntax.treebanks import read_treebank
from selpref.syntax.trees import Trees

MOST_FRAMES = 500_000  # of all works together, since clustering grows faster than its input
SENTENCES = 5000  # of a piece
PARSED_SLOTS = {SUBJECT: "A_Sb", OBJECT: "A_Obj"}


class Piece(NamedTuple):
    sentences: list[list[str]]  # as their words
    occurrences: pd.DataFrame  # `document` is a place in `sentences`
    faults: Counter[str]


def read_work(path: Path, language: str) -> Iterator[Piece]:
    """A treebank, or selpref's own occurrences: a study's folder of them, or one file of it."""
    if path.is_dir():
        yield _parsed(sample_clauses(path, FULL, MOST_FRAMES + 1, seed=0))
    elif path.suffix.lower() == ".parquet":
        yield _parsed(_read_shard(path))
    else:
        yield from _treebank(path, language)


def _treebank(path: Path, language: str) -> Iterator[Piece]:
    scheme, stream = read_treebank(path)
    while sentences := list(islice(stream, SENTENCES)):
        trees, faults = trees_of(sentences, StringStore())
        faults["elided"] = int(trees.is_any("DEP", [ELIDED]).sum())
        arguments = find_arguments(trees, scheme)
        arguments["relation"] = _slots(arguments, trees, language)
        # A treebank's own tags may look like Penn's, and mean something else.
        found = describe_arguments(arguments, Speller(trees, language), scheme).assign(
            dependent_tag=""
        )
        forms = [[word.form for word in sentence] for sentence in sentences]
        yield Piece(forms, found[found["head"] != ""], faults)


def _slots(arguments: pd.DataFrame, trees: Trees, language: str) -> pd.Series:
    is_passive = trees.tokens["PASSIVE"][arguments["head"]] > 0
    voices = pd.Series(np.where(is_passive, "P_", "A_"), dtype="str")
    markers = arguments["marker"].map(lambda word: word and f"({normalise(word, language)})")
    inflections = trees.read("INFLECTION", arguments["dependent"].to_numpy())
    inflections = ("[" + inflections + "]").where(inflections != "", "")
    return voices + markers.astype("str") + arguments["relation"] + inflections


def _read_shard(path: Path) -> pd.DataFrame:
    if "via" in column_names(path):
        return read_arguments(path, FULL, list(PARSED_SLOTS), FROM_OCCURRENCES)
    table = read_table(path).rename(columns=OCCURRENCE_COLUMNS).assign(dependent_pos="")
    if missing := [column for column in FROM_OCCURRENCES if column not in table]:
        raise InputError(f"{path}: holds no occurrences: it has no column {missing[0]!r}")
    return table[table["relation"].isin(PARSED_SLOTS)]


def _parsed(occurrences: pd.DataFrame) -> Piece:
    """A document's clauses count as one sentence, of just their verbs and arguments."""
    found = occurrences.sort_values(["document", "head_start"], kind="stable")
    found["document"] = found.groupby("document").ngroup()
    sentences: list[list[str]] = [[] for _ in range(found["document"].nunique())]
    opens_clause = ~found.duplicated(["document", "head_start"])
    columns = found["document"], found["head"], found["dependent"], opens_clause
    for document, head, dependent, opens in zip(*columns, strict=True):
        sentences[document] += [head, dependent] if opens else [dependent]
    return Piece(sentences, found.assign(relation=found["relation"].map(PARSED_SLOTS)), Counter())
