"""The input and the result that both k-means engines share."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from selpref.errors import InputError
from selpref.lexicon.vectors.table import Vectors


class Partition(NamedTuple):
    labels: NDArray[np.integer]  # each vector's class
    inertia: float  # the sum of squared distances from the classes' centres


def load_head(vectors: Path, clustered: int, k: int) -> Vectors:
    head = Vectors.load(vectors).head(clustered)
    if k > len(head.matrix):
        raise InputError(
            f"classes.k: cannot make {k} classes of {len(head.matrix)} vectors; "
            "see vectors.input and vectors.clustered"
        )
    return head


def word_classes(head: Vectors, partition: Partition) -> pd.Series:
    return pd.Series(partition.labels[head.rows.to_numpy()], index=head.rows.index)
