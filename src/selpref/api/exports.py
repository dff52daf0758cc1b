"""A command's table as CSV, JSON or an Excel workbook. Corpus text stays text in each."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

import pandas as pd
import pyarrow as pa
from pyarrow import csv
lazy from xlsxwriter import Workbook

from selpref.errors import InputError
from selpref.indexing.marks import OFFSETS, around_words, stretches
from selpref.io.atomic import atomic
from selpref.io.spreadsheets import guard
from selpref.io.user_tables import UNNAMED

SUFFIXES = [".csv", ".json", ".xlsx"]
MOST_ROWS, LONGEST_CELL = 1_048_575, 32_767  # Excel's limits


def check_export(path: Path, force: bool, suffixes: list[str] = SUFFIXES) -> None:
    if path.suffix.lower() not in suffixes:
        raise InputError(f"{path}: the output must end in one of {', '.join(suffixes)}")
    if path.exists() and not force:  # it may have the user's annotations by now
        raise InputError(
            f"{path}: is there already; choose another name, or replace it with --force"
        )


def export(parts: Iterable[pd.DataFrame], path: Path) -> None:
    """The `parts` of one table have the same columns, and there is at least one."""
    with atomic(path) as scratch, scratch.open("wb") as stream:
        if (form := path.suffix[1:].lower()) == "xlsx":
            _write_workbook(parts, stream)
        else:
            write_text(parts, form, stream)


def write_text(parts: Iterable[pd.DataFrame], form: str, stream: IO[bytes]) -> None:
    if form == "json":
        stream.write(b"[")
        for number, table in enumerate(part for part in parts if len(part)):
            records = table.to_json(orient="records", force_ascii=False, double_precision=15)
            stream.write(f"{',' if number else ''}{records[1:-1]}".encode())
        stream.write(b"]\n")
        return
    for number, table in enumerate(parts):
        cells = pa.Table.from_pandas(guard(table), preserve_index=False)
        options = csv.WriteOptions(include_header=not number)
        csv.write_csv(cells.rename_columns(_headings(cells.column_names)), stream, options)


def _headings(names: list[str]) -> list[str]:
    return ["" if name.startswith(UNNAMED) else name for name in names]


def _write_workbook(parts: Iterable[pd.DataFrame], stream: IO[bytes]) -> None:
    with Workbook(stream, {"constant_memory": True}) as workbook:
        sheet, bold = workbook.add_worksheet(), workbook.add_format({"bold": True})
        done = 0
        for table in parts:
            is_concordance = "marked" in table and OFFSETS[0] in table
            shown = table.drop(columns=["marked", *OFFSETS]) if is_concordance else table
            _check_limits(shown, done)
            for place, name in enumerate(() if done else _headings(list(shown))):
                sheet.write_string(0, place, name, bold)
                sheet.set_column(place, place, 120 if name in ("sentence", "example") else 14)
            sentences = stretches(table) if is_concordance else _bold_stretches(table)
            for number, row in enumerate(shown.itertuples(index=False, name=None), done + 1):
                for place, cell in enumerate(row):
                    _write_cell(sheet, number, place, cell)
                # Every second stretch of the sentence is a word to show in bold.
                runs = enumerate(next(sentences, ()))
                rich = [
                    own for at, run in runs if run for own in ([bold, run] if at % 2 else [run])
                ]
                if len(rich) > 2:
                    sheet.write_rich_string(number, shown.columns.get_loc("sentence"), *rich)
            done += len(shown)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, done, len(shown.columns) - 1)


def _check_limits(table: pd.DataFrame, done: int) -> None:
    if done + len(table) > MOST_ROWS:
        raise InputError(
            f"the rows are past Excel's limit of {MOST_ROWS:,}; use CSV, or ask for fewer"
        )
    if any(own.str.len().max() > LONGEST_CELL for _, own in table.select_dtypes("str").items()):
        raise InputError(f"a cell is past Excel's limit of {LONGEST_CELL:,} characters; use CSV")


def _bold_stretches(table: pd.DataFrame) -> Iterator[tuple[str, ...]]:
    """Of `detect`'s rows. Any other table has none."""
    if {"sentence", "word", "offset", "metaphor"} <= {*table} and table["offset"].dtype == int:
        yield from around_words(table)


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
