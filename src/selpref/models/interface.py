"""What every preference model offers, and what it may learn from."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self

import pandas as pd

from selpref.config.section import Device, Section
from selpref.errors import InputError
from selpref.indexing.counts import read_counts
from selpref.lexicon.vectors.table import Vectors


@dataclass(frozen=True)
class Evidence:
    """A study's files by their roles. Each is read when a model first asks for it."""

    files: Mapping[str, Path]
    relations: Sequence[str] | None = None  # if only these will be scored
    seed: int = 0
    device: Device = "cpu"
    checkpoints: Path | None = None  # a folder that outlasts a failed job
    loaded: dict[str, Any] = field(default_factory=dict)  # by role; models may share it

    def file(self, role: str) -> Path:
        if role not in self.files:
            raise InputError(f"the model learns from {role}, which it cannot have here")
        return self.files[role]

    @property
    def counts(self) -> pd.DataFrame:
        """Rows of relation, verb, noun and count."""
        if "counts" not in self.loaded:
            self.loaded["counts"] = read_counts(self.file("counts"), self.relations)
        return self.loaded["counts"]

    @property
    def vectors(self) -> Vectors:
        if "vectors" not in self.loaded:
            self.loaded["vectors"] = Vectors.load(self.file("vectors"))
        return self.loaded["vectors"]


class Model(ABC):
    """A model that is quick to fit needs only `plausibility`, `fit` and `score`."""

    Settings: ClassVar[type[Section]] = Section
    plausibility: ClassVar[str]  # the column of `score` that ranks nouns, the higher the better

    @classmethod
    @abstractmethod
    def fit(cls, evidence: Evidence, settings: Any) -> Self: ...

    @abstractmethod
    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """One row for each (relation, verb, noun), on the same index; one column a measure.

        A measure is NaN where the model knows nothing, as for a verb that it never saw.
        """

    @property
    def relations(self) -> Collection[str] | None:
        """Those that it can score, or None for any that is counted."""
        return None

    def can_score(self, relation: str) -> bool:
        return self.relations is None or relation in self.relations

    def save(self, folder: Path) -> None:  # noqa: B027 (by default there is nothing to store)
        """Write what `load` needs."""

    @classmethod
    def load(cls, folder: Path, evidence: Evidence, settings: Any) -> Self:
        return cls.fit(evidence, settings)
