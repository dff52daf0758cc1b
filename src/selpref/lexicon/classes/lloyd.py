"""Lloyd's algorithm, without the distances that cannot have changed."""

import torch

from selpref.core.tensors import linear
from selpref.lexicon.classes.points import as_weights, blocks, coordinates

TOLERANCE = 1e-4  # scikit-learn's: the centres' squared shift, over the mean variance
WORTH_SKIPPING = 64  # Fewer resting centres save less than it costs to gather points for them.


def refine(
    points: torch.Tensor, seeds: torch.Tensor, iterations: int
) -> tuple[torch.Tensor, float]:
    """Each point's class and the inertia, starting from the points numbered in `seeds`."""
    centres = coordinates(points[seeds])
    least_shift = TOLERANCE * points[:, -2].mean() / centres.shape[1]
    labels = seeds.new_zeros(len(points))
    distances = points.new_full((len(points),), torch.inf)
    _compare(points, centres, torch.ones_like(seeds, dtype=torch.bool), labels, distances)
    sums = centres.new_zeros((len(seeds), points.shape[1]), dtype=torch.float64)
    for block in blocks(points, points.shape[1]):
        sums.index_add_(0, labels[block], points[block].double())
    summed = labels.clone()
    moved = torch.ones_like(seeds, dtype=torch.bool)

    for _ in range(iterations):
        _fill_empty_classes(labels, distances, len(seeds))
        changed = (labels != summed).nonzero()[:, 0]
        for some in changed.split(2**12 if points.is_cpu else 2**20):
            movers = points.index_select(0, some).double()
            sums.index_add_(0, labels[some], movers).index_add_(0, summed[some], movers.neg_())
        moved[labels[changed]] = moved[summed[changed]] = True
        summed.copy_(labels)
        # A point's last entry is 1, so a sum's is the size of the class.
        moved &= sums[:, -1] > 0
        totals = sums[moved]
        means = (coordinates(totals) / totals[:, -1:]).float()
        shift = (means - centres[moved]).square().sum()
        centres[moved] = means
        _reassign(points, centres, moved, labels, distances)
        if shift <= least_shift:
            break
        moved.fill_(False)
    return labels, float(distances.clamp(min=0).sum(dtype=torch.float64))


def _fill_empty_classes(labels: torch.Tensor, distances: torch.Tensor, k: int) -> None:
    """Give each empty class one of the points that lie farthest from their centres."""
    empty = (labels.bincount(minlength=k) == 0).nonzero()[:, 0]
    if len(empty):
        labels[distances.topk(len(empty)).indices] = empty


def _reassign(
    points: torch.Tensor,
    centres: torch.Tensor,
    moved: torch.Tensor,
    labels: torch.Tensor,
    distances: torch.Tensor,
) -> None:
    """Find each point's nearest centre again, after the `moved` ones have moved."""
    if not moved.any():
        return
    if (~moved).sum() < WORTH_SKIPPING:
        _compare(points, centres, torch.ones_like(moved), labels, distances)
        return
    before = distances.clone()
    _compare(points, centres, moved, labels, distances)
    # No resting centre is nearer than `before`, so only a point that lost ground may want one.
    for some in (distances > before).nonzero()[:, 0].split(2**13 if points.is_cpu else 2**20):
        their_labels, their_distances = labels[some], distances[some]
        _compare(points.index_select(0, some), centres, ~moved, their_labels, their_distances)
        labels[some], distances[some] = their_labels, their_distances


def _compare(
    points: torch.Tensor,
    centres: torch.Tensor,
    chosen: torch.Tensor,
    labels: torch.Tensor,
    distances: torch.Tensor,
) -> None:
    """Update `labels` and `distances` in place, by the distances to the `chosen` centres."""
    classes = chosen.nonzero()[:, 0]
    weights = as_weights(centres[classes])
    own_is_chosen = chosen[labels]
    own_column = (chosen.cumsum(0) - 1).clamp(min=0)[labels, None]
    for block in blocks(points, len(classes)):
        table = linear(points[block], weights)
        own = table.gather(1, own_column[block])[:, 0].where(own_is_chosen[block], distances[block])
        least = table.amin(1)
        # On a CPU argmin is many times slower than amin, so it sees only the points that leave.
        leaving = (least < own).nonzero()[:, 0]
        labels[block][leaving] = classes[table.index_select(0, leaving).argmin(1)]
        distances[block] = torch.minimum(least, own)
