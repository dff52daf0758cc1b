"""What every clustering writes: its words' classes, and a row that describes them."""

from pathlib import Path

import pandas as pd

from selpref.io.tables import read_table, write_table

COLUMNS = ["method", "algorithm", "k", "classes", "words", "inertia", "mutual_information"]


def write_classes(labels: pd.Series, classes: Path, summary: Path, **facts: str | float) -> None:
    """`labels` is indexed by word, the most frequent first. `facts` are among the COLUMNS."""
    write_table(pd.DataFrame({"word": labels.index, "class": labels.to_numpy("int32")}), classes)
    row = facts | {"classes": labels.nunique(), "words": len(labels)}
    write_table(pd.DataFrame([row], columns=COLUMNS), summary)


def read_classes(path: Path) -> pd.Series:
    return read_table(path).set_index("word")["class"]
