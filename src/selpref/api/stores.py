"""What a user's PATH holds: a study's results, a folder of `index`, or a counts file."""

import shutil
import weakref
from collections.abc import Callable, Hashable
from functools import cached_property
from os import PathLike
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, Self, cast

import numpy as np
import pandas as pd

from selpref.api.arguments import Where, conditions
from selpref.core.arrays import Flags
from selpref.core.columns import PAIR
from selpref.errors import InputError
from selpref.indexing.counts import Notes
from selpref.indexing.hits import Index
from selpref.indexing.subcorpora import select
from selpref.indexing.tallies import IndexedTally, SubcorpusTally, Tally
from selpref.io.manifests import Manifest
from selpref.io.queries import Database, open_database
from selpref.io.tables import check_stored, column_names, write_table
lazy from selpref.api.index import index
lazy from selpref.models.stored import StoredModels

Source = Any  # a path, an opened corpus, the counts that `count` returned, or texts


class Store:
    def __init__(self, path: Path, name: str | None = None) -> None:
        self.path, self.name = path.absolute(), name or str(path)
        self._loaded: dict[Hashable, Any] = {}

    @classmethod
    def open(cls, source: Source) -> Self:
        if isinstance(source, cls):
            return source
        if source is None:
            raise InputError("source: name a corpus's folder or counts, as in source='corpus/'")
        if isinstance(source, str | PathLike):
            if not (path := Path(source).expanduser()).exists():
                raise InputError(f"{path}: no such folder or counts file")
            return cls(path)
        if isinstance(source, pd.DataFrame) and {"verb", "noun"} <= {*source}:
            store = cls.temporary("the counts")
            write_table(_as_counts(source), store.path / "counts.parquet", **_notes_of(source))
            return store

        return cast(Self, index(source))

    @classmethod
    def temporary(cls, name: str) -> Self:
        """Its folder lasts as long as it does."""
        store = cls(Path(mkdtemp(prefix="selpref-")), name)
        weakref.finalize(store, shutil.rmtree, store.path, ignore_errors=True)
        return store

    def once[Loaded](self, key: Hashable, load: Callable[[], Loaded], version: int = 0) -> Loaded:
        """What was loaded under this key, unless that was another `version`."""
        if key not in self._loaded or self._loaded[key][0] != version:
            self._loaded[key] = version, load()
        return self._loaded[key][1]

    def has(self, name: str) -> bool:
        return (self.path / name).is_file()

    @property
    def has_counts(self) -> bool:
        return self.path.is_file() or self.has("counts.parquet")

    @cached_property
    def counts(self) -> Path:
        if not self.has_counts:
            raise InputError(
                f"{self.name}: has no counts.parquet; make a corpus with selpref index"
            )
        path = self.path if self.path.is_file() else self.path / "counts.parquet"
        if missing := [name for name in [*PAIR, "count"] if name not in column_names(path)]:
            raise InputError(f"{self.name}: holds no counts: it has no column {missing[0]}")
        check_stored(path)
        return path

    @cached_property
    def notes(self) -> Notes:
        return Notes.read(self.counts)

    @cached_property
    def relations(self) -> list[str]:
        with open_database() as database:
            return self.tally(database).relations()

    @property
    def index(self) -> Index | None:
        """The manifest is read each time, since a notebook may outlive the index that it opened."""
        corpus = self.manifest("corpus.json", "counts") if self.has("corpus.json") else None
        if not corpus or "index" not in corpus.files:
            return None
        folder = corpus.file("index")
        made = (self.path / "corpus.json").stat().st_mtime_ns
        if self.once("made", lambda: made) != made:
            raise InputError(f"{self.name}: has been made anew since it was opened; load it again")
        return self.once("index", lambda: Index(folder, corpus.settings["first_words"]))

    def needed_index(self, purpose: str) -> Index:
        if index := self.index:
            return index
        if self.has("corpus.json"):
            raise InputError(
                f"{self.name}: is from before 0.6.0; run its study again for {purpose}"
            )
        self.counts  # noqa: B018 (it has the better message for what is no corpus at all)
        raise InputError(f"{self.name}: has only counts; for {purpose}, make it with selpref index")

    def chosen(self, where: Where, purpose: str = "sub-corpora") -> Flags:
        """Which documents meet the conditions."""
        catalogue = self.needed_index(purpose).catalogue
        if asked := conditions(where):
            return select(catalogue, asked)
        return np.ones(len(catalogue.column("words")), bool)

    def tally(self, database: Database, where: Where = None, chosen: Flags | None = None) -> Tally:
        """Of the whole corpus, or of the documents that meet conditions, or that are `chosen`."""
        chosen = self.chosen(where) if conditions(where) else chosen
        if not (index := self.index):
            return Tally(database, self.counts)
        if chosen is None or chosen.all():
            return IndexedTally(database, self.counts, index)
        documents = pd.DataFrame({"document": np.flatnonzero(chosen).astype(np.int32)})
        return SubcorpusTally(database, self.counts, index, database.table(documents))

    def manifest(self, name: str, part: str) -> Manifest:
        if not self.has(name):
            raise InputError(
                f"{self.name}: is not the results folder of a study with the part {part}"
            )
        return Manifest.read(self.path / name)

    def models(self, name: str) -> StoredModels:
        """Those among which one is called `name`."""
        parts = ["latin", "models"] if name.startswith("latin") else ["models", "latin"]
        names = ["counts"] if self.has_counts else []
        # One listing may be out of date while the other is not.
        for listing in filter(self.has, (f"{part}.json" for part in parts)):
            stored = StoredModels(Manifest.read(self.path / listing))
            if name in stored.entries:
                return stored
            names += stored.entries
        self.manifest(f"{parts[0]}.json", parts[0])
        choices = ", ".join(dict.fromkeys(names))
        raise InputError(f"no model is called {name!r}; choose one of {choices}")


def _as_counts(table: pd.DataFrame) -> pd.DataFrame:
    """A user may have joined several, so that a pair has more than one row."""
    if missing := [name for name in [*PAIR, "count"] if name not in table]:
        raise InputError(f"the counts have no column {missing[0]}")
    numbers = pd.to_numeric(table["count"], errors="coerce")
    if not (numbers.ge(0) & numbers.mod(1).eq(0)).all() or table[PAIR].isna().any(axis=None):
        raise InputError("the counts have an empty cell, or a count that is no whole number")
    rows = table[PAIR].astype("str").assign(count=numbers.astype(int))
    return rows[numbers > 0].groupby(PAIR, as_index=False).sum()


def _notes_of(table: pd.DataFrame) -> dict[str, str]:
    """Those that `count` left on it. The corpus's size holds only while all rows are there."""
    notes = dict(table.attrs.get("notes", {}))
    return notes if table["count"].sum() == table.attrs.get("pairs") else notes | {"words": "0"}
