"""The small tables that users supply: pairs, ratings and labelled sentences."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

lazy import pandas as pd

from selpref.errors import reading
from selpref.io.binary import HEAD, binary_kind, not_text
from selpref.io.cells import Sheet, column_name, spreadsheet_sheets, text_sheet
from selpref.io.limits import bounded_lines

UNNAMED = "Unnamed: "  # and its place: pandas' own name for a column without one


@contextmanager
def open_user_table(
    path: Path, required: Sequence[str], encoding: str = "utf-8", header_optional: bool = False
) -> Iterator[Sheet]:
    """If the header is optional, a file without one has just the required columns, between tabs."""
    with reading(path), path.open("rb") as stream:
        kind = binary_kind(stream.read(HEAD), encoding)
        stream.seek(0)
        if kind in ("zip", "xls", "office"):
            sheet, *others = spreadsheet_sheets(stream, required)
            if others:
                raise ValueError(
                    f"the sheets {sheet.name} and {others[0].name} both have the columns; keep one"
                )
            yield sheet
        elif kind:
            raise not_text(kind)
        else:
            lines = bounded_lines(io.TextIOWrapper(stream, encoding, newline=""))
            yield text_sheet(lines, required, header_optional)


def read_user_table(
    path: Path,
    required: Sequence[str],
    encoding: str = "utf-8",
    header_optional: bool = False,
    optional: Sequence[str] = (),
) -> pd.DataFrame:
    """All cells as trimmed text, indexed by their row's number in the file.

    The `required` and `optional` columns get those names, and all others keep their own.
    """
    with open_user_table(path, required, encoding, header_optional) as sheet:
        known = {*required, *optional}
        names = [
            column_name(name) if column_name(name) in known else name or f"{UNNAMED}{place}"
            for place, name in enumerate(sheet.header)
        ]
        if not (rows := dict(sheet.rows)):
            raise ValueError("has no rows")
        table = pd.DataFrame(rows.values(), list(rows), names, dtype="str")
        for name in required:
            if (empty := table[name].eq("")).any():
                raise ValueError(f"row {empty.idxmax()}: has no {name}")
    return table.loc[:, ~table.columns.str.startswith(UNNAMED) | table.ne("").any()]


def numbers(column: pd.Series, path: Path) -> pd.Series:
    """With a decimal point or a decimal comma."""
    parsed = pd.to_numeric(column.str.replace(",", "."), errors="coerce")
    with reading(path):
        if (bad := ~parsed.abs().lt(float("inf"))).any():
            raise ValueError(
                f"row {bad.idxmax()}: {column.name} is {column[bad].iloc[0]!r}, no number"
            )
    return parsed
