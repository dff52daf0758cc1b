"""Tokens as the words under which they are counted."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from selpref.lexicon.lemmas import WORD_CLASSES, phrasal_verb, real_lemma
from selpref.syntax.trees import NONE, Indices, Trees, distinct_rows


@dataclass(frozen=True)
class Speller:
    trees: Trees
    language: str
    corrections: Mapping[str, str] = field(default_factory=dict)  # of a word or a lemma

    def lemmas(self, tokens: Indices) -> pd.DataFrame:
        """Each token's lemma as the `parser` has it, and as a `real` word. Both are lower case."""
        trees = self.trees
        keys = [trees.tokens["ORTH"][tokens], trees.lemmas(tokens), trees.tokens["POS"][tokens]]
        numbers, first = distinct_rows(keys)
        forms, proposed, classes = (trees.spell(key[first]) for key in keys)
        real = list(
            map(self._real, forms.tolist(), proposed.tolist(), classes.tolist(), strict=True)
        )
        lemmas = pd.DataFrame({"parser": proposed.str.lower(), "real": pd.array(real, "str")})
        return lemmas.take(numbers).reset_index(drop=True)

    def with_particles(self, verbs: pd.Series, particles: Indices) -> pd.Series:
        """Phrasal and separable verbs whole."""
        rows = np.flatnonzero(particles != NONE)
        parts = zip(verbs.iloc[rows], self.trees.read("LOWER", particles[rows]), strict=True)
        joined = (phrasal_verb(verb, particle, self.language) for verb, particle in parts)
        whole = verbs.copy()
        whole.iloc[rows] = [self.corrections.get(verb, verb) for verb in joined]
        return whole

    def _real(self, form: str, proposed: str, part_of_speech: str) -> str:
        word_class, corrections = WORD_CLASSES.get(part_of_speech), self.corrections
        if word_class and not self.trees.is_gold:
            proposed = real_lemma(form, proposed, word_class, self.language)
        lemma = proposed.lower()
        return corrections.get(form.lower()) or corrections.get(lemma, lemma)
