"""Cross-validated logistic regression (section 3.5)."""

from dataclasses import asdict, dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn import config_context
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, StratifiedKFold

from selpref.core.arrays import Flags
from selpref.core.statistics.bootstrap import Bootstrap
from selpref.core.statistics.f1 import summarise
from selpref.errors import InputError
from selpref.studies.metaphor.datasets import Dataset
from selpref.studies.metaphor.systems import HEADLINE, System

Folds = NDArray[np.int64]  # each item's fold


def assign_folds(dataset: Dataset, count: int, seed: int, by_text: bool = False) -> Folds:
    """Stratified folds; or folds of whole texts, which are no more than the texts."""
    labels, texts = dataset.labels, dataset.items["text"].cat.codes
    if min(labels.sum(), (~labels).sum()) < count or texts.nunique() < 2:
        raise InputError(
            f"metaphor.input: the {dataset.name} data set has {labels.sum()} metaphors and "
            f"{(~labels).sum()} literal verbs in {texts.nunique()} text(s); it needs {count} of "
            "each (metaphor.folds), in at least 2 texts"
        )
    if by_text:
        splitter = GroupKFold(min(count, texts.nunique()), shuffle=True, random_state=seed)
        splits = splitter.split(labels, groups=texts)
    else:
        splits = StratifiedKFold(count, shuffle=True, random_state=seed).split(labels, labels)
    folds = np.empty(len(labels), np.int64)
    for fold, (_, held_out) in enumerate(splits):
        folds[held_out] = fold
    return folds


def predict(dataset: Dataset, system: System, folds: Folds, c: float) -> Flags:
    if system.features == "BL":
        return np.ones(len(folds), bool)
    covered, predicted = dataset.covered(system), np.zeros(len(folds), bool)
    predicted[covered] = cross_validate(
        dataset.features(system)[covered],
        dataset.labels[covered],
        folds[covered],
        c,
        balanced=system.weighting == "balanced",
    )
    return predicted


@config_context(assume_finite=True, skip_parameter_validation=True)
def cross_validate(
    features: NDArray[np.float64], labels: Flags, folds: Folds, c: float, balanced: bool
) -> Flags:
    """Each item's prediction by a classifier that was fitted to the other folds."""
    # Equal items become one weighted row, and a fit starts where the last one ended. Neither
    # moves the optimum, which is unique, and Newton's method then reaches it in a few steps.
    table = pd.DataFrame(features).assign(label=labels)
    row_of = table.groupby(list(table.columns), sort=False).ngroup().to_numpy()
    first = np.unique(row_of, return_index=True)[1]
    rows, classes = features[first], labels[first].astype(int)
    model = LogisticRegression(alpha=1 / c, solver="newton-cholesky", tol=1e-8, warm_start=True)
    predicted = np.zeros(len(labels), bool)
    for fold in np.unique(folds):
        held_out = folds == fold
        sizes = np.bincount(labels[~held_out], minlength=2)
        if not sizes.all():  # one class or none to learn from
            predicted[held_out] = sizes[1] > 0
            continue
        weights = np.bincount(row_of[~held_out], minlength=len(rows)).astype(float)
        if balanced:
            weights *= (sizes.sum() / (2 * sizes))[classes]
        used = weights > 0
        model.fit(rows[used], classes[used], weights[used])
        predicted[held_out] = features[held_out] @ model.coef_[0] + model.intercept_[0] > 0
    return predicted


@dataclass(frozen=True)
class Trial:
    """One data set, one assignment to folds, and each system's predictions."""

    dataset: Dataset
    folds: Folds
    predicted: dict[System, Flags]

    @classmethod
    def run(cls, dataset: Dataset, folds: Folds, systems: list[System], c: float) -> Trial:
        return cls(dataset, folds, {each: predict(dataset, each, folds, c) for each in systems})

    def describe(self, system: System) -> dict:
        return {"dataset": self.dataset.name, **asdict(system)}

    def summarise(self, system: System, bootstrap: Bootstrap) -> dict:
        scores = summarise(self.dataset.items, self.predicted[system], bootstrap)
        coverage = 100 * self.dataset.covered(system).mean()
        return self.describe(system) | scores | {"coverage": coverage}

    @property
    def generalising(self) -> list[System]:
        return [
            system
            for system in self.predicted
            if system.generalisation != "none" and system.weighting == HEADLINE.weighting
        ]
