"""What every detector offers, and what it judges."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar, Self

import pandas as pd

from selpref.config.section import Section
from selpref.detectors.registry import DETECTORS
lazy from selpref.models.interface import Evidence

if TYPE_CHECKING:  # a dataclass would load even a lazy import
    from selpref.detectors.features import Features, Knowledge

PROBABILITY = "probability"
WITHOUT = "no-preferences"  # the same, by a twin that lacks the preference measures


@dataclass(frozen=True)
class Targets:
    """Words in their sentences, as `describe_words` gives them. Labelled ones have `metaphor`."""

    words: pd.DataFrame
    features: Features | None = None  # of those that are verbs, if a corpus is at hand

    @classmethod
    def of(cls, words: pd.DataFrame, knowledge: Knowledge | None) -> Self:
        verbs = words[words["is_verb"]]
        return cls(words, knowledge.featurise(verbs) if knowledge and len(verbs) else None)

    @property
    def verbs(self) -> pd.DataFrame:
        return self.words[self.words["is_verb"]]

    def only(self, kept: pd.Series) -> Self:
        rows = kept[self.verbs.index].to_numpy()
        return type(self)(self.words[kept], self.features and self.features.take(rows))


class Detector(ABC):
    Settings: ClassVar[type[Section]]
    judges_all_words: ClassVar[bool] = True  # or else verbs only

    @classmethod
    @abstractmethod
    def fit(cls, targets: Targets, evidence: Evidence, settings: Any) -> Self: ...

    @abstractmethod
    def judge(self, targets: Targets) -> pd.DataFrame:
        """Each word's PROBABILITY of being a metaphor, on its index, before calibration.

        WITHOUT may come before it.
        """

    @abstractmethod
    def save(self, path: Path) -> None: ...

    @classmethod
    @abstractmethod
    def load(cls, path: Path) -> Self: ...


def detector_class(name: str) -> type[Detector]:
    return resolve_name(DETECTORS[name].code)
