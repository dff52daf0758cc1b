"""The classifiers that the paper compares: one for each column of its Tables 1 to 4."""

from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

FEATURE_SETS = {"BL": [], "All": ["CP", "LP", "SPS", "SA"], "verb": ["SPS", "frequency"]}
FEATURES = ["BL", "CP", "LP", "P-LP", "SPS", "SA", "All"]
OWN = "own"  # the features of a model that the paper lacks: all of its measures


@dataclass(frozen=True)
class System:
    generalisation: str
    k: int | None
    features: str
    weighting: str

    @property
    def model(self) -> str:
        """The name of the preference model whose scores it reads."""
        return f"{self.generalisation}-{self.k}" if self.k else self.generalisation

    @property
    def measures(self) -> list[str]:
        return FEATURE_SETS.get(self.features, [self.features])


# The paper's best system, which generalisation has to beat and whose errors it studies.
HEADLINE = System("none", None, "All", "balanced")
VERB_ONLY = System("none", None, "verb", "balanced")


def paper_systems(models: Iterable[str]) -> list[System]:
    """Each feature set with both weightings; for a model of classes, the headline's setting."""
    plain = [
        System("predicted" if features == "P-LP" else "none", None, features, weighting)
        for weighting in ("none", "balanced")
        for features in FEATURES
    ]
    clusterings = (model.split("-") for model in models if "-" in model)
    return plain + [System(method, int(k), "All", "balanced") for method, k in clusterings]


def further_systems(models: Iterable[str]) -> list[System]:
    """Models that the paper lacks. They enter none of its tables and claims."""
    return [System(model, None, OWN, HEADLINE.weighting) for model in models]


def tabulate(rows: list[dict]) -> pd.DataFrame:
    """A table of rows that name a system, where k is an integer or empty."""
    return pd.DataFrame(rows).astype({"k": "Int64"})
