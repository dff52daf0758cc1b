"""Keep users' text from being run as a formula when a spreadsheet opens a CSV file."""

import pandas as pd

_FORMULA = r"('*[=+\-@\t\r])"


def guard(table: pd.DataFrame) -> pd.DataFrame:
    """Put an apostrophe before each text that starts like a formula."""
    return _replace(table, f"^{_FORMULA}", r"'\1")


def unguard(table: pd.DataFrame) -> pd.DataFrame:
    return _replace(table, f"^'{_FORMULA}", r"\1")


def _replace(table: pd.DataFrame, pattern: str, replacement: str) -> pd.DataFrame:
    table = table.infer_objects()
    for name, column in table.items():
        # Arrow's own strings are many times quicker than the general way.
        edit = column.str.replace if column.dtype == "str" else column.replace
        table[name] = edit(pattern, replacement, regex=True)
    return table
