from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
from scipy.stats import friedmanchisquare
from sklearn.metrics import f1_score

from selpref.claims import latin, metaphor
from selpref.claims.verdicts import Claim
from selpref.metaphor.paper import Paper

PAPER = Paper.read(files("selpref.metaphor") / "paper.yaml")
CELLS = metaphor.papers_scores(PAPER)


@pytest.mark.parametrize(
    ("side", "low", "high", "verdict"),
    [
        ("above", 51, 60, "holds"),
        ("above", 50, 60, "unclear"),
        ("above", 40, 49, "fails"),
        ("below", 40, 49, "holds"),
        ("below", 51, 60, "fails"),
        ("below", np.nan, np.nan, "unclear"),
    ],
)
def test_the_whole_interval_decides(side, low, high, verdict):
    assert Claim("", "", side, 50).judge(None, 55, low, high)["verdict"] == verdict


def test_the_papers_own_cells_give_its_figures_and_their_verdicts():
    rows = list(metaphor.judge(CELLS[["f1"] * 5].set_axis(range(5), axis=1), CELLS))
    # Sums of the printed tables: 1 and 2 without BL, 3, 4, and their columns All, BL and P-LP.
    table1, table2, brown, kmeans, best, baseline, network = (
        61.5,
        759.7,
        887.0,
        845.7,
        139,
        127.2,
        122.4,
    )
    expected = [
        (table2 - table1) / 18,
        (best - baseline) / 3,
        (brown + kmeans + network) / 45 - best / 3,
        (brown - kmeans) / 21,
        kmeans / 21 - network / 3,
        (28.8 + 47.7 + 52.8 - best) / 3,  # Brown at k = 160
    ]
    assert [row["paper_figure"] for row in rows[:-1]] == pytest.approx(expected)
    assert [row["verdict"] for row in rows] == [*["holds"] * 4, "fails", "holds", "holds"]


def test_kendalls_w_is_friedmans_statistic_rescaled():
    series = np.array([row for rows in PAPER.by_clustering.values() for row in rows.values()])
    expected = friedmanchisquare(*series.T).statistic / (6 * (7 - 1))
    assert metaphor.concordance(CELLS) == pytest.approx([expected])


def test_our_scores_pair_their_resamples():
    labels, called = np.random.default_rng(0).random((2, 60)) < 0.4
    one = pd.DataFrame({"item": range(60), "metaphor": labels, "predicted": called})
    keys = dict.fromkeys(metaphor.KEYS, "a")
    both = pd.concat(one.assign(**keys | {"k": k}) for k in (np.nan, 5))
    scores = metaphor.our_scores(both, pd.Series(list("abcdef") * 10), 20, 0).to_numpy()
    assert scores[0, 0] == pytest.approx(100 * f1_score(labels, called))
    assert (scores[0] == scores[1]).all() and scores[0].std() > 0


def test_the_latin_claims():
    heldout = pd.DataFrame(
        [("constructions", "median", 42, 38, 46), ("constructions", "quartile", 30, 20, 40)],
        columns=["model", "test", "percent", "low", "high"],
    )
    rows = latin.judge(pd.Series([1] * 60 + [3] * 30 + [4] * 10), pd.Series([2, 5]), heldout, 99, 0)
    assert [(row["paper_figure"], row["ours"], row["verdict"]) for row in rows] == [
        (None, 90, "holds"),
        (pytest.approx(0.9), 2, "holds"),
        (pytest.approx(96.154, abs=0.001), 42, "fails"),
        (pytest.approx(73.077, abs=0.001), 30, "unclear"),
    ]
