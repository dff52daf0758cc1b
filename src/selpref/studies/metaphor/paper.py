"""The paper's own figures, which tables show beside ours."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from selpref.studies.metaphor.systems import System

Rows = dict[str, list[float]]


@dataclass(frozen=True)
class Paper:
    corpus: dict[str, int]
    items: dict[str, int]
    light_verbs_predicted: str
    features: list[str]
    by_weighting: dict[str, Rows]
    k: list[int]
    by_clustering: dict[str, Rows]

    @classmethod
    def read(cls, path: Path) -> Paper:
        return cls(**yaml.safe_load(path.read_bytes()))

    def f1(self, dataset: str, system: System) -> float | None:
        if system.features not in self.features:
            return None
        if system.k is None:
            return self.by_weighting[system.weighting][dataset][
                self.features.index(system.features)
            ]
        row = self.by_clustering[system.generalisation][dataset]
        return dict(zip(self.k, row, strict=True)).get(system.k)
