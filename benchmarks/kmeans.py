"""The k-means sweep against scikit-learn and faiss, on the threads that the caller has set."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from time import perf_counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from selpref.clustering import kmeans, stock
from selpref.config.schema import Device
from selpref.tensors import choose_device

ITERATIONS = 500
Matrix = NDArray[np.float32]


def measure(
    matrix: Matrix, ks: Sequence[int], restarts: int, device: Device
) -> list[dict[str, Any]]:
    def ours(matrix: Matrix, ks: Sequence[int], restarts: int) -> list[float]:
        return [
            found.inertia for found in kmeans.sweep(matrix, ks, restarts, ITERATIONS, 0, device)
        ]

    def timed(sweep: Callable[..., list[float]]) -> tuple[float, NDArray[np.float64]]:
        sweep(matrix[:200], [4], 1)
        start = perf_counter()
        inertias = sweep(matrix, ks, restarts)
        return perf_counter() - start, np.array(inertias)

    peers = {"scikit-learn": _scikit_learn} | ({"faiss": _faiss} if find_spec("faiss") else {})
    seconds, inertias = timed(ours)
    rows = []
    for peer, sweep in peers.items():
        peer_seconds, peer_inertias = timed(sweep)
        rows.append(
            {
                "stage": "kmeans",
                "peer": peer,
                "device": "cpu" if choose_device(device).type == "cpu" else "gpu",
                "speedup": peer_seconds / seconds,
                "seconds": seconds,
                "peer_seconds": peer_seconds,
                "quality_measure": "inertia over the peer's, at the worst k",
                "quality": float((inertias / peer_inertias).max()),
                "size": f"{len(matrix)} x {matrix.shape[1]}, k = {list(ks)}, {restarts} restarts",
            }
        )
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
