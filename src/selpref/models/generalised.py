"""Models that reach unseen nouns through classes, similar nouns and synonyms of the verb.

All of them pool the slots that voice and case tell apart, and damp each count c to log(1 + c).
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, diags_array, hstack
from scipy.sparse.linalg import svds
from scipy.special import rel_entr

from selpref.core.arrays import Floats
from selpref.core.columns import SLOT
from selpref.lexicon.wordnet import WordNet
from selpref.models.ranking import incidence, listed_nouns, shares, tally
from selpref.models.settings import Smoothing

# A passive's subject is the active's object, and its agent the active's subject.
_POOLED = {r"^P_Sb.*": "Obj", r"^P_\((ab|by)\)Obj.*|^A_Sb.*": "Sb", r"^[AP]_|(?<=Obj)\[acc\]": ""}
UNSEEN = 0.1  # the count that each noun has before any text is read


def pool(slots: pd.DataFrame) -> pd.DataFrame:
    relations = slots["relation"]
    for pattern, replacement in _POOLED.items():
        relations = relations.replace(pattern, replacement, regex=True)
    return slots.assign(relation=relations)


@dataclass(frozen=True)
class Generaliser:
    """Each public method rates all nouns for the asked (relation, verb), as `Ranking` wants."""

    frames: pd.DataFrame
    wordnet: WordNet
    settings: Smoothing

    def ratio(self, asked: pd.DataFrame) -> Floats:
        """The mean over a noun's classes c of log P(c|v,a) / P(c), up to a constant.

        P(c|v,a) is smoothed toward P(c), as if by `prior` further fillers.
        """
        expected = self.settings.prior * self._class_prior
        ratios = (self._counts(asked, SLOT) @ self._classes @ diags_array(1 / expected)).log1p()
        return ratios.toarray() @ shares(self._classes).T

    def resnik(self, asked: pd.DataFrame) -> Floats:
        """The selectional association of a noun's most associated class (Resnik 1993)."""
        split = shares(self._classes)
        given = (shares(self._counts(asked, SLOT)) @ split).tocoo()
        prior = self._noun_prior @ split
        given.data = rel_entr(given.data, prior[given.col])
        association = shares(given.tocsr()).T.toarray()
        classes = np.split(split.indices, split.indptr[1:-1])
        return np.column_stack([association[own].max(axis=0) for own in classes])

    def hierarchy(self, asked: pd.DataFrame) -> Floats:
        """The cosine with the slot's fillers, over classes weighted by their information."""
        return _cosines(self._counts(asked, SLOT), self._by_class)

    def company(self, asked: pd.DataFrame) -> Floats:
        """The cosine with all of the verb's fillers, over the words that share their sentences."""
        return _cosines(self._counts(asked, ["verb"]), self._by_sentence)

    def neighbours(self, asked: pd.DataFrame) -> Floats:
        """The cosine with the slot's fillers, in a reduced space of all that is known of nouns."""
        return _cosines(self._counts(asked, SLOT), self._embedding)

    def synonyms(self, asked: pd.DataFrame) -> Floats:
        """How often the noun is an argument of verbs that share synsets with this one."""
        verbs = self._fillers.drop_duplicates("verb")
        synsets = _unit(incidence(map(self.wordnet.senses, [*asked["verb"], *verbs["verb"]]))[0])
        similarity = synsets[: len(asked)] @ synsets[len(asked) :].T
        return (similarity @ self._counts(verbs, ["verb"])).log1p().toarray()

    def slot(self, asked: pd.DataFrame) -> Floats:
        """How often the noun fills this slot of any verb."""
        return self._counts(asked, ["relation"]).toarray()

    def polysemy(self, asked: pd.DataFrame) -> Floats:
        """The logarithm of the number of the noun's classes."""
        return np.tile(np.log(self._classes.sum(axis=1)), (len(asked), 1))

    def _counts(self, asked: pd.DataFrame, key: list[str]) -> csr_array:
        """Damped counts of the training fillers that agree with each asked row in `key`."""
        rows, _ = pd.MultiIndex.from_frame(pd.concat([self._fillers, pool(asked)])[key]).factorize()
        known, shape = len(self._fillers), (rows.max() + 1, len(self.wordnet.classes))
        return tally(rows[:known], self._fillers["column"], shape).log1p()[rows[known:]]

    @cached_property
    def _fillers(self) -> pd.DataFrame:
        fillers = pool(listed_nouns(self.frames, self.wordnet.nouns))
        return fillers.assign(column=self.wordnet.nouns.get_indexer(fillers["noun"]))

    @cached_property
    def _by_slot(self) -> csr_array:
        return self._counts(self._fillers[SLOT].drop_duplicates(), SLOT).T.tocsr()

    @cached_property
    def _noun_prior(self) -> Floats:
        counts = self._by_slot.sum(axis=1) + UNSEEN
        return counts / counts.sum()

    @cached_property
    def _classes(self) -> csr_array:
        return incidence(self.wordnet.classes.values())[0]

    @cached_property
    def _class_prior(self) -> Floats:
        return self._noun_prior @ self._classes

    @cached_property
    def _by_class(self) -> csr_array:
        return _unit(self._classes @ diags_array(-np.log(self._class_prior)))

    @cached_property
    def _by_sentence(self) -> csr_array:
        content = self.frames[self.frames["kind"] != "pronoun"]
        sentences = np.r_[self.frames["sentence"], content["sentence"]]
        words, vocabulary = pd.concat([self.frames["verb"], content["noun"]]).factorize()
        height, fillers = sentences.max() + 1, self._fillers
        has_word = tally(sentences, words, (height, len(vocabulary)))
        has_noun = tally(fillers["sentence"], fillers["column"], (height, len(self._noun_prior)))
        return _unit(_positive_pmi((has_noun.sign().T @ has_word.sign()).log1p()))

    @cached_property
    def _embedding(self) -> Floats:
        views = hstack([_unit(_positive_pmi(self._by_slot)), self._by_sentence, self._by_class])
        dimensions = min(self.settings.dimensions, min(views.shape) - 1)
        left, values, _ = svds(views.tocsr(), dimensions, v0=np.ones(min(views.shape)))
        vectors = _unit(left * np.sqrt(values))
        return _unit(vectors - self._noun_prior @ vectors)


def _unit(rows: csr_array) -> csr_array:
    lengths = np.sqrt((rows * rows).sum(axis=1))
    return diags_array(1 / np.where(lengths > 0, lengths, 1)) @ rows


def _cosines(weights: csr_array, vectors: csr_array) -> Floats:
    """The cosine of each weighted sum of the unit `vectors` with each of them."""
    cosines = _unit(weights @ vectors) @ vectors.T
    return cosines if isinstance(cosines, np.ndarray) else cosines.toarray()


def _positive_pmi(counts: csr_array) -> csr_array:
    """With the contexts' counts raised to 0.75, which keeps rare contexts from dominating."""
    cells, contexts = counts.tocoo(), counts.sum(axis=0) ** 0.75
    expected = counts.sum(axis=1)[cells.row] * contexts[cells.col] / contexts.sum()
    return csr_array((np.log(cells.data / expected).clip(0), cells.coords), counts.shape)
