"""k-means on word vectors (Haagsma & Bjerva 2016), on a CPU or a GPU."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray

from selpref.config.section import Device
from selpref.core.tensors import choose_device
from selpref.io.tables import read_table, write_table
from selpref.lexicon.classes.lloyd import refine
from selpref.lexicon.classes.partition import Partition, load_head, write_partition
from selpref.lexicon.classes.points import as_points
from selpref.lexicon.classes.seeding import choose_seeds

logger = logging.getLogger(__name__)


def best_restart(points: torch.Tensor, seeds: torch.Tensor, iterations: int) -> Partition:
    """The partition of least inertia that a row of `seeds` leads to."""
    found = []
    for restart in seeds:
        labels, inertia = refine(points, restart, iterations)
        logger.info("k = %d on %s: inertia %.7g", len(restart), points.device, inertia)
        found.append(Partition(labels.cpu().numpy(), inertia))
    return min(found, key=lambda partition: partition.inertia)


def sweep(
    matrix: NDArray[np.float32],
    ks: Sequence[int],
    restarts: int,
    iterations: int,
    seed: int,
    device: Device,
) -> list[Partition]:
    """A partition for each k: the work of `write_seeds` and `cluster`, without their files."""
    points = as_points(matrix, choose_device(device))
    seeds = choose_seeds(points, max(ks), restarts, seed)
    return [best_restart(points, seeds[:, :k], iterations) for k in ks]


def write_seeds(
    vectors: Path, seeds: Path, clustered: int, k: int, restarts: int, seed: int, device: Device
) -> None:
    points = as_points(load_head(vectors, clustered, k).matrix, choose_device(device))
    chosen = choose_seeds(points, k, restarts, seed).cpu().numpy()
    write_table(pd.DataFrame(chosen.T).add_prefix("restart_"), seeds)


def cluster(
    vectors: Path,
    seeds: Path,
    classes: Path,
    summary: Path,
    clustered: int,
    k: int,
    iterations: int,
    device: Device,
) -> None:
    head = load_head(vectors, clustered, k)
    points = as_points(head.matrix, choose_device(device))
    chosen = torch.tensor(read_table(seeds).to_numpy()[:k].T, device=points.device)
    partition = best_restart(points, chosen, iterations)
    write_partition(head, partition, classes, summary, "selpref k-means", k)
