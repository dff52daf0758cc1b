"""Tables as people save them: any of three separators, a title above the header, blank rows."""

import csv
import re
from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from pathlib import Path

import pandas as pd

from selpref.errors import reading
from selpref.io.limits import bounded_lines

SEPARATORS = ",;\t"
TITLE_LINES = 20  # at most, above the header


def column_name(header: str) -> str:
    return re.sub(r"[\s_-]+", "_", header.strip().lower())


def read_user_table(
    path: Path, required: Sequence[str], encoding: str = "utf-8", header_optional: bool = False
) -> pd.DataFrame:
    """All cells as trimmed text, indexed by their row's number in the file.

    Names of columns are in lower case, with _ for spaces. If the header is optional, a file
    without one has just the required columns, between tabs.
    """
    with reading(path), path.open(encoding=encoding, newline="") as stream:
        lines = bounded_lines(stream)
        head = [line.removeprefix("\ufeff") for line in islice(lines, TITLE_LINES)]
        headless = 0, "\t", [*required] if header_optional else []
        skipped, separator, names = _find_header(head, required) or headless
        if not names:
            raise ValueError(f"has no header with the columns {', '.join(required)}")
        if repeated := [name for at, name in enumerate(names) if name and name in names[:at]]:
            raise ValueError(f"line {skipped}: two columns are called {repeated[0]}")
        rows = list(csv.reader(chain(head[skipped:], lines), delimiter=separator, strict=True))
        # The header goes first, so that even short rows get all its columns.
        columns = [
            pd.Series(cells, dtype="str").str.strip()
            for cells in zip_longest(names, *rows, fillvalue="")
        ]
        table = (
            pd.concat(columns, axis=1).set_axis(range(skipped, skipped + 1 + len(rows))).iloc[1:]
        )
        filled = table.ne("")
        if (spilt := filled.iloc[:, len(names) :].any(axis=1)).any():
            raise ValueError(f"row {spilt.idxmax()}: has more cells than the header")
        table = table[filled.any(axis=1)].iloc[:, : len(names)].set_axis(names, axis=1)
        for name in required:
            if (empty := table[name].eq("")).any():
                raise ValueError(f"row {empty.idxmax()}: has no {name}")
        if table.empty:
            raise ValueError("has no rows")
        return table.drop(columns="", errors="ignore")


def _find_header(lines: list[str], required: Sequence[str]) -> tuple[int, str, list[str]] | None:
    """The number of the first line with the required names, its separator, and all its names."""
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            names = list(map(column_name, next(csv.reader([line], delimiter=separator), [])))
            if set(required) <= set(names):
                return number, separator, names
    return None


def numbers(column: pd.Series, path: Path) -> pd.Series:
    """With a decimal point or a decimal comma."""
    parsed = pd.to_numeric(column.str.replace(",", "."), errors="coerce")
    with reading(path):
        if (bad := ~parsed.abs().lt(float("inf"))).any():
            raise ValueError(
                f"row {bad.idxmax()}: {column.name} is {column[bad].iloc[0]!r}, no number"
            )
    return parsed
