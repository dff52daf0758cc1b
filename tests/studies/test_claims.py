from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
from scipy.stats import friedmanchisquare

from selpref.io.tables import read_table, write_table
from selpref.studies.latin import claims as latin
from selpref.studies.metaphor import claims as metaphor
from selpref.studies.metaphor.agreement import agreement
from selpref.studies.metaphor.cells import papers_cells
from selpref.studies.metaphor.paper import Paper
from selpref.studies.verdicts import Claim, write_verdicts

PAPER = Paper.read(files("selpref.studies.metaphor") / "paper.yaml")
CELLS = papers_cells(PAPER)
OURS = CELLS[[0] * 101].set_axis(range(101), axis=1)  # as if every resample gave the paper's


def protocols():
    controls = (name for names in metaphor.CONTROLS.values() for name in names)
    return {name: [OURS] for name in ["paper", "k-means seeds", *controls]}


def claims_of(rows):
    return [row for row in rows if "control" not in row]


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
    rows = claims_of(metaphor.judge(protocols(), CELLS))
    # Sums of the printed tables: 1 and 2 without BL, 3, 4, and their columns All, BL and P-LP.
    table1, table2, brown, kmeans = 61.5, 759.7, 887.0, 845.7
    best, baseline, network = 139, 127.2, 122.4
    expected = [
        (28.8 + 47.7 + 52.8 - best) / 3,  # Brown at k = 160
        (brown + kmeans + network) / 45 - best / 3,
        (table2 - table1) / 18,
        (best - baseline) / 3,
        (brown - kmeans) / 21,
        kmeans / 21 - network / 3,
    ]
    assert [row["paper_figure"] for row in rows[:-1]] == pytest.approx(expected)
    assert [row["ours"] for row in rows[:-1]] == pytest.approx(expected)
    assert [row["verdict"] for row in rows] == [*["holds"] * 5, "fails", "holds"]


def test_a_lucky_seed_of_kmeans_unsettles_the_verdict_on_brown():
    kmeans = OURS.query(metaphor.KMEANS)
    changed = protocols() | {"k-means seeds": [kmeans, kmeans + 3]}
    (row,) = (row for row in metaphor.judge(changed, CELLS) if row["claim"].startswith("Brown"))
    lead = row["paper_figure"]
    assert [row["ours"], row["low"], row["high"]] == pytest.approx([lead - 1.5, lead - 3, lead])
    assert row["verdict"] == "unclear"


def test_a_control_stands_beside_its_claim(tmp_path):
    changed = protocols() | {"unseen as missing": [OURS.query(metaphor.HEADLINE) - 10]}
    rows = pd.DataFrame(metaphor.judge(changed, CELLS)).assign(paper="a")
    paths = [tmp_path / f"{name}.csv" for name in ("rows", "claims", "controls")]
    write_table(rows, paths[0])
    write_verdicts(paths[:1], *paths[1:])
    claims, controls = map(read_table, paths[1:])
    assert claims["controls"][1] == "unseen as missing: 4.9 (4.9 to 4.9), fails"
    assert (len(claims), claims["controls"].count(), len(controls)) == (7, 3, 5)
    assert controls["lead"][1] == pytest.approx(-10)


def test_kendalls_w_is_friedmans_statistic_rescaled():
    series = np.array([row for rows in PAPER.by_clustering.values() for row in rows.values()])
    expected = friedmanchisquare(*series.T).statistic / (6 * (7 - 1))
    assert metaphor.concordance(CELLS) == pytest.approx([expected])


def test_agreement_with_each_table():
    ours = OURS.copy()
    ours.loc[OURS.query(metaphor.BROWN).index] += 2
    ours.loc[OURS.query(metaphor.KMEANS).index] *= -1
    table = pd.DataFrame(agreement(ours, CELLS[0])).set_index("table")
    assert table["cells"].tolist() == [18, 18, 21, 21]
    assert table["distance"].tolist() == pytest.approx([0, 0, 2, 2 * 845.7 / 21])
    assert table["correlation"].tolist() == pytest.approx([1, 1, 1, -1])
    assert table["baseline_distance"][1] == pytest.approx((6 * 127.2 - 61.5) / 18)


def test_the_shapes_of_the_latin_model():
    rows = latin.judge_shapes(pd.Series([1] * 60 + [3] * 30 + [4] * 10), pd.Series([2, 5]), 99, 0)
    assert [(row["paper_figure"], row["ours"], row["verdict"]) for row in rows] == [
        (None, 90, "holds"),
        (pytest.approx(0.9), 2, "holds"),
    ]


def test_each_latin_test_is_judged_against_its_own_chance():
    tests = pd.DataFrame({"test": ["mean", "median", "quartile"], "chance": [50, 13, 40]})
    models = pd.DataFrame({"model": ["constructions", *latin.VERB_BLIND]})
    heldout = tests.merge(models, how="cross").assign(percent=42, low=38, high=46)
    differences = heldout.assign(against=heldout["model"], model="constructions", points=0)
    rows = list(latin.judge_ranks(heldout, differences))
    assert [(round(row["paper_figure"]), row["verdict"]) for row in claims_of(rows)] == [
        (85, "fails"),
        (96, "holds"),
        (73, "unclear"),
    ]
    assert sum(row.get("control") == "noun frequency" for row in rows) == 3
