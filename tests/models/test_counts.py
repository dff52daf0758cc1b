from math import log

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import entropy

from selpref.core.columns import PAIR
from selpref.lexicon.lookup import MISSING, look_up
from selpref.models.counts import CountModel

# Among objects, P(bread) = 3/8, P(soup) = 2/8 and P(water) = 3/8.
COUNTS = pd.DataFrame(
    [
        ("object", "eat", "bread", 3),
        ("object", "eat", "soup", 1),
        ("object", "drink", "soup", 1),
        ("object", "drink", "water", 3),
        ("subject", "flow", "water", 5),
    ],
    columns=[*PAIR, "count"],
)
STRENGTH = 3 / 4 * log(2) + 1 / 4 * log(1)
NOTHING = [np.nan] * 5


def scores(model, *pair):
    return (
        model.score(pd.DataFrame([pair], columns=PAIR))
        .iloc[0][["CP", "LP", "SPS", "SA", "seen"]]
        .tolist()
    )


@pytest.mark.parametrize(
    ("pair", "cp_lp_sps_sa_seen"),
    [
        (("object", "eat", "bread"), [3 / 4, log(3 / 4), STRENGTH, 1, 1]),
        (("object", "eat", "soup"), [1 / 4, log(1 / 4), STRENGTH, 0, 1]),
        (("object", "eat", "water"), [0, log(0.5 / 4), STRENGTH, 0, 0]),
        (("object", "eat", "unheard-of"), [0, log(0.5 / 4), STRENGTH, 0, 0]),
        (("subject", "flow", "water"), [1, 0, 0, 0, 1]),
        (("object", "flow", "water"), NOTHING),
        (("object", "unheard-of", "water"), NOTHING),
        (("dative", "eat", "bread"), NOTHING),
    ],
)
def test_measures_worked_by_hand(pair, cp_lp_sps_sa_seen):
    assert scores(CountModel.of_counts(COUNTS), *pair) == pytest.approx(
        cp_lp_sps_sa_seen, nan_ok=True
    )


def test_pmi_and_log_dice_worked_by_hand():
    pairs = pd.DataFrame({"relation": "object", "verb": "eat", "noun": ["bread", "water", "new"]})
    found = CountModel.of_counts(COUNTS).score(pairs)
    assert found["PMI"].tolist() == pytest.approx([log(2), log(1 / 3), np.nan], nan_ok=True)
    expected = [14 + log(6 / 7, 2), 14 + log(1 / 7, 2), np.nan]
    assert found["logDice"].tolist() == pytest.approx(expected, nan_ok=True)


def test_classes_stand_for_their_words():
    nouns = pd.Series({"bread": 0, "cake": 0, "soup": 1, "Water": 1})
    model = CountModel.of_counts(COUNTS, noun_classes=nouns)
    # Now P(class 0) = 3/8 and P(class 1) = 5/8.
    solid, liquid = 3 / 4 * log(2), 1 / 4 * log(2 / 5)
    strength = solid + liquid
    expected = [3 / 4, log(3 / 4), strength, solid / strength, 1]
    assert scores(model, "object", "eat", "cake") == pytest.approx(expected)
    assert scores(model, "object", "eat", "water")[3] == pytest.approx(liquid / strength)
    assert np.isnan(scores(model, "object", "eat", "classless")).all()
    both = CountModel.of_counts(COUNTS, pd.Series({"eat": 0, "drink": 0, "devour": 0}), nouns)
    assert scores(both, "object", "devour", "cake")[0] == 3 / 8
    assert np.isnan(scores(both, "subject", "devour", "cake")).all()


@given(st.integers(0, 10**6))
def test_strength_is_scipys_divergence_and_association_sums_to_one(seed):
    rng = np.random.default_rng(seed)
    table = rng.integers(0, 9, (4, 7)) * rng.integers(0, 2, (4, 7)) + 9 * np.eye(4, 7, dtype=int)
    rows = [("object", f"v{v}", f"n{n}", count) for (v, n), count in np.ndenumerate(table)]
    pairs = pd.DataFrame(rows, columns=[*PAIR, "count"]).sample(frac=1, random_state=seed)
    by_verb = CountModel.of_counts(pairs[pairs["count"] > 0]).score(pairs).groupby(pairs["verb"])
    assert by_verb["SPS"].first().tolist() == pytest.approx(
        [entropy(r, table.sum(0)) for r in table]
    )
    assert by_verb[["CP", "SA"]].sum().to_numpy() == pytest.approx(1)


def test_a_lemma_finds_its_own_spelling_then_the_most_frequent_casing():
    entries = pd.Series([0, 1, 2, 3, 4], index=["Apple", "Paris", "apple", "PARIS", "nan"])
    assert look_up(["apple", "paris", "nan", "pear"], entries).tolist() == [2, 1, 4, MISSING]
