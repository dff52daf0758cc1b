"""Scorers that ignore the verb. A model of preferences has to do better than these."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from selpref.core.arrays import Flags, Floats
from selpref.lexicon.wordnet import WordNet
from selpref.models.profiles import Profiles
from selpref.models.ranking import Ranking, listed_nouns


def noun_counts(frames: pd.DataFrame, nouns: pd.Index) -> Floats:
    """How often each noun is a filler, of any slot of any verb."""
    counts = listed_nouns(frames, nouns)["noun"].value_counts()
    return counts.reindex(nouns, fill_value=0).to_numpy(float)


def uniform(nouns: pd.Index) -> Ranking:
    return _always(nouns, np.ones(len(nouns)))


def frequency(frames: pd.DataFrame, nouns: pd.Index) -> Ranking:
    return _always(nouns, noun_counts(frames, nouns))


def properties(wordnet: WordNet) -> Ranking:
    """The number of a noun's properties."""
    return _always(
        wordnet.nouns, np.array([len(own) for own in wordnet.properties.values()], float)
    )


def all_verbs(profiles: Profiles) -> Ranking:
    """The profile of the slot's fillers under all verbs together."""

    def rate(asked: pd.DataFrame) -> Floats:
        return profiles.score_nouns(csr_array(_same_relation(asked, profiles), dtype=float))

    return Ranking(profiles.wordnet.nouns, rate)


def other_verb(profiles: Profiles) -> Ranking:
    """The same slot's profile of the verb that is nearest in its number of fillers, and no synonym.

    Where the slot has no such verb, all nouns tie.
    """
    trained = profiles.synonym_weights(profiles.slots)

    def log_fillers(slot_weights: csr_array) -> Floats:
        return np.log1p((slot_weights @ profiles.fillers).count_nonzero(axis=1))

    def rate(asked: pd.DataFrame) -> Floats:
        own = profiles.synonym_weights(asked)
        eligible = _same_relation(asked, profiles) & (own.toarray() == 0)
        gaps = np.abs(log_fillers(own)[:, None] - log_fillers(trained))
        nearest = np.where(eligible, gaps, np.inf).argmin(axis=1)
        return profiles.score_nouns(trained[nearest]) * eligible.any(axis=1, keepdims=True)

    return Ranking(profiles.wordnet.nouns, rate)


def _always(nouns: pd.Index, scores: Floats) -> Ranking:
    return Ranking(nouns, lambda asked: np.tile(scores, (len(asked), 1)))


def _same_relation(asked: pd.DataFrame, profiles: Profiles) -> Flags:
    """Asked slots by training slots."""
    return asked["relation"].to_numpy()[:, None] == profiles.slots["relation"].to_numpy()
