"""The quick detector: a small fine-tuned encoder, which needs no corpus."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pandas as pd
from scipy.special import expit

from selpref.core.tensors import choose_device
from selpref.detectors.interface import PROBABILITY, Detector, Targets
from selpref.detectors.network import Network
from selpref.detectors.settings import TuningSettings
lazy from selpref.detectors.fine_tuning import train_network
lazy from selpref.models.interface import Evidence


@dataclass(frozen=True)
class QuickDetector(Detector):
    network: Network
    Settings = TuningSettings

    @classmethod
    def fit(cls, targets: Targets, evidence: Evidence, settings: TuningSettings) -> Self:
        return cls(train_network(targets.words, evidence, settings))

    def judge(self, targets: Targets) -> pd.DataFrame:
        logits = self.network.predict(targets.words)
        return pd.DataFrame(expit(logits), targets.words.index, [PROBABILITY])

    def save(self, path: Path) -> None:
        self.network.save(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(Network.load(path).to(choose_device("auto")))
