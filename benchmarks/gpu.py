"""Time what a GPU does in the `paper` study, at that size, on generated vectors and pairs.

python benchmarks/gpu.py
"""

import numpy as np
import pandas as pd
import torch
from timing import timed

from selpref.config.study import ROOT
from selpref.io.tables import write_table
from selpref.jobs.study import load_study
from selpref.lexicon.classes import kmeans
from selpref.models.training import Examples, train

PAPER = load_study({"study": "paper"})
DIMENSIONS, TOPICS = 300, 20_000
PAIR_TYPES = 22_000_000  # of subjects and objects together
EPOCHS = 10


def generate_vectors() -> np.ndarray:
    """Overlapping clouds of unequal size, so that k-means does not settle at once."""
    random, size = np.random.default_rng(0), PAPER.vectors.clustered
    topics = random.standard_normal((TOPICS, DIMENSIONS), np.float32)
    chosen = (TOPICS * random.random(size) ** 3).astype(int)
    return topics[chosen] + 2 * random.standard_normal((size, DIMENSIONS), np.float32)


def cluster(vectors: np.ndarray) -> tuple[str, float]:
    ks, restarts = PAPER.classes.k, PAPER.kmeans.restarts
    seconds, _ = timed(kmeans.sweep, vectors, ks, restarts, PAPER.kmeans.iterations, 0, "cuda")
    return f"{len(vectors):,} vectors, {len(ks)} values of k, {restarts} restarts", seconds


def network(vectors: np.ndarray) -> tuple[str, float]:
    words = torch.from_numpy(vectors).cuda()
    pairs = torch.randint(len(words), (PAIR_TYPES, 2), device="cuda")
    examples = Examples(words, pairs, words[pairs[:, 0], 0] * words[pairs[:, 1], 0])
    seconds, _ = timed(train, examples, PAPER.network.model_copy(update={"epochs": EPOCHS}), 0)
    return f"{PAIR_TYPES:,} pairs, {EPOCHS} epochs", seconds


if __name__ == "__main__":
    generated, rows = generate_vectors(), []
    for stage in (cluster, network):
        torch.cuda.reset_peak_memory_stats()
        size, seconds = stage(generated)
        gigabytes = torch.cuda.max_memory_allocated() / 1e9
        rows.append((stage.__name__, size, torch.cuda.get_device_name(), seconds, gigabytes))
    table = pd.DataFrame(rows, columns=["stage", "size", "card", "seconds", "card_gb"]).round(1)
    write_table(table, ROOT / "results/reference/tables/gpu_times.csv")
    print(table.to_string(index=False))
