"""The table of labelled words, and the names that the detectors' jobs share."""

from pathlib import Path

import pandas as pd

from selpref.io.tables import read_table

SHARED_TASK = "vua-verbs"
WITHOUT = "-no-preferences"  # ends the name of a detector that lacks those measures
SLOTS = ["subject", "object", "oblique"]


def read_verbs(targets: Path) -> pd.DataFrame:
    return read_table(targets, where=[("is_verb", "==", True)])
