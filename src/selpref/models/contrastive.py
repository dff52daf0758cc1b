"""A network that tells a verb's nouns from others', and counts that back off to it."""

import logging
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn

from selpref.errors import InputError
from selpref.io.weights import load_weights, save_weights
from selpref.lexicon.vectors.table import Vectors, unit_vectors
from selpref.models.counts import CountModel
from selpref.models.interface import read_counts
from selpref.models.settings import ContrastiveSettings

logger = logging.getLogger(__name__)

# A passive's subject is one more example of an object.
SLOTS = {"subject": 0, "object": 1, "passive_subject": 1}
REFERENCES = 4096  # nouns drawn from each slot's, against which scores are normalised


class Towers(nn.Module):
    """The product of the two encodings estimates log(P(n|v) / P(n)), up to a constant."""

    def __init__(self, dimensions: int, settings: ContrastiveSettings) -> None:
        super().__init__()
        hidden, self.width = settings.hidden, settings.width
        self.verbs = nn.Sequential(
            nn.Linear(dimensions, hidden), nn.GELU(), nn.Linear(hidden, 2 * self.width)
        )
        self.nouns = nn.Sequential(
            nn.Linear(dimensions, hidden), nn.GELU(), nn.Linear(hidden, self.width)
        )
        self.references = nn.Buffer(torch.zeros(2, REFERENCES, self.width))

    def encode_verbs(self, vectors: Tensor, slot: int) -> Tensor:
        return self.verbs(vectors * vectors.shape[1] ** 0.5).split(self.width, dim=1)[slot]

    def encode_nouns(self, vectors: Tensor) -> Tensor:
        return self.nouns(vectors * vectors.shape[1] ** 0.5)

    @torch.no_grad()
    def association(self, verbs: Tensor, nouns: Tensor, slot: int) -> tuple[Tensor, Tensor]:
        """Encodings whose product is the estimate, with its constant in their last place."""
        encoded = self.encode_verbs(verbs, slot)
        constants = (encoded @ self.references[slot].T).logsumexp(dim=1) - np.log(REFERENCES)
        ones = torch.ones(len(nouns), 1)
        return torch.cat([encoded, -constants[:, None]], 1), torch.cat(
            [self.encode_nouns(nouns), ones], 1
        )


def train_towers(
    counts: pd.DataFrame, vectors: Vectors, settings: ContrastiveSettings, seed: int
) -> Towers:
    """Each pair of a batch is to outscore its verb with the batch's other nouns."""
    (verbs, verb_words), (nouns, noun_words) = (
        pd.factorize(counts["verb"]),
        pd.factorize(counts["noun"]),
    )
    verb_table, noun_table = (
        torch.from_numpy(unit_vectors(vectors, words)) for words in (verb_words, noun_words)
    )
    usable = verb_table.any(dim=1).numpy()[verbs] & noun_table.any(dim=1).numpy()[nouns]
    random = np.random.default_rng(seed)
    draws = []
    for slot in (0, 1):
        weights = counts["count"].to_numpy() ** settings.damping * (
            usable & counts["relation"].map(SLOTS).eq(slot).to_numpy()
        )
        if not weights.any():
            raise InputError("the contrastive model needs subjects and objects with word vectors")
        size = settings.steps * settings.batch + REFERENCES
        draws.append(random.choice(len(weights), size, p=weights / weights.sum()))
    torch.manual_seed(seed)
    towers = Towers(verb_table.shape[1], settings)
    optimiser = torch.optim.AdamW(
        towers.parameters(), settings.learning_rate, weight_decay=0.05, fused=True
    )
    for step in range(settings.steps):
        optimiser.param_groups[0]["lr"] = settings.learning_rate * (1 - step / settings.steps)
        optimiser.zero_grad()
        for slot, drawn in enumerate(draws):
            batch = drawn[step * settings.batch :][: settings.batch]
            logits = (
                towers.encode_verbs(verb_table[verbs[batch]], slot)
                @ towers.encode_nouns(noun_table[nouns[batch]]).T
            )
            loss = nn.functional.cross_entropy(logits, torch.arange(len(batch)))
            loss.backward()
        optimiser.step()
        if step % 200 == 0:
            logger.info("step %d: loss %.3f", step, loss.item())
    with torch.no_grad():
        for slot, drawn in enumerate(draws):
            towers.references[slot] = towers.encode_nouns(noun_table[nouns[drawn[-REFERENCES:]]])
    return towers


@dataclass(frozen=True)
class ContrastiveModel:
    """P(n|v) = (c(v, n) + prior P(n) exp(association)) / (c(v) + prior).

    `fit` is its logarithm, less a share of log P(n), plus multiples of the words' cosine
    and of log c(v).
    """

    towers: Towers
    counts: CountModel
    vectors: Vectors
    settings: ContrastiveSettings
    plausibility = "fit"

    @classmethod
    def load(
        cls, weights: Path, counts: pd.DataFrame, vectors: Vectors, settings: ContrastiveSettings
    ) -> "ContrastiveModel":
        towers = Towers(vectors.matrix.shape[1], settings)
        towers.load_state_dict(
            {name: torch.tensor(array) for name, array in load_weights(weights).items()}
        )
        return cls(towers, CountModel.fit(counts), vectors, settings)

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
            if relation in SLOTS and relation in self.counts.relations:
                terms[rows] = np.column_stack(
                    [
                        *self._by_vectors(pairs.iloc[rows], SLOTS[relation]),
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
        table = self.counts.relations[relation]
        verbs, nouns = self.counts.verbs(pairs["verb"]), self.counts.nouns(pairs["noun"])
        return [
            table.count(verbs, nouns),
            table.verb_totals[verbs],
            (table.noun_totals[nouns] + 1) / table.total,
        ]


def train_contrastive(
    counts: Path, vectors: Path, weights: Path, settings: ContrastiveSettings, seed: int
) -> None:
    towers = train_towers(read_counts(counts, SLOTS), Vectors.load(vectors), settings, seed)
    save_weights(towers.state_dict(), weights)
