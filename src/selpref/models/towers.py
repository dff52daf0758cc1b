"""The contrastive model's two networks, which tell a verb's nouns from others'."""

import logging

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn
from torch.optim.lr_scheduler import LambdaLR

from selpref.errors import TooSmall
from selpref.lexicon.vectors.table import Vectors, unit_vectors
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
            raise TooSmall("the contrastive model needs subjects and objects with word vectors")
        size = settings.steps * settings.batch + REFERENCES
        draws.append(random.choice(len(weights), size, p=weights / weights.sum()))
    torch.manual_seed(seed)
    towers = Towers(verb_table.shape[1], settings)
    optimiser = torch.optim.AdamW(
        towers.parameters(), settings.learning_rate, weight_decay=0.05, fused=True
    )
    schedule = LambdaLR(optimiser, lambda step: 1 - step / settings.steps)
    for step in range(settings.steps):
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
        schedule.step()
        if step % 200 == 0:
            logger.info("step %d: loss %.3f", step, loss.item())
    with torch.no_grad():
        for slot, drawn in enumerate(draws):
            towers.references[slot] = towers.encode_nouns(noun_table[nouns[drawn[-REFERENCES:]]])
    return towers
