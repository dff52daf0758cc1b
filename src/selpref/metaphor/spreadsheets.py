"""Keep users' text from being run as a formula when a spreadsheet opens a CSV file."""

import pandas as pd

_FORMULA = r"('*[=+\-@\t\r])"


def guard(table: pd.DataFrame) -> pd.DataFrame:
    """Put an apostrophe before each text that starts like a formula."""
    return table.replace(f"^{_FORMULA}", r"'\1", regex=True)


def unguard(table: pd.DataFrame) -> pd.DataFrame:
    return table.replace(f"^'{_FORMULA}", r"\1", regex=True)
