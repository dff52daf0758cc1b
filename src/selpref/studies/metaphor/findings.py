"""What the report concludes or condenses from the metaphor tables."""

import pandas as pd

from selpref.studies.metaphor.paper_tables import CLUSTERINGS
from selpref.studies.metaphor.systems import OWN


def system_names(rows: pd.DataFrame) -> pd.Series:
    """Such as "LP", "P-LP" or "Brown 320"."""
    classes = rows["generalisation"].map(CLUSTERINGS).astype("string")
    plain = rows.get("features", rows["generalisation"])
    plain = plain.where(plain != OWN, rows["generalisation"])
    return (classes + " " + rows["k"].astype("Int64").astype("string")).fillna(plain)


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
    """From metaphor_variants.csv: a row for each system, and columns for each variant."""
    rows = variants.assign(system=system_names(variants))
    summary = {}
    for variant, own in rows.groupby("variant", sort=False):
        scores = own.groupby(["dataset", "system"], sort=False)["f1"]
        summary[variant] = scores.mean()
        if own["seed"].nunique() > 1:
            summary[f"{variant}: range"] = scores.max() - scores.min()
    return pd.concat(summary, axis=1).reset_index()


def agreement_in_words(agreement: pd.DataFrame) -> list[str]:
    """From metaphor_agreement.csv, a sentence for each table."""
    sentences = []
    for row in agreement.itertuples():
        columns = "feature sets" if row.table <= 2 else "values of k"
        favours = "It favours" if row.correlation_low > 0 else "It does not clearly favour"
        course = (
            f" {favours} the same {columns}: the correlation within rows is "
            f"{row.correlation:.2f} ({row.correlation_low:.2f} to {row.correlation_high:.2f})."
        )
        sentences.append(
            f"Our Table {row.table} is on average {row.distance:.1f} points from the paper's, and "
            f"at most {row.largest_distance:.1f}. The baseline in every cell would be "
            f"{row.baseline_distance:.1f} off.{course if pd.notna(row.correlation) else ''}"
        )
    return sentences
