"""The occurrences that count: full arguments, or the paper's single arcs."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.relations import ARC, ARCS, DATIVE, FULL
from selpref.io.queries import scan
from selpref.io.tables import column_names, read_table, shard_files

# Each kind's filter, and the columns that spell its heads and dependents.
FILTERS: dict[str, list[tuple]] = {
    FULL: [("full", "=", True)],
    ARCS: [("via", "=", ARC), ("relation", "!=", DATIVE)],
}
WORDS = {
    FULL: {"head": "head", "dependent": "dependent"},
    ARCS: {"head": "parser_head", "dependent": "parser_dependent"},
}


def is_counted(occurrences: pd.DataFrame, arguments: str) -> pd.Series:
    counted = pd.Series(True, occurrences.index)
    for column, operator, value in FILTERS[arguments]:
        counted &= occurrences[column].eq(value) == (operator == "=")
    return counted


def read_arguments(
    shard: Path, arguments: str, relations: Sequence[str], columns: list[str]
) -> pd.DataFrame:
    where, words = FILTERS[arguments], WORDS[arguments]
    if "full" not in column_names(shard):  # format 2 had only the arcs, with the parser's lemmas
        where, words = FILTERS[ARCS], {}
    stored = [words.get(name, name) for name in columns]
    table = read_table(shard, where=[("relation", "in", list(relations)), *where], columns=stored)
    return table.set_axis(columns, axis=1)


def arguments_query(occurrences: Path, arguments: str) -> str:
    """The same in SQL, over a folder of occurrences. The words are called `verb` and `noun`."""
    words = WORDS[arguments]
    tests = (f'"{column}" {operator} {value!r}' for column, operator, value in FILTERS[arguments])
    return f"""(
        SELECT *, {words["head"]} AS verb, {words["dependent"]} AS noun
        FROM {scan(shard_files(occurrences))} WHERE {" AND ".join(tests)}
    )"""


def count_pairs(occurrences: pd.DataFrame) -> pd.DataFrame:
    """Counts are a group-by. They call a head `verb`, and a dependent `noun`."""
    pairs = occurrences.rename(columns={"head": "verb", "dependent": "noun"})
    return pairs.groupby(PAIR).size().reset_index(name="count")
