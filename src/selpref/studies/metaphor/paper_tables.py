"""Tables 1 to 4 of Haagsma & Bjerva (2016): each of our rows, then the paper's."""

from pathlib import Path

import pandas as pd

from selpref.io.tables import read_table
from selpref.studies.metaphor.systems import OWN
from selpref.studies.stamp import study_stamp
from selpref.studies.typesetting import Table, write_tables

CLUSTERINGS = {"brown": "Brown", "kmeans": "k-means"}
LEGEND = "BL calls every verb a metaphor. Rows marked paper are Haagsma & Bjerva's (2016)."


def paper_tables(results: pd.DataFrame) -> list[Table]:
    """From metaphor_cv.csv."""
    tables = {}
    plain = results[results["k"].isna() & results["features"].ne(OWN)]
    for weighting, word in {"none": "without", "balanced": "with"}.items():
        rows = plain[plain["weighting"] == weighting]
        tables[f"F1 of each feature set, {word} re-weighting."] = _beside(rows, rows["features"])
    baseline = plain[(plain["features"] == "BL") & (plain["weighting"] == "balanced")]
    for method, name in CLUSTERINGS.items():
        rows = pd.concat([baseline, results[results["generalisation"] == method].sort_values("k")])
        columns = rows["k"].map(lambda k: "BL" if pd.isna(k) else str(int(k)))
        caption = f"F1 by the number of {name} classes, with all features and re-weighting."
        tables[caption] = _beside(rows, columns)
    return [
        Table(f"table{number}", f"{caption} {LEGEND}", frame)
        for number, (caption, frame) in enumerate(tables.items(), 1)
    ]


def _beside(rows: pd.DataFrame, columns: pd.Series) -> pd.DataFrame:
    return pd.DataFrame(
        {"Data": str(dataset).capitalize(), "From": source}
        | dict(zip(columns[own.index], own[score].astype(float), strict=True))
        for dataset, own in rows.groupby("dataset", sort=False)
        for source, score in {"ours": "f1", "paper": "paper_f1"}.items()
    )


def write_paper_tables(results: Path, provenance: Path, tables: list[Path]) -> None:
    stamp = study_stamp(read_table(provenance))
    write_tables(paper_tables(read_table(results)), stamp, tables)
