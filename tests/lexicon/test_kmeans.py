import math

import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

from selpref.errors import InputError
from selpref.io.tables import join_tables, read_table
from selpref.lexicon.classes import kmeans, stock
from selpref.lexicon.classes.lloyd import refine
from selpref.lexicon.classes.points import as_points
from selpref.lexicon.classes.seeding import choose_seeds
from selpref.lexicon.settings import KMeansSettings
from selpref.lexicon.vectors.table import Vectors


def cloud(size, seed=0):
    return np.random.default_rng(seed).normal(3, 1, (size, 8)).astype(np.float32)


def plain_seeds(matrix, draws):
    squared = cdist(matrix, matrix, "sqeuclidean")
    seeds = [int(draws[0, 0] * len(matrix))]
    for step in draws[1:]:
        nearest = squared[seeds].min(0)
        drawn = np.searchsorted(nearest.cumsum(), step * nearest.sum())
        seeds.append(min(drawn, key=lambda point: np.minimum(nearest, squared[point]).sum()))
    return seeds


@given(seed=st.integers(0, 99), k=st.integers(2, 12))
def test_seeds_are_those_of_plain_greedy_kmeans_plus_plus(device, seed, k):
    matrix = cloud(200, seed)
    draws = np.random.default_rng(seed).random((k, 2, 2 + int(math.log(k))))
    seeds = choose_seeds(as_points(matrix, device), k, 2, seed)
    assert seeds.tolist() == [plain_seeds(matrix, draws[:, restart]) for restart in range(2)]


@pytest.mark.parametrize("iterations", [1, 3, 500])
@pytest.mark.parametrize(("size", "k"), [(500, 3), (2000, 100), (3000, 700)])
def test_from_the_same_seeds_lloyd_ends_where_scikit_learn_does(size, k, iterations, device):
    matrix = cloud(size)
    labels, inertia = refine(as_points(matrix, device), torch.arange(k).to(device), iterations)
    peer = KMeans(k, init=matrix[:k], max_iter=iterations).fit(matrix.astype(np.float64))
    assert labels.tolist() == peer.labels_.tolist()
    assert inertia == pytest.approx(peer.inertia_, rel=1e-5)


def test_a_sweep_is_as_good_as_scikit_learns_and_repeats(device):
    matrix = cloud(4000)
    first, second = (kmeans.sweep(matrix, [10, 80], 5, 500, 0, device.type) for _ in range(2))
    for k, found, again in zip([10, 80], first, second, strict=True):
        assert found.inertia < 1.005 * stock.fit(matrix, k, 5, 500, 0).inertia
        assert found.labels.tolist() == again.labels.tolist()


def test_an_empty_class_gets_the_farthest_point(device):
    matrix = np.array([[0], [1], [10], [11], [30]], np.float32)
    labels, inertia = refine(as_points(matrix, device), torch.tensor([0, 0, 2]).to(device), 500)
    assert labels.tolist() == [0, 0, 2, 2, 1]
    assert inertia == pytest.approx(1, abs=1e-3)


def test_fewer_distinct_vectors_than_classes_leave_classes_unused(device):
    matrix = np.array([[0, 0], [4, 4]] * 5, np.float32)
    ((labels, inertia),) = kmeans.sweep(matrix, [4], 2, 500, 0, device.type)
    assert inertia == 0
    assert not set(labels[::2]) & set(labels[1::2])


@pytest.fixture
def vectors(tmp_path):
    matrix = np.array([[0, 0], [10, 0], [0, 2], [10, 2], [99, 99]], np.float32)
    rows = pd.Series([0, 1, 0, 2, 3, 4], index=["cat", "nan", "Cat", "dog", "null", "rare"])
    Vectors(matrix, rows).save(tmp_path / "vectors.safetensors")
    return tmp_path / "vectors.safetensors"


def test_both_engines_write_the_classes_of_the_first_vectors(tmp_path, vectors, device):
    seeds, table = tmp_path / "seeds.parquet", tmp_path / "clusters.csv"
    own, peer = ((tmp_path / f"{name}.parquet", tmp_path / f"{name}.csv") for name in "ab")
    kmeans.write_seeds(vectors, seeds, clustered=4, k=3, restarts=2, seed=0, device=device.type)
    for outputs, engine, stored in [(own, "auto", seeds), (peer, "sklearn", None)]:
        settings = KMeansSettings(engine=engine, restarts=2, iterations=9)
        kmeans.cluster(vectors, *outputs, 4, 2, settings, seed=0, device=device.type, seeds=stored)
    for classes, _ in (own, peer):
        members = read_table(classes).groupby("class")["word"].agg(" ".join)
        assert set(members) == {"cat Cat dog", "nan null"}
    join_tables([own[1], peer[1]], table)
    assert table.read_text().splitlines() == [
        "method,algorithm,k,classes,words,inertia,mutual_information",
        "kmeans,selpref k-means,2,2,5,4.0,",
        "kmeans,scikit-learn KMeans,2,2,5,4.0,",
    ]


def test_more_classes_than_vectors_are_refused(tmp_path, vectors):
    with pytest.raises(InputError, match="6 classes of 5 vectors"):
        kmeans.write_seeds(vectors, tmp_path / "seeds.parquet", 100, 6, 1, 0, "cpu")
