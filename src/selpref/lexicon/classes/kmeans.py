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
from selpref.lexicon.classes.partition import Partition, load_head, word_classes
from selpref.lexicon.classes.points import as_points
from selpref.lexicon.classes.seeding import choose_seeds
from selpref.lexicon.classes.stored import write_classes
from selpref.lexicon.settings import KMeansSettings
lazy from selpref.lexicon.classes import stock

logger = logging.getLogger(__name__)

ALGORITHMS = {"auto": "selpref k-means", "sklearn": "scikit-learn KMeans"}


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
    """A partition for each k. The seeds of the largest begin with those of every smaller one."""
    points = as_points(matrix, choose_device(device))
    seeds = choose_seeds(points, max(ks), restarts, seed)
    return [best_restart(points, seeds[:, :k], iterations) for k in ks]


def write_seeds(
    vectors: Path, seeds: Path, clustered: int, k: int, restarts: int, seed: int, device: Device
) -> None:
    points = as_points(load_head(vectors, clustered, k).matrix, choose_device(device))
    chosen = choose_seeds(points, k, restarts, seed).cpu().numpy()
    write_table(pd.DataFrame(chosen.T).add_prefix("restart_"), seeds)


def partitions(
    matrix: NDArray[np.float32],
    ks: Sequence[int],
    settings: KMeansSettings,
    seed: int,
    device: Device,
    seeds: Path | None = None,
) -> list[Partition]:
    """A partition for each k, by the engine that the settings name, from any stored `seeds`."""
    effort = settings.restarts, settings.iterations
    if settings.engine == "sklearn":
        return [stock.fit(matrix, k, *effort, seed) for k in ks]
    if seeds is None:
        return sweep(matrix, ks, *effort, seed, device)
    points = as_points(matrix, choose_device(device))
    chosen = torch.tensor(read_table(seeds).to_numpy().T, device=points.device)
    return [best_restart(points, chosen[:, :k], settings.iterations) for k in ks]


def cluster(
    vectors: Path,
    classes: Path,
    summary: Path,
    clustered: int,
    k: int,
    settings: KMeansSettings,
    seed: int,
    device: Device,
    seeds: Path | None = None,
) -> None:
    head = load_head(vectors, clustered, k)
    (partition,) = partitions(head.matrix, [k], settings, seed, device, seeds)
    labels, algorithm = word_classes(head, partition), ALGORITHMS[settings.engine]
    write_classes(
        labels,
        classes,
        summary,
        method="kmeans",
        algorithm=algorithm,
        k=k,
        inertia=partition.inertia,
    )
