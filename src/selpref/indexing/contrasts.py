"""Count pairs text by text in groups of texts, and find those that differ most."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.statistics import keyness
from selpref.indexing.hits import counting
from selpref.indexing.tallies import IndexedTally, Tally
from selpref.io.queries import one_of, scan

MOST_PAIRS = 200_000  # that are tested at once
SUMS = ["x", "xx", "xn", "texts"]
# What a count is a share of: all hits of the words, those in its slot, or the corpus's words.
HITS, SLOT, WORDS = "hits", "slot", "words"


class Question(NamedTuple):
    side: str
    words: list[str] | None
    relations: list[str]
    base: str  # HITS, SLOT or WORDS

    @property
    def base_column(self) -> str:
        return "relation" if self.base == SLOT else "''"


@dataclass(frozen=True)
class Groups:
    """Those that one corpus brings to a comparison."""

    tally: Tally
    words: pd.Series  # by the groups' numbers; 0 where unknown
    # For an index, the `document`, `unit`, `grp` and `words` of each document. A unit is a text.
    documents: pd.DataFrame | None = None
    is_independent: bool = False  # whether the test is to ignore the units


def commonest_pairs(corpora: list[Groups], question: Question, least: int) -> pd.DataFrame:
    """Those to test, with their `count` in all groups together."""
    database, keys = corpora[0].tally.database, ", ".join(PAIR)
    rows = " UNION ALL ".join(
        f"SELECT {keys}, count FROM {own.tally.summands(question.side, question.words)} "
        f"WHERE {one_of('relation', question.relations)}"
        for own in corpora
    )
    return database.frame(f"""
        FROM {database.summed(f"({rows})", keys)} WHERE count >= {least}
        ORDER BY count DESC, {keys} LIMIT {MOST_PAIRS}
    """)


def contrast(
    corpora: list[Groups], question: Question, pairs: pd.DataFrame, top: int
) -> pd.DataFrame:
    """A row for each group, for the `top` of the `pairs` by their test."""
    base = pairs["relation"] if question.base == SLOT else pd.Series("", pairs.index, "str")
    numbered = pairs[PAIR].assign(pair=range(len(pairs)), base=base)
    cells, bases = map(
        pd.concat, zip(*(_sums(own, question, numbered) for own in corpora), strict=True)
    )
    words = pd.concat(own.words for own in corpora)

    x, xx, xn, texts = _spread(cells, numbered["pair"], words.index, SUMS)
    n, nn = _spread(bases, numbered["base"], words.index, ["n", "nn"])
    freedom = (n > 0).sum(axis=1) - 1
    if not (tested := np.flatnonzero((freedom > 0) & x.any(axis=1))).size:
        return pd.DataFrame()
    if corpora[0].is_independent:
        xx, xn, nn = x, x, n
    sums = keyness.Sums(*(own[tested] for own in (x, n, xx, xn, nn)))
    effect = keyness.design_effect(sums)
    statistic = keyness.log_likelihood(sums.x, sums.n) / effect
    p = keyness.chi_squared_tail(statistic, freedom[tested])
    best = np.lexsort((-statistic.round(9), p.astype(np.float32)))[:top]
    shown = tested[best]

    groups = len(words)
    table = numbered.iloc[shown.repeat(groups)][PAIR].reset_index(drop=True)
    table["group"] = np.tile(words.index, len(shown))
    table["count"], table["texts"] = (own[shown].ravel().astype(int) for own in (x, texts))
    table["per_million"] = 1e6 * table["count"] / table["group"].map(words[words > 0])
    table = table.assign(**_effects(x[shown], n[shown], effect[best]))
    table["G2"] = statistic[best].repeat(groups)
    table["p"] = keyness.holm(p[best], len(tested)).repeat(groups)
    return table


def _spread(rows: pd.DataFrame, keys: pd.Series, groups: pd.Index, names: list[str]) -> np.ndarray:
    """For each of the named columns, an array of the `keys` by the `groups`."""
    places, distinct = pd.factorize(keys)
    down, across = distinct.get_indexer(rows[keys.name]), groups.get_indexer(rows["grp"])
    grids = np.zeros((len(names), len(distinct) + 1, len(groups)))  # the last row takes other keys
    grids[:, down, across] = rows[names].to_numpy(float).T
    return grids[:, places]


def _effects(x: np.ndarray, n: np.ndarray, effect: np.ndarray) -> dict[str, np.ndarray]:
    """Each group against all others. One without a chance to have the pair gets NaN."""
    other_x, other_n = (own.sum(axis=1, keepdims=True) - own for own in (x, n))
    n = np.where(n > 0, n, np.nan)
    low, high = keyness.log_ratio_interval(x, n, other_x, other_n, effect[:, None])
    figures = {
        "percent": 100 * x / n,
        "log_ratio": keyness.log_ratio(x, n, other_x, other_n),
        "log_ratio_low": low,
        "log_ratio_high": high,
    }
    return {name: np.where(n > 0, own, np.nan).ravel() for name, own in figures.items()}


def _sums(
    groups: Groups, question: Question, pairs: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The SUMS by pair and group, and `n` and `nn` by base and group."""
    if groups.documents is not None and isinstance(groups.tally, IndexedTally):
        return _sums_by_text(groups.tally, groups.documents, question, pairs)
    # Without texts, each chance counts as a text of its own.
    database, rows = groups.tally.database, groups.tally.rows(question.side, question.words)
    number = groups.words.index[0]
    cells = database.frame(f"""
        SELECT pair, {number} AS grp, count AS x, x AS xx, x AS xn, 0 AS texts
        FROM {rows} JOIN {database.table(pairs)} USING (relation, verb, noun)
    """)
    if question.base == WORDS:
        chances = pd.DataFrame({"base": [""], "n": groups.words[number]})
    else:
        chances = database.frame(f"""
            SELECT {question.base_column} AS base, sum(count)::DOUBLE AS n FROM {rows}
            WHERE {one_of("relation", question.relations)} GROUP BY 1
        """)
    return cells, chances.assign(nn=chances["n"], grp=number)


def _sums_by_text(
    tally: IndexedTally, units: pd.DataFrame, question: Question, pairs: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    database = tally.database
    asked, documents = database.table(pairs), database.table(units)
    if question.base == WORDS:
        chances = f"SELECT '' AS base, unit, grp, sum(words)::DOUBLE AS n FROM {documents}"
    else:
        chances = f"""
            SELECT {question.base_column} AS base, unit, grp, count(*)::DOUBLE AS n
            FROM {tally.hits(question.side, question.words)} JOIN {documents} USING (document)
            WHERE {one_of("relation", question.relations)}
        """
    sizes = database.keep(f"{chances} GROUP BY ALL")
    # Part by part, for the memory.
    cells = pd.concat(
        database.frame(f"""
            SELECT pair, grp, sum(x) AS x, sum(x * x) AS xx, sum(x * n) AS xn, count(*) AS texts
            FROM (
                SELECT pair, base, unit, count(*)::DOUBLE AS x
                FROM {tally.only(scan([part]), question.side, question.words)}
                JOIN {asked} USING (relation, verb, noun) JOIN {documents} USING (document)
                GROUP BY ALL
            ) JOIN {sizes} USING (base, unit) GROUP BY ALL
        """)
        for part in tally.index.parts(question.side, "hits", question.words)
    )
    by_base = f"SELECT base, grp, sum(n) AS n, sum(n * n) AS nn FROM {sizes} GROUP BY ALL"
    return cells, database.frame(by_base)


def group_examples(groups: Groups, side: str, rows: pd.DataFrame) -> pd.DataFrame:
    """An example for each of those `rows` of a contrast that are this corpus's."""
    tally = groups.tally
    if groups.documents is None or not isinstance(tally, IndexedTally):
        return pd.DataFrame()
    asked = tally.database.table(rows[PAIR].assign(grp=rows["group"], row=rows.index))
    hits = f"""(
        SELECT * FROM {tally.hits(side, rows[side].unique())}
        JOIN {tally.database.table(groups.documents)} USING (document)
        JOIN {asked} USING (relation, verb, noun, grp)
    )"""
    places = tally.database.frame(f"FROM {counting(hits, 'row')}")
    return tally.index.examples(places.set_index("row"))
