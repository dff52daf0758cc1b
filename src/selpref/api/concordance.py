"""Every hit of a verb, a noun or a pair, in its sentence."""

import logging
from collections.abc import Iterable
from typing import cast

import pandas as pd

from selpref.api.arguments import Where, checked, several
from selpref.api.stores import Source, Store
from selpref.api.words import Word, find_word
from selpref.core.columns import PAIR, SIDES
from selpref.errors import InputError
from selpref.indexing.fields import as_dates, as_numbers, folded
from selpref.indexing.marks import OFFSETS, marked
from selpref.indexing.tallies import IndexedTally
from selpref.io.cells import column_name
from selpref.io.queries import one_of, open_database

logger = logging.getLogger(__name__)

IN_CORPUS = "document, start, verb_start, noun_start, relation"  # their order
CONTEXTS = ["left", "right"]


@checked
def concordance(
    source: Source,
    verb: str | None = None,
    noun: str | None = None,
    slot: str | None = None,
    *,
    where: Where = None,
    sort: str | Iterable[str] | None = None,
    sample: int | None = None,
    seed: int = 0,
) -> pd.DataFrame:
    """The hits in the corpus's order, or a `sample` of them, which the `seed` decides.

    They are sorted by any columns, or by the words to the `left` or `right` of the word asked for.
    """
    store = Store.open(source)
    index = store.needed_index("a concordance")
    asked = {side: word for side, word in zip(SIDES, (verb, noun), strict=True) if word}
    if not asked:
        raise InputError("name a verb, a noun or both")
    with open_database() as database:
        whole = store.tally(database)
        # A noun is the head of its adjectives.
        is_head = not verb and (slot or "").lower() in store.notes.other_heads
        words = [
            find_word([whole], store.notes, word, SIDES if is_head else [side], slot)
            for side, word in asked.items()
        ]
        hits = _find_hits(cast(IndexedTally, store.tally(database, where)), words, sample, seed)
    lines = index.lines(hits)
    lines.insert(1, "marked", marked(lines))
    table = pd.concat([index.catalogue.metadata(hits["document"]), hits[PAIR], lines], axis=1)
    keys = [key.strip() for own in several(sort or ()) for key in str(own).split(",")]
    return _sorted(table, keys, words[0].side) if keys else table


def _find_hits(
    tally: IndexedTally, words: list[Word], sample: int | None, seed: int
) -> pd.DataFrame:
    rarest = min(words, key=lambda word: word.slots.sum())
    tests = [one_of(word.side, [word.lemma]) for word in words]
    tests += [one_of("relation", word.slots.index) for word in words]
    rows = f"FROM {tally.hits(rarest.side, [rarest.lemma])} WHERE {' AND '.join(tests)}"
    total = tally.database.frame(f"SELECT count(*) AS hits {rows}")["hits"][0]
    if sample:  # by a hash that is the same on every machine
        lot = f"md5_number(concat_ws(' ', {int(seed)}, {IN_CORPUS}))"
        rows = f"FROM ({rows} ORDER BY {lot} LIMIT {sample})"
    hits = tally.database.frame(f"{rows} ORDER BY {IN_CORPUS}")
    drawn = f"{len(hits):,} of " if len(hits) < total else ""
    logger.info("%s%s %s", drawn, f"{total:,}", "line" if total == 1 else "lines")
    return hits


def _sorted(table: pd.DataFrame, keys: list[str], side: str) -> pd.DataFrame:
    names = {column_name(name): name for name in table if name not in [*OFFSETS, "marked"]}
    columns = []
    for key in map(column_name, keys):
        if key in names:
            values = table[names[key]]
            as_time = (
                [as_numbers(values), as_dates(values)] if key not in [*PAIR, "sentence"] else []
            )
            columns += [own for own in as_time if own.count() == values.count()] + [folded(values)]
        elif key in CONTEXTS:
            columns.append(_context(table, side, key))
        else:
            raise InputError(
                f"cannot sort by {key!r}; choose from {', '.join([*names.values(), *CONTEXTS])}"
            )
    by = pd.concat(columns, axis=1, ignore_index=True)
    return table.loc[by.sort_values(list(by), kind="stable").index].reset_index(drop=True)


def _context(table: pd.DataFrame, side: str, direction: str) -> pd.Series:
    """The words on one hand of the hit, the nearest first."""
    rows = zip(table["sentence"], table[f"{side}_start"], table[f"{side}_end"], strict=True)
    words = (
        sentence[:start].split()[::-1] if direction == "left" else sentence[end:].split()
        for sentence, start, end in rows
    )
    return pd.Series([" ".join(own).lower() for own in words], dtype="str")
