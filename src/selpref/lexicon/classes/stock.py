"""scikit-learn's KMeans, which the paper used."""

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans

from selpref.lexicon.classes.partition import Partition


def fit(
    matrix: NDArray[np.float32], k: int, restarts: int, iterations: int, seed: int
) -> Partition:
    model = KMeans(k, n_init=restarts, max_iter=iterations, random_state=seed).fit(matrix)
    return Partition(model.labels_, float(model.inertia_))
