"""A weighted sum of rankings, with weights that make attested nouns beat their rivals."""

from dataclasses import dataclass
from functools import reduce
from typing import Self

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from selpref.config.section import Section
from selpref.core.arrays import Floats
from selpref.core.languages import normalise_pairs
from selpref.io.tables import read_table
from selpref.lexicon.wordnet import WordNet, read_wordnet
from selpref.models.generalised import Generaliser
from selpref.models.interface import Evidence, Model
from selpref.models.ranking import PREFERENCE, Ranking
from selpref.models.settings import Smoothing


def fit_weights(margins: Floats) -> Floats:
    """Logistic regression without intercept, with a unit L2 penalty on the scaled weights.

    `margins` has a row for each contest and a column for each ranking: the attested noun's
    score less its rival's.
    """
    spread = np.sqrt((margins**2).mean(axis=0))
    scale = np.where(spread > 0, spread, 1)
    scaled = margins / scale

    def loss(weights: Floats) -> tuple[float, Floats]:
        total = scaled @ weights
        value = np.logaddexp(0, -total).sum() + weights @ weights / 2
        return value, weights - expit(-total) @ scaled

    return minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B").x / scale


def combine(rankings: list[Ranking], weights: Floats) -> Ranking:
    def rate(asked: pd.DataFrame) -> Floats:
        terms = (weight * one.rate(asked) for weight, one in zip(weights, rankings, strict=True))
        return reduce(np.add, terms)

    return Ranking(rankings[0].nouns, rate)


@dataclass(frozen=True)
class CombinedModel(Model):
    """The Latin study's `combined+all`, which has learnt from every work outside the test."""

    ranking: Ranking
    frames: pd.DataFrame
    wordnet: WordNet
    language: str
    plausibility = PREFERENCE

    class Settings(Section):
        language: str
        smoothing: Smoothing

    @classmethod
    def fit(cls, evidence: Evidence, settings: Settings) -> Self:
        frames = read_table(evidence.file("frames"), where=[("part", "!=", "test")])
        wordnet, weights = (
            read_wordnet(evidence.file("wordnet")),
            read_table(evidence.file("weights")),
        )
        generaliser = Generaliser(frames, wordnet, settings.smoothing)
        terms = [Ranking(wordnet.nouns, getattr(generaliser, term)) for term in weights["term"]]
        return cls(combine(terms, weights["weight"].to_numpy()), frames, wordnet, settings.language)

    @property
    def relations(self) -> list[str]:
        return list(self.frames["relation"].unique())

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        pairs = normalise_pairs(pairs, self.language)
        # Its terms have a figure for any verb and slot, which of unknown ones would say nothing.
        is_known = pairs["verb"].isin({*self.frames["verb"].unique(), *self.wordnet.synsets})
        return self.ranking.score(pairs).where(is_known & pairs["relation"].isin(self.relations))
