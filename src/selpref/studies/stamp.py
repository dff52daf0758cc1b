"""The words by which every figure and table says which study made it."""

import pandas as pd


def study_stamp(provenance: pd.DataFrame) -> str:
    study = provenance[provenance["kind"] == "study"].set_index("name")["value"]
    caveat = f" ({study['caveat']})" if "caveat" in study else ""
    return f"Study: {study['name']}{caveat}"
