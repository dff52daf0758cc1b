"""Greedy k-means++ (Arthur & Vassilvitskii 2007), all restarts at once."""

import math

import numpy as np
import torch

from selpref.core.tensors import linear
from selpref.lexicon.classes.points import as_weights, blocks, coordinates


def choose_seeds(points: torch.Tensor, k: int, restarts: int, seed: int) -> torch.Tensor:
    """The numbers of k points for each restart. The first j of them are seeds for j classes.

    Each step draws 2 + ln k points by squared distance from the seeds so far, as scikit-learn
    does, and keeps the one that leaves the least inertia. One pass serves every restart.
    """
    size, device = len(points), points.device
    trials = 2 + int(math.log(k))
    draws = torch.from_numpy(np.random.default_rng(seed).random((k, restarts, trials))).to(device)
    every_restart = torch.arange(restarts, device=device)
    seeds = torch.empty((restarts, k), dtype=torch.int64, device=device)

    seeds[:, 0] = (draws[0, :, 0] * size).long()
    nearest = linear(as_weights(coordinates(points[seeds[:, 0]])), points)
    nearest_if_kept = points.new_empty((restarts, trials, size))
    for step in range(1, k):
        cumulative = nearest.clamp_(min=0).cumsum(1, dtype=torch.float64)
        drawn = torch.searchsorted(cumulative, draws[step] * cumulative[:, -1:])
        weights = as_weights(coordinates(points[drawn.flatten()]))
        inertia = cumulative.new_zeros((restarts, trials))
        for block in blocks(points, len(weights)):
            distances = linear(weights, points[block]).view(restarts, trials, -1)
            kept = nearest_if_kept[:, :, block]
            inertia += torch.minimum(distances, nearest[:, None, block], out=kept).sum(2)
        best = inertia.argmin(1)
        seeds[:, step] = drawn[every_restart, best]
        nearest = nearest_if_kept.flatten(0, 1).index_select(0, every_restart * trials + best)
    return seeds
