"""scikit-learn's KMeans, which the paper used."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans

from selpref.lexicon.classes.partition import Partition, load_head, write_partition


def fit(
    matrix: NDArray[np.float32], k: int, restarts: int, iterations: int, seed: int
) -> Partition:
    model = KMeans(k, n_init=restarts, max_iter=iterations, random_state=seed).fit(matrix)
    return Partition(model.labels_, float(model.inertia_))


def cluster(
    vectors: Path,
    classes: Path,
    summary: Path,
    clustered: int,
    k: int,
    restarts: int,
    iterations: int,
    seed: int,
) -> None:
    head = load_head(vectors, clustered, k)
    partition = fit(head.matrix, k, restarts, iterations, seed)
    write_partition(head, partition, classes, summary, "scikit-learn KMeans", k)
