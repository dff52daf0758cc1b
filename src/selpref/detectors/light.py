"""The light detector: the light model, on a verb's measures and word vectors."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pandas as pd

from selpref.detectors.interface import PROBABILITY, WITHOUT, Detector, Targets
from selpref.detectors.ridge import LightModel
from selpref.detectors.settings import LightSettings
from selpref.models.interface import Evidence


@dataclass(frozen=True)
class LightDetector(Detector):
    model: LightModel
    twin: LightModel | None = None  # without preferences; it is only evaluated, and not stored
    Settings = LightSettings
    judges_all_words = False

    @classmethod
    def fit(cls, targets: Targets, evidence: Evidence, settings: LightSettings) -> Self:
        assert targets.features
        labels = targets.verbs["metaphor"].to_numpy()
        both = targets.features, targets.features.without("preferences")
        return cls(
            *(LightModel.fit(features, labels, settings, evidence.seed) for features in both)
        )

    def judge(self, targets: Targets) -> pd.DataFrame:
        assert targets.features
        found = {}
        if self.twin:
            found[WITHOUT] = self.twin.probability(targets.features.without("preferences"))
        found[PROBABILITY] = self.model.probability(targets.features)
        return pd.DataFrame(found, targets.verbs.index)

    def save(self, path: Path) -> None:
        self.model.save(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(LightModel.load(path))
