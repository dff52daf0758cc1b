"""Semantic profiles P_a(s|v), from constructions (McGillivray 2010, section 3.2)."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from selpref.core.arrays import Floats
from selpref.errors import InputError
from selpref.lexicon.wordnet import WordNet
from selpref.models.ranking import Ranking, distinct_slots, incidence, shares, tally
from selpref.models.settings import Reading

FLOOR = 1e-9  # added to every probability, so that none is 0


@dataclass(frozen=True)
class Profiles:
    wordnet: WordNet
    reading: Reading
    slots: pd.DataFrame  # the (relation, verb) that nouns fill in training
    fillers: csr_array  # slots by nouns
    meanings: csr_array  # nouns by properties
    properties: pd.Index

    @classmethod
    def fit(
        cls,
        frames: pd.DataFrame,
        wordnet: WordNet,
        reading: Reading,
        constructions: pd.Series | None = None,
    ) -> Profiles:
        """Without `constructions`, each frame is one of its own.

        P(k,v) is n_k times the frames of k with v or a synonym, and P_a(s|k,v) divides by the
        same number. What remains is to weigh each frame by the size n_k of its construction.
        """
        fillers = frames[frames["kind"] != "pronoun"]
        weights = 1 / fillers.groupby(["frame", "relation"])["noun"].transform("size")
        if constructions is not None:
            weights *= fillers["frame"].map(constructions.map(constructions.value_counts()))
        nouns = wordnet.nouns
        columns = nouns.get_indexer(fillers["noun"])
        listed = (fillers["kind"] == "noun").to_numpy() & (columns >= 0)
        if not listed.any():
            raise InputError("latin.language: its WordNet has none of the training works' nouns")
        slots, rows = distinct_slots(fillers[listed])
        counts = tally(rows, columns[listed], (len(slots), len(nouns)), weights[listed])
        return cls(wordnet, reading, slots, counts, *incidence(wordnet.properties.values()))

    def synonym_weights(self, asked: pd.DataFrame) -> csr_array:
        """Equation 1's synset score of each asked slot with the same slot of each training verb."""
        both = pd.concat([asked, self.slots])
        synsets, _ = incidence(
            [f"{relation} {synset}" for synset in self.wordnet.senses(verb)]
            for relation, verb in zip(both["relation"], both["verb"], strict=True)
        )
        own, theirs = synsets[: len(asked)], synsets[len(asked) :]
        if self.reading.synonym_weight == "frame":
            return own @ shares(theirs).T
        return shares(own) @ theirs.T

    def over_properties(self, asked: pd.DataFrame) -> Floats:
        return _distributions(self._similarities(self.synonym_weights(asked)).toarray())

    def over_nouns(self, asked: pd.DataFrame) -> Floats:
        return self.score_nouns(self.synonym_weights(asked))

    def score_nouns(self, slot_weights: csr_array) -> Floats:
        """A distribution over the nouns for each row of weights on the training `slots`.

        Section 4 applies equation 1 to the properties of a noun and of each filler. That sums the
        profile over the noun's properties.
        """
        profiles = self._similarities(slot_weights)
        if self.reading.noun_score == "lemma":
            lemmas = self.properties.get_indexer(self.wordnet.nouns)
            return _distributions(profiles[:, lemmas].toarray())
        meanings = self.meanings if self.reading.noun_score == "sum" else shares(self.meanings)
        return _distributions((meanings @ profiles.T.toarray()).T)

    def ranking(self) -> Ranking:
        return Ranking(self.wordnet.nouns, self.over_nouns)

    def _similarities(self, slot_weights: csr_array) -> csr_array:
        return slot_weights @ self.fillers @ self.meanings


def _distributions(mass: Floats) -> Floats:
    """Rows that sum to 1, and NaN for those without any mass."""
    totals = mass.sum(axis=1, keepdims=True)
    mass /= np.where(totals > 0, totals, np.nan)
    mass += FLOOR
    mass /= 1 + FLOOR * mass.shape[1]
    return mass
