"""What a user's PATH holds: it is a study's results folder, or a counts file."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from selpref.core.columns import PAIR
from selpref.errors import InputError
from selpref.indexing.counts import of_verbs
from selpref.io.manifests import Manifest
from selpref.io.tables import column_names, read_arrow

if TYPE_CHECKING:
    from selpref.models.stored import StoredModels

Location = str | PathLike[str]
OTHERS = ""  # stands for all verbs, or all nouns, that were not asked for


@dataclass(frozen=True)
class Store:
    path: Path

    @classmethod
    def open(cls, location: Location) -> "Store":
        if not (path := Path(location).expanduser()).exists():
            raise InputError(f"{path}: no such results folder or counts file")
        return cls(path)

    def has(self, name: str) -> bool:
        return (self.path / name).is_file()

    @property
    def has_counts(self) -> bool:
        return self.path.is_file() or self.has("counts.parquet")

    @property
    def counts(self) -> Path:
        if not self.has_counts:
            raise InputError(f"{self.path}: has no counts.parquet; name a study's results folder")
        path = self.path if self.path.is_file() else self.path / "counts.parquet"
        if missing := [name for name in [*PAIR, "count"] if name not in column_names(path)]:
            raise InputError(f"{path}: holds no counts: it has no column {missing[0]}")
        return path

    def manifest(self, name: str, part: str) -> Manifest:
        if not self.has(name):
            raise InputError(
                f"{self.path}: is not the results folder of a study with the part {part}"
            )
        return Manifest.read(self.path / name)

    def models(self, name: str) -> "StoredModels":
        """Those among which one is called `name`."""
        from selpref.models.stored import StoredModels

        listings = [self.path / file for file in ("models.json", "latin.json") if self.has(file)]
        names = ["counts"] if self.has_counts else []
        # One listing may be out of date while the other is not.
        for listing in reversed(listings) if name.startswith("latin") else listings:
            stored = StoredModels(Manifest.read(listing))
            if name in stored.entries:
                return stored
            names += stored.entries
        part = "latin" if name.startswith("latin") else "models"
        self.manifest(f"{part}.json", part)
        choices = ", ".join(dict.fromkeys(names))
        raise InputError(f"no model is called {name!r}; choose one of {choices}")

    def verb_counts(self, verb: str, slot: str | None = None) -> pd.DataFrame:
        """A relation whose heads are no verbs counts only if it is the `slot`."""
        where = [("verb", "==", verb), *of_verbs(self.counts, slot)]
        rows = read_arrow(self.counts, where=where)
        return rows.select([*PAIR, "count"]).to_pandas().astype(dict.fromkeys(PAIR, "str"))

    def verbs(self, slot: str | None = None) -> list[str]:
        table = read_arrow(self.counts, where=of_verbs(self.counts, slot) or None, columns=["verb"])
        return pc.unique(table["verb"].cast(pa.string())).to_pylist()

    @cached_property
    def words(self) -> dict[str, set[str]]:
        """All that are counted as a `verb`, and as a `noun`."""
        sides = "verb", "noun"
        table = read_arrow(self.counts, sides, columns=[*sides]).unify_dictionaries()
        return {side: set(table[side].chunk(0).dictionary.to_pylist()) for side in sides}

    def condensed(self, own: pd.DataFrame) -> pd.DataFrame:
        """One verb's counts, with the rest of the corpus summed under OTHERS.

        Every measure of its pairs comes out as from the full counts, in a fraction of the time.
        """
        where = [("relation", "in", [*own["relation"].unique()])]
        table = read_arrow(
            self.counts, ("relation", "noun"), where, ["relation", "noun", "count"]
        ).unify_dictionaries()
        asked = table.filter(pc.is_in(table["noun"], pa.array(own["noun"].unique())))
        by_noun, by_relation = (
            rows.group_by(keys)
            .aggregate([("count", "sum")])
            .to_pandas()
            .astype(dict.fromkeys(keys, "str"))
            .set_index(keys)["count_sum"]
            for rows, keys in [(asked, ["relation", "noun"]), (table, ["relation"])]
        )
        elsewhere = by_noun.sub(own.set_index(["relation", "noun"])["count"], fill_value=0)
        rest = by_relation - by_noun.groupby("relation").sum()
        others = pd.concat(
            [
                elsewhere.reset_index(name="count"),
                rest.reset_index(name="count").assign(noun=OTHERS),
            ]
        )
        return pd.concat([own, others[others["count"] > 0].assign(verb=OTHERS)], ignore_index=True)


def unknown_verb(verb: str, known: Iterable[str], where: Path) -> InputError:
    near = get_close_matches(verb, list(known), n=5)
    hint = f"; did you mean {', '.join(near)}?" if near else ""
    return InputError(f"{where}: has no verb {verb!r} (verbs are lemmas){hint}")


def in_slot(table: pd.DataFrame, slot: str | None, verb: str) -> pd.DataFrame:
    if slot is None:
        return table
    rows = table[table["relation"].str.lower() == slot.lower()]
    if rows.empty:
        raise InputError(
            f"{verb!r} has no slot {slot!r}; it has {', '.join(table['relation'].unique())}"
        )
    return rows
