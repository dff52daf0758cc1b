"""Vectors in a form that makes squared distance a single matrix product."""

from collections.abc import Iterator

import numpy as np
import torch
from numpy.typing import NDArray


def as_points(matrix: NDArray[np.float32], device: torch.device) -> torch.Tensor:
    """Rows (x, |x|², 1). They are centred first, which keeps distances and lessens rounding."""
    centred = torch.from_numpy(matrix - matrix.mean(0, dtype=np.float64).astype(np.float32))
    squares = centred.square().sum(1, keepdim=True)
    return torch.cat([centred, squares, torch.ones_like(squares)], 1).to(device)


def coordinates(points: torch.Tensor) -> torch.Tensor:
    return points[:, :-2]


def as_weights(centres: torch.Tensor) -> torch.Tensor:
    """Rows (-2c, 1, |c|²), whose product with a point is |x - c|²."""
    squares = centres.square().sum(1, keepdim=True)
    return torch.cat([-2 * centres, torch.ones_like(squares), squares], 1)


def blocks(points: torch.Tensor, centres: int) -> Iterator[slice]:
    """Runs of points whose distances to so many centres stay in a CPU's cache, or fill a GPU."""
    size = max((2**20 if points.is_cpu else 2**28) // centres, 1024)
    return (slice(start, start + size) for start in range(0, len(points), size))
