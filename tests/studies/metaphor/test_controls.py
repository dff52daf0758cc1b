"""Controls and samples, on a corpus in which only the pairs tell the metaphors."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

from selpref.core.columns import PAIR
from selpref.core.relations import RELATIONS
from selpref.core.statistics.bootstrap import pool
from selpref.io.tables import read_table, write_table
from selpref.models.counts import CountModel
from selpref.studies.metaphor.controls import predict_by_rules, shuffle_arguments, write_controls
from selpref.studies.metaphor.datasets import Dataset
from selpref.studies.metaphor.sizes import mean_rows


def test_rules_never_see_the_held_out_labels():
    items = pd.DataFrame(
        {
            "verb": ["be", "take", "once", "be", "take", "can"],
            "tag": ["VBZ", "VVD", "VHD", "VBD", "VVN-AJ0", "VM0"],
            "metaphor": [False, True, True, False, True, False],
        }
    )
    rule, rate = predict_by_rules(Dataset("", items, items), np.arange(6) // 3).values()
    assert rule.tolist() == [False, True, True, False, True, False]
    assert rate.tolist() == [False, True, False, False, True, False]


def test_a_shuffle_moves_arguments_within_their_data_set_and_nothing_else(items):
    shuffled = shuffle_arguments(items, 0)
    assert shuffled.drop(columns=RELATIONS).equals(items.drop(columns=RELATIONS))
    for relation in RELATIONS:
        before, after = (each.groupby(["dataset", relation]).size() for each in (items, shuffled))
        assert before.equals(after) and shuffled[relation].eq(items[relation]).mean() < 0.1


def test_the_controls_lose_what_only_the_pairs_tell(items, paper, tmp_path):
    pairs = product(RELATIONS, items["verb"].unique(), [f"apt{n}" for n in range(10)])
    names = ["items.parquet", "counts.parquet", "table.csv", "cells.parquet"]
    paths = [tmp_path / name for name in names]
    write_table(items, paths[0])
    write_table(pd.DataFrame(pairs, columns=PAIR).assign(count=9), paths[1])
    write_controls(*paths, paper.metaphor.model_copy(update={"folds": 3, "seeds": 2}), 0)
    table = read_table(paths[2]).query("control in ['verb-only', 'shuffled-arguments']")
    assert len(table) == 6 and (table["headline_f1"] == 100).all()
    assert (table["f1"] < 50).all() and (table["headline_lead_low"] > 40).all()


def test_a_verbs_frequency_is_that_in_the_pairs_relation():
    rows = [("object", "eat", "cake", 2), ("object", "eat", "it", 5), ("subject", "eat", "it", 1)]
    model = CountModel.of_counts(pd.DataFrame(rows, columns=[*PAIR, "count"]))
    asked = product(["object", "subject", "prep_in"], ["eat", "sip"], ["tea"])
    assert model.verb_frequency(pd.DataFrame(asked, columns=PAIR)).tolist() == [7, 0, 1, 0, 0, 0]


def test_pooled_repeats_have_their_mean_and_take_turns_in_the_resamples():
    assert pool([[1, 2, 3, 4], [5, 6, 7, 8]]).tolist() == [3, 6, 3, 8]
    assert pool([[[1, 2], [3, 4]]]).tolist() == [[1, 2], [3, 4]]


def test_the_means_of_a_curve_by_hand():
    index = pd.Index(["none", "none", "brown", "brown"], name="generalisation")
    curve = {10: [40, 42, 44, 48], 99: [50, 52, 46, 48]}
    rows = mean_rows({words: pd.DataFrame({0: f1, 1: f1}, index) for words, f1 in curve.items()})
    table = pd.DataFrame(rows)[["f1", "over_words", "below_whole"]]
    expected = [[41, 0, 10], [46, 5, 1], [51, 0, 0], [47, -4, 0]]
    assert table.to_numpy() == pytest.approx(np.array(expected))
