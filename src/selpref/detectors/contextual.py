"""The contextual detector: a larger encoder that also reads preferences, joined by `quick`."""

import json
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import pandas as pd
from scipy.special import expit

from selpref.core.tensors import choose_device
from selpref.detectors.interface import PROBABILITY, WITHOUT, Detector, Targets
from selpref.detectors.network import Network
from selpref.detectors.settings import ContextualSettings
lazy from selpref.detectors.fine_tuning import train_network
lazy from selpref.models.interface import Evidence

QUICK, SHARE = "quick", "quick/share.json"


@dataclass(frozen=True)
class ContextualDetector(Detector):
    network: Network
    quick_folder: Path
    quick_share: float  # of the logit
    Settings = ContextualSettings

    @classmethod
    def fit(cls, targets: Targets, evidence: Evidence, settings: ContextualSettings) -> Self:
        measures = _preferences(targets)
        scale = pd.DataFrame({"mean": measures.mean(), "spread": measures.std() + 1e-6})
        network = train_network(targets.words.join(measures), evidence, settings, scale)
        return cls(network, evidence.files.get(QUICK, Path()), settings.quick_share)

    @cached_property
    def quick(self) -> Network:
        return Network.load(self.quick_folder).to(next(self.network.parameters()).device)

    def judge(self, targets: Targets) -> pd.DataFrame:
        logits = self.network.predict(targets.words.join(_preferences(targets)))
        if self.quick_share:
            logits += self.quick_share * (self.quick.predict(targets.words) - logits)
        return pd.DataFrame(expit(logits), targets.words.index, [WITHOUT, PROBABILITY])

    def save(self, path: Path) -> None:
        self.network.save(path)
        if self.quick_share:
            shutil.copytree(self.quick_folder, path / QUICK)
            (path / SHARE).write_text(json.dumps(self.quick_share))

    @classmethod
    def load(cls, path: Path) -> Self:
        share = json.loads((path / SHARE).read_bytes()) if (path / SHARE).exists() else 0
        return cls(Network.load(path).to(choose_device("auto")), path / QUICK, share)


def _preferences(targets: Targets) -> pd.DataFrame:
    """Rounded, so that another machine's last digits do not orphan a checkpoint."""
    if not targets.features:
        return targets.words[[]]
    return targets.features.measures["preferences"].set_axis(targets.verbs.index).round(2)
