"""The pages of sub-corpora: one for each field that divides the texts into a few groups."""

import logging
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from selpref.api.groups import groups_by
from selpref.api.stores import Store
from selpref.core.columns import PAIR
from selpref.core.relations import phrase
from selpref.errors import InputError
from selpref.indexing.catalogue import OWN_FIELDS, Catalogue
from selpref.indexing.contrasts import (
    WORDS,
    Groups,
    Question,
    commonest_pairs,
    contrast,
    group_examples,
)
from selpref.indexing.fields import as_years, folded
from selpref.indexing.marks import stretches
from selpref.indexing.subcorpora import FOLDER, field_values
from selpref.indexing.tallies import IndexedTally
from selpref.io.queries import Database, one_of, scan

MOST_FIELDS, MOST_GROUPS, MOST_PERIODS = 5, 50, 12
PERIODS = [1, 5, 10, 25, 50, 100]  # years
TESTED, TYPICAL = 1000, 10  # pairs of a field, and of those for each group


class Division(NamedTuple):
    field: str
    period: int | None
    labels: list[str]
    groups: Groups


def divisions(database: Database, store: Store) -> Iterator[Division]:
    catalogue, found = store.needed_index("an explorer").catalogue, 0
    fields = [name for name in catalogue.fields if name not in OWN_FIELDS]
    # Files and folders mean something where they are whole texts, and not parts of a dump.
    for name in [*fields, *([FOLDER, "file"] if catalogue.column("is_piece").all() else [])]:
        logging.disable(logging.WARNING)  # the page says what a comparison would
        try:
            period = _period(catalogue, name)
            (groups,), labels = groups_by(database, store, name, period, None)
        except InputError:  # it has one value, or too many
            continue
        finally:
            logging.disable(logging.NOTSET)
        if len(labels) <= MOST_GROUPS and (found := found + 1) <= MOST_FIELDS:
            yield Division(name, period, list(labels), groups)


def _period(catalogue: Catalogue, name: str) -> int | None:
    """The shortest that gives few groups, if the field has many years or dates."""
    values = field_values(catalogue, name)[1].cat.categories.to_series()
    if (
        len(values) <= MOST_PERIODS
        or not values.str.contains(r"(?:^|\D)[12]\d{3}(?:\D|$)").mean() > 0.9
    ):
        return None
    years = as_years(folded(values), name)
    return next((own for own in PERIODS if (years // own).nunique() <= MOST_PERIODS), None)


def typical_pairs(division: Division, store: Store) -> list[list]:
    """For each group, [phrase, verb, count, per million, log ratio, p, example] of each."""
    relations = [name for name in store.relations if name not in store.notes.other_heads]
    corpora, question = [division.groups], Question("verb", None, relations, WORDS)
    pairs = commonest_pairs(corpora, question, 2)
    pairs = pairs[~store.notes.is_function_word(pairs["noun"])]
    typical: list[list] = [[] for _ in division.labels]
    if pairs.empty:
        return typical
    rows = contrast(corpora, question, pairs, TESTED).query("log_ratio_low > 0 and count > 1")
    # By the ratio alone, the rarest pairs would lead.
    weight = rows["count"] * rows["log_ratio_low"]
    rows = rows.loc[weight.sort_values(ascending=False, kind="stable").index]
    rows = rows.groupby("group").head(TYPICAL)
    examples = group_examples(division.groups, "verb", rows).reindex(rows.index)
    for row, example in zip(rows.to_dict("records"), stretches(examples), strict=True):
        figures = [round(row[name], 1) for name in ("per_million", "log_ratio")]
        described = phrase(*(row[name] for name in PAIR)), row["verb"], row["count"]
        typical[row["group"]].append([*described, *figures, row["p"], example])
    return typical


def describe(division: Division) -> dict[str, Any]:
    documents = division.groups.documents
    assert documents is not None
    sizes = documents.groupby("grp").agg(texts=("unit", "nunique"), words=("words", "sum"))
    return {
        "name": division.field,
        "period": division.period,
        "labels": division.labels,
    } | sizes.to_dict("list")


def hits_by_group(
    division: Division, tally: IndexedTally, other_heads: list[str], side: str, words: pd.Index
) -> np.ndarray:
    """A row for each word, and a column for each group."""
    database, table = tally.database, np.zeros((len(words), len(division.labels)), int)
    documents = database.table(division.groups.documents)
    for part in tally.index.parts(side, "hits", words):
        found = database.frame(f"""
            SELECT {side} AS word, grp, count(*) AS hits
            FROM {tally.only(scan([part]), side, words)} JOIN {documents} USING (document)
            WHERE NOT {one_of("relation", other_heads)} GROUP BY ALL
        """)
        table[words.get_indexer(found["word"]), found["grp"]] = found["hits"]
    return table
