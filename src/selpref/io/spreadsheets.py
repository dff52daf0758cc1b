"""Keep users' text from being run as a formula when a spreadsheet opens a CSV file."""

import re

import pandas as pd

_FORMULA = r"('*[=+\-@\t\r])"


def guard(table: pd.DataFrame) -> pd.DataFrame:
    """Put an apostrophe before each text that starts like a formula."""
    return _replace(table, f"^{_FORMULA}", r"'\1")


def unguard(table: pd.DataFrame) -> pd.DataFrame:
    return _replace(table, f"^'{_FORMULA}", r"\1")


def _replace(table: pd.DataFrame, pattern: str, replacement: str) -> pd.DataFrame:
    def edit(cell: object) -> object:
        return re.sub(pattern, replacement, cell) if isinstance(cell, str) else cell

    table = table.rename(columns=edit)
    for name, column in table.items():
        if column.dtype == "str":  # Arrow's own strings are many times quicker
            table[name] = column.str.replace(pattern, replacement, regex=True)
        elif column.dtype.kind == "O":
            table[name] = pd.Series(map(edit, column), column.index, object)
    return table
