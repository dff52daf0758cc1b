"""Read an index. A hit is a counted pair with its place: a sentence, and the two words in it."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.columns import SIDES
from selpref.indexing.catalogue import Catalogue
from selpref.indexing.marks import OFFSETS, shortened, stretches
from selpref.io.queries import scan

# The sentence starts within its document, and each word within the sentence.
PLACE = ["document", "start", "length", "verb_start", "verb_length", "noun_start", "noun_length"]
# A good example has its words close together, in a sentence of about 90 characters.
AWKWARDNESS = "least(abs(verb_start - noun_start) + abs(length - 90) // 4, 1000)"
REACH = 120  # characters on each side of an example's pair


def part_file(folder: Path, side: str, kind: str, number: int) -> Path:
    return folder / f"{side}-{kind}-{number}.parquet"


def totals_file(folder: Path, side: str) -> Path:
    return folder / f"{side}-totals.parquet"


def counting(hits: str, *further: str) -> str:
    """In SQL, the pairs of some hits, each with its count and the place of its best example."""
    # Ties go to the earliest hit, so that no example depends on how the work was shared out.
    rank = f"""
        ({AWKWARDNESS}::HUGEINT << 100) + (document::HUGEINT << 68)
        + ((start + verb_start)::HUGEINT << 34) + noun_start
    """
    places = ", ".join(f"arg_min({column}, rank) AS {column}" for column in PLACE)
    keys = ", ".join(["relation", "verb", "noun", *further])
    return f"""(
        SELECT {keys}, count(*) AS count, {places}
        FROM (SELECT *, {rank} AS rank FROM {hits}) GROUP BY {keys}
    )"""


@dataclass(frozen=True)
class Index:
    folder: Path
    first_words: dict[str, list[str]]  # of each part, by side

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.folder)

    def parts(self, side: str, kind: str, words: Iterable[str] | None = None) -> list[Path]:
        """The files of `hits` or of `pairs` that have these words, or all."""
        firsts = self.first_words[side]
        wanted = firsts if words is None else words
        numbers = {max(bisect_right(firsts, word) - 1, 0) for word in wanted}
        return [part_file(self.folder, side, kind, number) for number in sorted(numbers or {0})]

    def totals(self, side: str) -> str:
        return scan([totals_file(self.folder, side)])

    def lines(self, places: pd.DataFrame) -> pd.DataFrame:
        """The `sentence` of each row that has a PLACE, and the OFFSETS of its two words."""
        starts, lengths = places["start"].tolist(), places["length"].tolist()
        rows_of, found = places.groupby("document").indices, [""] * len(places)
        for rows, text in zip(rows_of.values(), self.catalogue.texts(rows_of), strict=True):
            for row in rows.tolist():
                found[row] = text[starts[row] : starts[row] + lengths[row]]
        lines = pd.DataFrame({"sentence": pd.array(found, "str")}, places.index)
        for side in SIDES:
            lines[f"{side}_start"] = places[f"{side}_start"].astype(int)
            lines[f"{side}_end"] = lines[f"{side}_start"] + places[f"{side}_length"]
        return lines

    def examples(self, places: pd.DataFrame) -> pd.DataFrame:
        """The same, with a long sentence cut at whole words."""
        lines = self.lines(places)
        sentences, shifts = [], []
        for before, *pair, after in stretches(lines):
            kept, end = shortened(before, after, REACH)
            sentences.append("".join([kept, *pair, end]))
            shifts.append(len(kept) - len(before))
        shifted = lines[OFFSETS].add(np.array(shifts, int), axis=0)
        return shifted.assign(sentence=pd.array(sentences, "str"))
