"""P-LP: a pair's log probability as a network predicts it from the two words' vectors."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import torch

from selpref.core.relations import RELATIONS
from selpref.core.tensors import choose_device
from selpref.errors import TooSmall
from selpref.io.fingerprints import code_fingerprint, fingerprint
from selpref.io.tables import write_table
from selpref.io.weights import load_weights, save_weights
from selpref.lexicon.lookup import MISSING
from selpref.lexicon.vectors.table import Vectors
from selpref.models.counts import CountModel, Numbering
from selpref.models.interface import Evidence, Model
from selpref.models.perceptron import Perceptron
from selpref.models.settings import NetworkSettings
from selpref.models.training import Examples, train

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class NetworkModel(Model):
    vectors: Vectors
    networks: dict[str, Perceptron]  # one a relation
    losses: pd.DataFrame | None = None  # in each epoch of training
    Settings = NetworkSettings
    plausibility = "P-LP"

    @classmethod
    def fit(cls, evidence: Evidence, settings: NetworkSettings) -> Self:
        """A rerun resumes after the last finished epoch."""
        counts = replace(evidence, relations=RELATIONS).counts
        networks, losses = {}, []
        for relation in RELATIONS:
            pairs = counts[counts["relation"] == relation]
            networks[relation], history = _train(relation, pairs, evidence, settings)
            losses.append(history)
        return cls(evidence.vectors, networks, pd.concat(losses))

    def save(self, folder: Path) -> None:
        weights = {relation: network.weights for relation, network in self.networks.items()}
        save_weights(weights, folder / "network.safetensors")
        if self.losses is not None:
            write_table(self.losses.round(4), folder / "losses.csv")

    @classmethod
    def load(cls, folder: Path, evidence: Evidence, settings: NetworkSettings) -> Self:
        networks = {
            relation: Perceptron(torch.tensor(weights))
            for path in folder.glob("network*.safetensors")
            for relation, weights in load_weights(path).items()
        }
        return cls(evidence.vectors, networks)

    @property
    def relations(self) -> list[str]:
        return list(self.networks)

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        rows = vector_rows(pairs, self.vectors)
        scores = np.full(len(pairs), np.nan)
        for relation, network in self.networks.items():
            asked = np.flatnonzero((pairs["relation"] == relation) & (rows != MISSING).all(axis=1))
            for start in range(0, len(asked), 4096):
                block = asked[start : start + 4096]
                inputs = torch.from_numpy(self.vectors.matrix[rows[block]]).flatten(1)
                scores[block] = network.predict(inputs).numpy()
        return pd.DataFrame({"P-LP": scores}, pairs.index)


def _train(
    relation: str, pairs: pd.DataFrame, evidence: Evidence, settings: NetworkSettings
) -> tuple[Perceptron, pd.DataFrame]:
    device = choose_device(evidence.device)
    examples = make_examples(pairs, evidence.vectors, device)
    if (size := len(examples.pairs)) < 2:
        raise TooSmall(f"fewer than two {relation} pairs have vectors for both words")
    logger.info("%d of %d %s pairs have vectors; on %s", size, len(pairs), relation, device)
    key = fingerprint(examples.checksums(), settings, evidence.seed, code_fingerprint(__name__))
    checkpoint = evidence.checkpoints and evidence.checkpoints / f"{key}.safetensors"
    network, history = train(examples, settings, evidence.seed, checkpoint)
    history.insert(0, "relation", relation)
    return Perceptron(network.weights.cpu()), history


def vector_rows(pairs: pd.DataFrame, vectors: Vectors) -> np.ndarray:
    row_of = Numbering.of_classes(vectors.rows)
    return np.column_stack([row_of(pairs["verb"]), row_of(pairs["noun"])])


def make_examples(counts: pd.DataFrame, vectors: Vectors, device: torch.device) -> Examples:
    """One example for each pair type whose words have vectors, with LP as its target."""
    rows = vector_rows(counts, vectors)
    usable = (rows != MISSING).all(axis=1)
    targets = CountModel.of_counts(counts).score(counts)["LP"].to_numpy(np.float32)[usable]
    used, pairs = np.unique(rows[usable], return_inverse=True)
    arrays = vectors.matrix[used], pairs.reshape(-1, 2), targets
    return Examples(*(torch.from_numpy(array).to(device) for array in arrays))
