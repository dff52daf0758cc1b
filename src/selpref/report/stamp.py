"""The words by which every figure and table says which study made it."""

from pathlib import Path

import pandas as pd

from selpref.spreadsheets import unguard
from selpref.storage import read_table


def read_provenance(path: Path) -> pd.DataFrame:
    return unguard(read_table(path))


def study_stamp(provenance: pd.DataFrame) -> str:
    study = provenance[provenance["kind"] == "study"].set_index("name")["value"]
    caveat = f" ({study['caveat']})" if "caveat" in study else ""
    return f"Study: {study['name']}{caveat}"
