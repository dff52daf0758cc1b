"""A corpus's counts as SQL, of which a query reads only what it needs.

A `side` is the column `verb` or `noun`, and `words` are values of it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.statistics.association import measures
from selpref.indexing.hits import Index, counting
from selpref.io.queries import Database, scan

Words = Collection[str] | None  # None for all
# Equation 2 of Haagsma & Bjerva (2016), over the pairs of a verb in a relation.
STRENGTH = "sum(count / verb_total * ln(count / verb_total / (noun_total / total)))"


@dataclass(frozen=True)
class Tally:
    """That of a counts file, which is scanned for every total."""

    database: Database
    counts: Path

    def rows(self, side: str = "verb", words: Words = None) -> str:
        """The columns relation, verb, noun and count."""
        return self.only(scan([self.counts]), side, words)

    def summands(self, side: str, words: Words) -> str:
        """The same columns, where a pair's count may be spread over several rows."""
        return self.rows(side, words)

    def margin(self, side: str) -> str:
        """Any rows whose counts add up to each word's total in each relation."""
        return self.rows()

    def totals(self, side: str, words: Words = None) -> str:
        return f"""(
            SELECT relation, {side}, sum(count)::BIGINT AS count
            FROM {self.only(self.margin(side), side, words)} GROUP BY ALL
        )"""

    def pairs(self, side: str, words: Words) -> str:
        """The rows, each with the `verb_total`, `noun_total` and `total` of its relation."""
        other = "noun" if side == "verb" else "verb"
        own = self.database.keep(f"FROM {self.rows(side, words)}")
        # One scan gives both totals: all words that are not asked for count as NULL.
        margin = self.database.keep(f"""
            SELECT relation, asked.{other}, sum(count)::BIGINT AS count FROM {self.margin(other)}
            SEMI JOIN {own} USING (relation)
            LEFT JOIN (SELECT DISTINCT {other} FROM {own}) AS asked USING ({other}) GROUP BY ALL
        """)
        return f"""(
            SELECT own.*, margin.count AS {other}_total, total,
                sum(own.count) OVER (PARTITION BY relation, {side})::BIGINT AS {side}_total
            FROM {own} AS own JOIN {margin} AS margin USING (relation, {other})
            JOIN (SELECT relation, sum(count)::BIGINT AS total FROM {margin} GROUP BY ALL)
                USING (relation)
        )"""

    def relations(self) -> list[str]:
        query = f"SELECT DISTINCT relation FROM {self.margin('verb')} ORDER BY relation"
        return self.database.frame(query)["relation"].tolist()

    def measures(self, asked: pd.DataFrame) -> pd.DataFrame:
        """The `count` and every measure of any pairs, seen or not, on the same index."""
        given = self.database.table(asked[PAIR].astype("str").assign(row=range(len(asked))))
        own = self.pairs("verb", asked["verb"].unique())
        found = self.database.frame(f"""
            WITH own AS MATERIALIZED (
                SELECT relation, verb, noun, count, verb_total, noun_total, total
                FROM {own} SEMI JOIN {given} USING (relation, verb)
            ), slots AS (
                SELECT relation, verb, verb_total, total, {STRENGTH} AS strength
                FROM own GROUP BY ALL
            )
            SELECT row, coalesce(own.count, 0) AS count, slots.verb_total,
                coalesce(nouns.count, 0) AS noun_total, slots.total, strength
            FROM {given} JOIN slots USING (relation, verb)
            LEFT JOIN own USING (relation, verb, noun)
            LEFT JOIN {self.totals("noun", asked["noun"].unique())} AS nouns USING (relation, noun)
        """).set_index("row")
        scores = measures(*found.to_numpy(float).T).set_axis(found.index)
        scores = scores.assign(count=found["count"]).reindex(range(len(asked)))
        return scores.fillna({"count": 0}).astype({"count": int}).set_axis(asked.index)

    def only(self, rows: str, side: str, words: Words) -> str:
        if words is None:
            return rows
        wanted = self.database.table(pd.DataFrame({side: pd.array(words, "str")}))
        return f"(SELECT * FROM {rows} SEMI JOIN {wanted} USING ({side}))"


@dataclass(frozen=True)
class IndexedTally(Tally):
    """Its rows also have the place of an example."""

    index: Index

    def hits(self, side: str, words: Words) -> str:
        return self.among(self.only(scan(self.index.parts(side, "hits", words)), side, words))

    def among(self, hits: str) -> str:
        """Those in this corpus's documents."""
        return hits

    def rows(self, side: str = "verb", words: Words = None) -> str:
        return self.only(scan(self.index.parts(side, "pairs", words)), side, words)

    def margin(self, side: str) -> str:
        return self.index.totals(side)

    def pairs(self, side: str, words: Words) -> str:
        return self.rows(side, words)


@dataclass(frozen=True)
class SubcorpusTally(IndexedTally):
    """Nothing is stored for a sub-corpus, so its hits are counted anew."""

    documents: str  # a table of their numbers

    def among(self, hits: str) -> str:
        return f"(SELECT * FROM {hits} SEMI JOIN {self.documents} USING (document))"

    def rows(self, side: str = "verb", words: Words = None) -> str:
        return counting(self.hits(side, words))

    def summands(self, side: str, words: Words) -> str:
        return f"(SELECT relation, verb, noun, 1 AS count FROM {self.hits(side, words)})"

    def margin(self, side: str) -> str:
        return self.summands(side, None)

    def totals(self, side: str, words: Words = None) -> str:
        sums = f"relation, {side}, count(*) AS count"
        return f"(SELECT {sums} FROM {self.hits(side, words)} GROUP BY ALL)"

    pairs = Tally.pairs


def stored_measures(pairs: pd.DataFrame) -> pd.DataFrame:
    """Those that the rows of `Tally.pairs` give by themselves, which is all but SPS and SA."""
    names = "count", "verb_total", "noun_total", "total"
    count, verb_total, noun_total, total = (pairs[name].to_numpy(float) for name in names)
    found = measures(count, verb_total, noun_total, total, strength=np.ones(len(pairs)))
    return found.drop(columns=["SPS", "SA"]).set_axis(pairs.index)
