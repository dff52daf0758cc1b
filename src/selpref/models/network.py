"""P-LP: a pair's log probability as a network predicts it from the two words' vectors."""

import hashlib
import logging
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import torch

from selpref.config.section import Device
from selpref.core.tensors import choose_device
from selpref.errors import InputError
from selpref.io.fingerprints import code_fingerprint, fingerprint
from selpref.io.tables import read_table, write_table
from selpref.io.weights import load_weights, save_weights
from selpref.lexicon.lookup import MISSING
from selpref.lexicon.vectors.table import Vectors
from selpref.models.counts import CountModel, Numbering
from selpref.models.interface import read_counts
from selpref.models.perceptron import Perceptron
from selpref.models.settings import NetworkSettings
from selpref.models.training import Examples, train

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class PredictedModel:
    vectors: Vectors
    networks: dict[str, Perceptron]  # one a relation
    plausibility = "P-LP"

    @classmethod
    def load(cls, weights: list[Path], vectors: Vectors) -> "PredictedModel":
        stored = (item for path in weights for item in load_weights(path).items())
        return cls(
            vectors, {relation: Perceptron(torch.tensor(array)) for relation, array in stored}
        )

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


def vector_rows(pairs: pd.DataFrame, vectors: Vectors) -> np.ndarray:
    row_of = Numbering.of_classes(vectors.rows)
    return np.column_stack([row_of(pairs["verb"]), row_of(pairs["noun"])])


def make_examples(counts: pd.DataFrame, vectors: Vectors, device: torch.device) -> Examples:
    """One example for each pair type whose words have vectors, with LP as its target."""
    rows = vector_rows(counts, vectors)
    usable = (rows != MISSING).all(axis=1)
    targets = CountModel.fit(counts).score(counts)["LP"].to_numpy(np.float32)[usable]
    used, pairs = np.unique(rows[usable], return_inverse=True)
    arrays = vectors.matrix[used], pairs.reshape(-1, 2), targets
    return Examples(*(torch.from_numpy(array).to(device) for array in arrays))


def train_network(
    counts: Path,
    vectors: Path,
    weights: Path,
    losses: Path,
    relation: str,
    settings: NetworkSettings,
    device: Device,
    seed: int,
) -> None:
    pairs = read_counts(counts, [relation])
    examples = make_examples(pairs, Vectors.load(vectors), choose_device(device))
    if len(examples.pairs) < 2:
        raise InputError(f"{counts}: fewer than two {relation} pairs have vectors for both words")
    logger.info(
        "%d of %d pairs have vectors; on %s", len(examples.pairs), len(pairs), examples.pairs.device
    )
    # No declared output, since Snakemake deletes those when a job fails.
    data = [
        hashlib.sha256(tensor.cpu().numpy().data).hexdigest() for tensor in vars(examples).values()
    ]
    key = fingerprint(data, settings, seed, code_fingerprint(__name__))
    checkpoint = weights.with_name(f"checkpoint-{key}.safetensors")
    network, history = train(examples, settings, seed, checkpoint)
    save_weights({relation: network.weights.cpu()}, weights)
    history.insert(0, "relation", relation)
    write_table(history.round(4), losses)
    checkpoint.unlink()


def score_pairs(pairs: Path, vectors: Path, weights: list[Path], scores: Path) -> None:
    asked = read_table(pairs)
    write_table(
        asked.join(PredictedModel.load(weights, Vectors.load(vectors)).score(asked)), scores
    )
