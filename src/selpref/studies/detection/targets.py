"""The table of labelled words."""

from pathlib import Path

import pandas as pd

from selpref.io.tables import read_table

SHARED_TASK, ALL_WORDS = "vua-verbs", "vua-all"


def read_verbs(targets: Path) -> pd.DataFrame:
    return read_table(targets, where=[("is_verb", "==", True)])
