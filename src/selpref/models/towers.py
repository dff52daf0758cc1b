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
CORE = {"subject": 0, "object": 1, "passive_subject": 1}
FURTHER = 24  # relations, the most frequent of the rest
REFERENCES = 4096  # nouns drawn from each slot's, against which scores are normalised


class Towers(nn.Module):
    """The product of the two encodings estimates log(P(n|v) / P(n)), up to a constant."""

    def __init__(self, dimensions: int, slots: int, settings: ContrastiveSettings) -> None:
        super().__init__()
        hidden, self.width = settings.hidden, settings.width
        self.verbs = nn.Sequential(
            nn.Linear(dimensions, hidden), nn.GELU(), nn.Linear(hidden, slots * self.width)
        )
        self.nouns = nn.Sequential(
            nn.Linear(dimensions, hidden), nn.GELU(), nn.Linear(hidden, self.width)
        )
        self.references = nn.Buffer(torch.zeros(slots, REFERENCES, self.width))

    def encode_verbs(self, vectors: Tensor, slot: int) -> Tensor:
        weight, bias = (own.split(self.width)[slot] for own in self.verbs[2].parameters())
        hidden = self.verbs[:2](vectors * vectors.shape[1] ** 0.5)
        return nn.functional.linear(hidden, weight, bias)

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
) -> tuple[Towers, dict[str, int]]:
    """With the slot of each relation that they have learnt.

    Each pair of a batch is to outscore its verb with the batch's other nouns. A step has a batch
    of subjects, one of objects, and one of a further relation.
    """
    (verbs, verb_words), (nouns, noun_words) = (
        pd.factorize(counts["verb"]),
        pd.factorize(counts["noun"]),
    )
    verb_table, noun_table = (
        torch.from_numpy(unit_vectors(vectors, words)) for words in (verb_words, noun_words)
    )
    usable = verb_table.any(dim=1).numpy()[verbs] & noun_table.any(dim=1).numpy()[nouns]
    weights = pd.Series(counts["count"].to_numpy() ** settings.damping * usable)
    masses = weights.groupby(counts["relation"].to_numpy()).sum().loc[lambda own: own > 0]
    if {0, 1} - {CORE.get(relation) for relation in masses.index}:
        raise TooSmall("the contrastive model needs subjects and objects with word vectors")
    further = masses.drop(list(CORE), errors="ignore").nlargest(FURTHER)
    slots = CORE | {relation: slot for slot, relation in enumerate(further.index, 2)}
    slot_of = counts["relation"].map(slots).to_numpy(float)
    random = np.random.default_rng(seed)
    schedule = np.tile([0, 1], (settings.steps, 1))
    if len(further):
        shares = np.sqrt(further.to_numpy())
        turns = 2 + random.choice(len(shares), settings.steps, p=shares / shares.sum())
        schedule = np.column_stack([schedule, turns])
    batches, references = [], []
    for slot in range(2 + len(further)):
        own = weights[slot_of == slot]
        size = (schedule == slot).sum() * settings.batch + REFERENCES
        drawn = random.choice(own.index, size, p=own / own.sum())
        references.append(drawn[:REFERENCES])
        batches.append(iter(drawn[REFERENCES:].reshape(-1, settings.batch)))
    torch.manual_seed(seed)
    towers = Towers(verb_table.shape[1], len(batches), settings)
    optimiser = torch.optim.AdamW(
        towers.parameters(), settings.learning_rate, weight_decay=0.05, fused=True
    )
    rates = LambdaLR(optimiser, lambda step: 1 - step / settings.steps)
    for step in range(settings.steps):
        optimiser.zero_grad()
        for slot in schedule[step]:
            batch = next(batches[slot])
            logits = (
                towers.encode_verbs(verb_table[verbs[batch]], slot)
                @ towers.encode_nouns(noun_table[nouns[batch]]).T
            )
            loss = nn.functional.cross_entropy(logits, torch.arange(len(batch)))
            loss.backward()
        optimiser.step()
        rates.step()
        if step % 200 == 0:
            logger.info("step %d: loss %.3f", step, loss.item())
    with torch.no_grad():
        for slot, drawn in enumerate(references):
            towers.references[slot] = towers.encode_nouns(noun_table[nouns[drawn]])
    return towers, slots
