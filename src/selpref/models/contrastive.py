"""Counts that back off to a network of word vectors."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import torch

from selpref.io.weights import load_weights, save_weights
from selpref.lexicon.vectors.table import Vectors, unit_vectors
from selpref.models.counts import CountModel
from selpref.models.interface import Evidence, Model
from selpref.models.settings import ContrastiveSettings
from selpref.models.towers import CORE, Towers, train_towers

WEIGHTS, SLOTS = "contrastive.safetensors", "slots.json"


@dataclass(frozen=True)
class ContrastiveModel(Model):
    """P(n|v) = (c(v, n) + prior P(n) exp(association)) / (c(v) + prior).

    `fit` is its logarithm, less a share of log P(n), plus multiples of the words' cosine
    and of log c(v).
    """

    towers: Towers
    slots: dict[str, int]  # by relation
    counts: CountModel
    vectors: Vectors
    settings: ContrastiveSettings
    Settings = ContrastiveSettings
    plausibility = "fit"

    @classmethod
    def fit(cls, evidence: Evidence, settings: ContrastiveSettings) -> Self:
        towers, slots = train_towers(evidence.counts, evidence.vectors, settings, evidence.seed)
        return cls(towers, slots, CountModel.of_counts(evidence.counts), evidence.vectors, settings)

    def save(self, folder: Path) -> None:
        save_weights(self.towers.state_dict(), folder / WEIGHTS)
        (folder / SLOTS).write_text(json.dumps(self.slots))

    @classmethod
    def load(cls, folder: Path, evidence: Evidence, settings: ContrastiveSettings) -> Self:
        # One that was stored before format 5 has the core relations only.
        slots = json.loads((folder / SLOTS).read_bytes()) if (folder / SLOTS).exists() else CORE
        towers = Towers(evidence.vectors.matrix.shape[1], max(slots.values()) + 1, settings)
        weights = load_weights(folder / WEIGHTS)
        towers.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
        return cls(towers, slots, CountModel.of_counts(evidence.counts), evidence.vectors, settings)

    @property
    def relations(self) -> list[str]:
        return list(self.slots)

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        terms, settings = self.terms(pairs), self.settings
        expected = settings.prior * terms["noun_prior"] * np.exp(terms["association"])
        smoothed = np.log((terms["count"] + expected) / (terms["verb_total"] + settings.prior))
        fit = smoothed - settings.rarity * np.log(terms["noun_prior"])
        fit += settings.cosine * terms["cosine"] + settings.familiarity * np.log1p(
            terms["verb_total"]
        )
        return pd.DataFrame(
            {"association": terms["association"], "smoothed-LP": smoothed, "fit": fit}
        )

    def terms(self, pairs: pd.DataFrame) -> pd.DataFrame:
        names = ["association", "cosine", "count", "verb_total", "noun_prior"]
        terms = np.full((len(pairs), len(names)), np.nan)
        for relation, rows in pairs.groupby("relation").indices.items():
            if relation in self.slots and relation in self.counts.tables:
                terms[rows] = np.column_stack(
                    [
                        *self._by_vectors(pairs.iloc[rows], self.slots[relation]),
                        *self._by_counts(pairs.iloc[rows], relation),
                    ]
                )
        return pd.DataFrame(terms, pairs.index, names)

    def _by_vectors(self, pairs: pd.DataFrame, slot: int) -> list[np.ndarray]:
        (verbs, verb_words), (nouns, noun_words) = (
            pd.factorize(pairs["verb"]),
            pd.factorize(pairs["noun"]),
        )
        tables = [
            torch.from_numpy(unit_vectors(self.vectors, words))
            for words in (verb_words, noun_words)
        ]
        blocks = np.array_split(np.arange(len(pairs)), 1 + len(pairs) // 4096)
        association, cosine = (
            torch.cat(
                [(left[verbs[rows]] * right[nouns[rows]]).sum(dim=1) for rows in blocks]
            ).numpy()
            for left, right in (self.towers.association(tables[0], tables[1], slot), tables)
        )
        return [np.where(cosine != 0, association, np.nan), cosine]

    def _by_counts(self, pairs: pd.DataFrame, relation: str) -> list[np.ndarray]:
        table = self.counts.tables[relation]
        verbs, nouns = self.counts.verbs(pairs["verb"]), self.counts.nouns(pairs["noun"])
        return [
            table.count(verbs, nouns),
            table.verb_totals[verbs],
            (table.noun_totals[nouns] + 1) / table.total,
        ]
