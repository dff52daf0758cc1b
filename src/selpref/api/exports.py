"""A command's table as CSV, JSON or an Excel workbook. Corpus text stays text in each."""

import math
from pathlib import Path
from typing import IO, Any

import pandas as pd
import pyarrow as pa
from pyarrow import csv
lazy from xlsxwriter import Workbook

from selpref.errors import InputError
from selpref.indexing.marks import OFFSETS, stretches
from selpref.io.atomic import atomic
from selpref.io.spreadsheets import guard
from selpref.io.user_tables import UNNAMED

SUFFIXES = [".csv", ".json", ".xlsx"]
MOST_ROWS, LONGEST_CELL = 1_048_575, 32_767  # Excel's limits


def check_export(path: Path, force: bool) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: the output must end in one of {', '.join(SUFFIXES)}")
    if path.exists() and not force:  # it may have the user's annotations by now
        raise InputError(
            f"{path}: is there already; choose another name, or replace it with --force"
        )


def export(table: pd.DataFrame, path: Path) -> None:
    with atomic(path) as scratch, scratch.open("wb") as stream:
        if (form := path.suffix[1:].lower()) == "xlsx":
            _write_workbook(table, stream)
        else:
            write_text(table, form, stream)


def write_text(table: pd.DataFrame, form: str, stream: IO[bytes]) -> None:
    if form == "json":
        text = table.to_json(orient="records", force_ascii=False, double_precision=15)
        stream.write(f"{text}\n".encode())
    else:
        cells = pa.Table.from_pandas(guard(table), preserve_index=False)
        csv.write_csv(cells.rename_columns(_headings(cells.column_names)), stream)


def _headings(names: list[str]) -> list[str]:
    return ["" if name.startswith(UNNAMED) else name for name in names]


def _write_workbook(table: pd.DataFrame, stream: IO[bytes]) -> None:
    """A concordance has its two words in bold."""
    if len(table) > MOST_ROWS:
        raise InputError(f"{len(table):,} rows are past Excel's limit; use CSV, or --sample")
    is_concordance = "marked" in table and OFFSETS[0] in table
    shown = table.drop(columns=["marked", *OFFSETS]) if is_concordance else table
    if any(own.str.len().max() > LONGEST_CELL for _, own in shown.select_dtypes("str").items()):
        raise InputError(f"a cell is past Excel's limit of {LONGEST_CELL:,} characters; use CSV")
    with Workbook(stream, {"constant_memory": True}) as workbook:
        sheet, bold = workbook.add_worksheet(), workbook.add_format({"bold": True})
        for place, name in enumerate(_headings(list(shown))):
            sheet.write_string(0, place, name, bold)
            sheet.set_column(place, place, 120 if name in ("sentence", "example") else 14)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(shown), len(shown.columns) - 1)
        sentences = stretches(table)
        for number, row in enumerate(shown.itertuples(index=False, name=None), 1):
            for place, cell in enumerate(row):
                _write_cell(sheet, number, place, cell)
            if is_concordance:
                runs = enumerate(next(sentences))
                parts = [
                    own for at, run in runs if run for own in ([bold, run] if at % 2 else [run])
                ]
                sheet.write_rich_string(number, len(row) - 1, *parts)


def _write_cell(sheet: Any, row: int, column: int, cell: Any) -> None:
    """By its type, since `write` would take some text for a formula or a link."""
    if isinstance(cell, bool):
        sheet.write_boolean(row, column, cell)
    elif pd.isna(cell):
        return
    elif isinstance(cell, str) or not math.isfinite(cell):
        sheet.write_string(row, column, str(cell))
    else:
        sheet.write_number(row, column, cell)
