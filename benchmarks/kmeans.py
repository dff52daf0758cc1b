"""The k-means sweep against scikit-learn and faiss, on the threads that the caller has set."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec

import numpy as np
from numpy.typing import NDArray
from timing import Row, timed

from selpref.config.section import Device
from selpref.lexicon.classes import kmeans, stock

ITERATIONS = 500
Matrix = NDArray[np.float32]


def measure(matrix: Matrix, ks: Sequence[int], restarts: int, device: Device) -> list[Row]:
    def ours(matrix: Matrix, ks: Sequence[int], restarts: int) -> list[float]:
        return [run.inertia for run in kmeans.sweep(matrix, ks, restarts, ITERATIONS, 0, device)]

    def run(sweep: Callable[..., list[float]]) -> tuple[float, list[float]]:
        sweep(matrix[:200], [4], 1)
        return timed(sweep, matrix, ks, restarts)

    peers = {"scikit-learn": _scikit_learn} | ({"faiss": _faiss} if find_spec("faiss") else {})
    size = f"{len(matrix):,} x {matrix.shape[1]}, k = {min(ks)} to {max(ks)}, {restarts} restarts"
    seconds, inertias = run(ours)
    rows = []
    for peer, sweep in peers.items():
        peer_seconds, peer_inertias = run(sweep)
        quality = (
            "inertia over the peer's, at the worst k",
            np.divide(inertias, peer_inertias).max(),
        )
        kind = "cpu" if device == "cpu" else "gpu"
        rows.append(Row("kmeans", peer, kind, seconds, peer_seconds, *quality, size))
    return rows


def _scikit_learn(matrix: Matrix, ks: Sequence[int], restarts: int) -> list[float]:
    return [stock.fit(matrix, k, restarts, ITERATIONS, 0).inertia for k in ks]


def _faiss(matrix: Matrix, ks: Sequence[int], restarts: int) -> list[float]:
    """With its own random start and 25 iterations, but on all points."""
    import faiss

    inertias = []
    for k in ks:
        limits = {"min_points_per_centroid": 1, "max_points_per_centroid": len(matrix)}
        model = faiss.Kmeans(matrix.shape[1], k, nredo=restarts, **limits)
        model.train(matrix)
        inertias.append(float(model.assign(matrix)[0].sum(dtype=np.float64)))
    return inertias
