"""Preferences from counts of words, or of the classes that stand for them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from selpref.config.section import Section
from selpref.core.arrays import Floats, Numbers
from selpref.core.statistics.association import MEASURES
from selpref.lexicon.classes.stored import read_classes
from selpref.lexicon.lookup import MISSING, look_up
from selpref.models.interface import Evidence, Model
from selpref.models.metrics import Cooccurrences


@dataclass(frozen=True)
class Numbering:
    """Gives words the numbers under which they are counted: their own, or their class's."""

    size: int
    number: Callable[[pd.Index], Numbers]

    @classmethod
    def of_words(cls, words: pd.Series) -> Numbering:
        known = words.astype("category").cat.categories
        # All words that the corpus lacks share the last number, whose counts are zero.
        return cls(len(known) + 1, lambda asked: known.get_indexer(asked) % (len(known) + 1))

    @classmethod
    def of_classes(cls, classes: pd.Series) -> Numbering:
        return cls(int(classes.max()) + 1, lambda asked: look_up(asked, classes))

    def __call__(self, words: pd.Series) -> Numbers:
        distinct = words.astype("category").cat
        return np.append(self.number(distinct.categories), MISSING)[distinct.codes]


@dataclass(frozen=True)
class CountModel(Model):
    verbs: Numbering
    nouns: Numbering
    tables: dict[str, Cooccurrences]  # by relation
    plausibility = "CP"

    @classmethod
    def fit(cls, evidence: Evidence, settings: Any) -> Self:
        return cls.of_counts(evidence.counts)

    @classmethod
    def of_counts(
        cls,
        counts: pd.DataFrame,
        verb_classes: pd.Series | None = None,
        noun_classes: pd.Series | None = None,
    ) -> Self:
        """Classes are numbers indexed by word. Pairs with a word that has none are dropped."""
        verbs, nouns = (
            Numbering.of_words(counts[column]) if classes is None else Numbering.of_classes(classes)
            for column, classes in [("verb", verb_classes), ("noun", noun_classes)]
        )
        rows, columns = verbs(counts["verb"]), nouns(counts["noun"])
        usable = (rows != MISSING) & (columns != MISSING)
        tables = {}
        for relation, own in counts.groupby("relation").indices.items():
            kept = own[usable[own]]
            cells = counts["count"].to_numpy()[kept].astype(float), (rows[kept], columns[kept])
            tables[relation] = Cooccurrences(csr_array(cells, shape=(verbs.size, nouns.size)))
        return cls(verbs, nouns, tables)

    def verb_frequency(self, pairs: pd.DataFrame) -> Floats:
        """c(v) in each pair's relation."""
        verbs, totals = self.verbs(pairs["verb"]), np.zeros(len(pairs))
        for relation, cooccurrences in self.tables.items():
            own = pairs["relation"].eq(relation).to_numpy() & (verbs != MISSING)
            totals[own] = cooccurrences.verb_totals[verbs[own]]
        return totals

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        verbs, nouns = self.verbs(pairs["verb"]), self.nouns(pairs["noun"])
        scores = np.full((len(pairs), len(MEASURES)), np.nan)
        for relation, asked in pairs.groupby("relation").indices.items():
            if cooccurrences := self.tables.get(relation):
                scores[asked] = cooccurrences.measures(verbs[asked], nouns[asked])[MEASURES]
        return pd.DataFrame(scores, pairs.index, MEASURES)


class ClassModel(CountModel):
    """The same measures after words have given way to their classes."""

    class Settings(Section):
        replace: Literal["both", "verbs", "nouns"]

    @classmethod
    def fit(cls, evidence: Evidence, settings: Settings) -> Self:
        classes = read_classes(evidence.file("classes"))
        return cls.of_classes(evidence.counts, classes, settings.replace)

    @classmethod
    def of_classes(cls, counts: pd.DataFrame, classes: pd.Series, replace: str) -> Self:
        return cls.of_counts(
            counts,
            verb_classes=None if replace == "nouns" else classes,
            noun_classes=None if replace == "verbs" else classes,
        )
