"""What the report concludes or condenses from the metaphor tables."""

import pandas as pd

from selpref.report.metaphor_tables import CLUSTERINGS


def system_names(rows: pd.DataFrame) -> pd.Series:
    """Such as "LP", "P-LP" or "Brown 320"."""
    classes = rows["generalisation"].map(CLUSTERINGS).astype("string")
    return (classes + " " + rows["k"].astype("Int64").astype("string")).fillna(
        rows["features"] if "features" in rows else rows["generalisation"]
    )


def generalisation_verdict(comparisons: pd.DataFrame) -> str:
    """From metaphor_generalisation.csv, by the intervals that hold for all comparisons at once."""
    better = comparisons[comparisons["simultaneous_low"] > 0]
    worse = (comparisons["simultaneous_high"] < 0).sum()
    tally = (
        f"Of {len(comparisons)} comparisons, generalisation is better in {len(better)}, worse in "
        f"{worse} and not clearly different in {len(comparisons) - len(better) - worse}"
    )
    if better.empty:
        return f"{tally}: as in the paper, there is no evidence that it helps."
    best = better.assign(system=system_names(better)).nlargest(1, "difference").iloc[0]
    return (
        f"{tally}: unlike in the paper, it helps somewhere. The largest gain is "
        f"{best['difference']:.1f} points, by {best['system']} on the {best['dataset']} data set "
        f"({best['scope']} items)."
    )


def variant_summary(variants: pd.DataFrame) -> pd.DataFrame:
    """From metaphor_variants.csv: a row for each system, and a column for each variant."""
    keys = ["dataset", "system"]
    rows = variants.assign(system=system_names(variants))
    repeated = rows["variant"] == "seeds"
    seeds = rows[repeated].groupby(keys, sort=False)["f1"]
    summary = seeds.agg(**{"mean of seeds": "mean", "lowest": "min", "highest": "max"})
    for variant, own in rows[~repeated].groupby("variant", sort=False):
        summary[variant] = own.set_index(keys)["f1"]
    return summary.reset_index()


def distance_from_paper(results: pd.DataFrame) -> float:
    """The mean absolute difference in F1 over Table 2's CP, LP, SPS, SA and All."""
    cells = results.query(
        "generalisation == 'none' and weighting == 'balanced' and features != 'BL'"
    )
    return float((cells["f1"] - cells["paper_f1"]).abs().mean())
