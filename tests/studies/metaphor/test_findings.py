import pandas as pd

from selpref.studies.metaphor.findings import generalisation_verdict


def verdict(*differences):
    rows = pd.DataFrame({"difference": differences}).assign(
        dataset="both", generalisation="kmeans", k=80.0, features="All", scope="all"
    )
    return generalisation_verdict(
        rows.assign(
            simultaneous_low=rows["difference"] - 2, simultaneous_high=rows["difference"] + 2
        )
    )


def test_a_gain_counts_only_when_its_joint_interval_is_above_zero():
    assert verdict(2.0, -3.0, -1.0) == (
        "Of 3 comparisons, generalisation is better in 0, worse in 1 and not clearly different "
        "in 2: as in the paper, there is no evidence that it helps."
    )
    assert "better in 2, worse in 0" in verdict(3.0, 4.0, 0.0)
    assert "4.0 points, by k-means 80 on the both data set" in verdict(3.0, 4.0, 0.0)
