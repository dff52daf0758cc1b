from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from selpref.errors import InputError
from selpref.studies.metaphor.classifier import assign_folds, cross_validate, predict
from selpref.studies.metaphor.datasets import split_items
from selpref.studies.metaphor.systems import HEADLINE, System

BROWN = System("brown", 80, "All", "balanced")


@given(st.integers(0, 999), st.booleans(), st.sampled_from([0.01, 1.0]))
def test_agrees_with_plain_scikit_learn(seed, balanced, c):
    random = np.random.default_rng(seed)
    features = random.normal(size=(40, 3))[random.integers(40, size=200)] * [0.01, 1, 10]
    labels = features[:, 1] + random.normal(size=200) > 0.7
    folds = np.arange(200) % 3
    weights = "balanced" if balanced else None
    plain = LogisticRegression(alpha=1 / c, class_weight=weights, tol=1e-10, max_iter=10_000)
    expected = cross_val_predict(plain, features, labels, cv=PredefinedSplit(folds))
    assert cross_validate(features, labels, folds, c, balanced).tolist() == expected.tolist()


@pytest.mark.parametrize(
    ("labels", "expected"), [([], []), ([True], [False]), ([True, True], [True, True])]
)
def test_too_little_to_learn_from(labels, expected):
    size = len(labels)
    predicted = cross_validate(np.ones((size, 1)), np.array(labels, bool), np.arange(size), 1, True)
    assert predicted.tolist() == expected


def test_missing_items_are_literal_and_teach_nothing(datasets):
    dataset = datasets[2]
    folds, missing = assign_folds(dataset, 5, 0), (dataset.items["verb"] == "rare").to_numpy()
    flipped = replace(dataset, items=dataset.items.assign(metaphor=dataset.labels ^ missing))
    for data in (dataset, flipped):
        assert (predict(data, BROWN, folds, 1) == dataset.labels & ~missing).all()


def test_features_come_from_the_items_own_pairs(datasets, scores):
    assert [dataset.features(HEADLINE).shape[1] for dataset in datasets] == [4, 4, 8]
    both, table = datasets[2], scores["none"].set_index(["relation", "verb", "noun"])
    item = both.items.iloc[7]
    expected = {table["SA"][each, item["verb"], item[each]] for each in ("subject", "object")}
    assert set(both.features(replace(HEADLINE, features="SA"))[7]) == expected


def test_unseen_pairs_can_be_missing(datasets):
    dataset = datasets[0]
    strict = dataset.unseen_as_missing()
    assert dataset.covered(HEADLINE).all()
    assert (strict.covered(HEADLINE) == (dataset.items["subject"] != "odd0")).all()
    assert strict.covered(System("predicted", None, "P-LP", "none")).all()


def test_folds_are_stratified_or_keep_texts_whole(datasets):
    dataset = datasets[0]
    assert np.ptp(np.bincount(assign_folds(dataset, 10, 0)[dataset.labels])) <= 1
    assert (assign_folds(dataset, 10, 0) != assign_folds(dataset, 10, 1)).any()
    by_text = dataset.items.assign(fold=assign_folds(dataset, 20, 0, by_text=True))
    assert (by_text.groupby("text")["fold"].nunique() == 1).all()


@pytest.mark.parametrize("size", [0, 1, 30])
def test_a_small_data_set_is_refused(items, scores, size):
    small = split_items(items.head(size), scores)[1]
    with pytest.raises(InputError, match=r"the object data set has \d metaphors.*metaphor.folds"):
        assign_folds(small, 10, 0)
