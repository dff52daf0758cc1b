from collections import Counter
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import xlogy
from sklearn.metrics import mutual_info_score

from selpref.errors import InputError
from selpref.io.tables import read_table, write_table
from selpref.lexicon.classes import brown
from selpref.lexicon.classes.exchange import growth

texts = st.lists(st.sampled_from("abcdefgh"), min_size=10, max_size=80).map(
    lambda words: [*words, *"abcdefgh"]
)


def bigrams_of(words):
    rows = [(*pair, count) for pair, count in Counter(pairwise(words)).items()]
    return pd.DataFrame(rows, columns=["left", "right", "count"])


def plain_information(words, classes):
    """In nats."""
    labels = [classes.get(word, -1) for word in words]
    return mutual_info_score(labels[:-1], labels[1:])


def test_two_alternating_classes_tell_one_bit():
    classes = pd.Series({"a": 7, "b": 7, "x": 3, "y": 3})
    assert brown.mutual_information(bigrams_of("axbyaybxa"), classes) == pytest.approx(1)


@given(texts, st.dictionaries(st.sampled_from("abcdefz"), st.integers(0, 3), min_size=1))
def test_mutual_information_is_scikit_learns(words, classes):
    found = brown.mutual_information(bigrams_of(words), pd.Series(classes))
    assert found * np.log(2) == pytest.approx(plain_information(words, classes), abs=1e-9)


def test_growth_keeps_its_stated_error():
    counts = [0, *np.unique(np.geomspace(1, 10**9, 150).astype(int))]
    for count in counts:
        for added in counts:
            exact = xlogy(count + added, count + added) - xlogy(count, count) - added
            assert abs(growth(count, added) - exact) <= 0.013 * added


@given(texts, st.integers(2, 6), st.sampled_from([1, 2**31]))
def test_at_the_end_no_single_move_gains(words, k, scale):
    bigrams = bigrams_of(words)
    vocabulary = brown.frequent_words(bigrams, 6)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(brown, "LEAST_GAIN", 1e-9)
        labels = brown.induce(brown.count_matrix(bigrams, vocabulary) * scale, k, 50)
    classes = dict(zip(vocabulary, labels, strict=True))
    assert set(labels) == set(range(k))
    moves = [classes | {word: label} for word in vocabulary for label in range(k)]
    best = max(plain_information(words, moved) for moved in moves)
    assert best < plain_information(words, classes) + 0.003


def test_planted_classes_are_recovered(tmp_path):
    planted = [["the", "a"], ["cat", "dog", "nan", "null"], ["eats", "sees", "has"], ["."]]
    random = np.random.default_rng(0)
    words = [str(random.choice(group)) for _ in range(500) for group in planted]
    bigrams, classes, summary = (tmp_path / name for name in ("b.parquet", "c.parquet", "s.csv"))
    write_table(bigrams_of([*words, "rare"]), bigrams)
    brown.cluster(bigrams, classes, summary, k=4, words=10, passes=20)
    table = read_table(classes)
    assert table["word"][0] == "."
    assert sorted(table.groupby("class")["word"].agg(sorted)) == sorted(map(sorted, planted))
    assert read_table(summary)["mutual_information"][0] == pytest.approx(2)


def test_more_classes_than_words_are_refused():
    counts = brown.count_matrix(bigrams_of("abab"), pd.Index(["a", "b"]))
    with pytest.raises(InputError, match="3 Brown classes of 2 words"):
        brown.induce(counts, 3, 1)
