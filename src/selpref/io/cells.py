"""The rows of a table as people save it: as text with any separator, or as a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from itertools import chain, islice, pairwise
from typing import IO, NamedTuple
from zipfile import ZipFile, is_zipfile

lazy from python_calamine import CalamineError, CalamineWorkbook

from selpref.io.limits import LONGEST_TEXT, check_expansion

SEPARATORS = "\t,;|"
TITLE_LINES = 20  # at most, above the header
QUOTED = re.compile(r'"(?! )(?:[^"]|"")*+"')


class Sheet(NamedTuple):
    name: str
    header: list[str]
    rows: Iterator[tuple[int, list[str]]]  # the filled ones, trimmed, each after its number


def column_name(header: str) -> str:
    return re.sub(r"[\s_-]+", "_", header.strip().lower())


def text_sheet(lines: Iterator[str], required: Sequence[str], headless: bool = False) -> Sheet:
    """If it may be `headless`, a file without a header has the required columns, between tabs."""
    csv.field_size_limit(LONGEST_TEXT)
    head = [line.removeprefix("\ufeff") for line in islice(lines, TITLE_LINES)]
    candidates = [
        (number, separator, split_line(line, separator))
        for number, line in enumerate(head, 1)
        for separator in sorted(SEPARATORS, key=line.count, reverse=True)
    ]
    if headless:
        candidates.append((0, "\t", [*required]))
    for number, separator, header in candidates:
        if has_columns(header, required):
            body = chain(head[number:], lines)
            is_tabbed = separator == "\t" and len(header) > 1
            rows = _tabbed(body, len(header)) if is_tabbed else _separated(body, separator)
            return _sheet("", header, number, rows)
    raise _no_header(required, (header for *_, header in candidates))


def spreadsheet_sheets(stream: IO[bytes], required: Sequence[str]) -> list[Sheet]:
    """Those of a workbook that have the required columns."""
    if is_zipfile(stream):
        check_expansion(ZipFile(stream))
    stream.seek(0)
    sheets, heads = [], []
    try:
        workbook = CalamineWorkbook.from_filelike(stream)
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            cells = sheet.to_python(skip_empty_area=False)
            rows = (list(map(cell_text, row)) for row in cells)
            for number, row in enumerate(islice(rows, TITLE_LINES), 1):
                heads.append(row)
                if has_columns(row, required):
                    sheets.append(_sheet(name, row, number, rows))
                    break
    except CalamineError as error:
        raise ValueError(f"is no workbook that can be opened: {error}") from None
    if not sheets:
        raise _no_header(required, heads)
    return sheets


def split_line(line: str, separator: str) -> list[str]:
    cells = csv.reader([line.rstrip("\r\n")], delimiter=separator, skipinitialspace=True)
    return next(cells, [])


def has_columns(header: list[str], required: Sequence[str]) -> bool:
    return set(map(column_name, required)) <= set(map(column_name, header))


class NoHeader(ValueError):
    """`found` are the likeliest names of the columns that it has."""

    def __init__(self, required: Sequence[str], found: Sequence[str]) -> None:
        self.found = ", ".join(name.strip()[:30] for name in found[:20])
        super().__init__(f"has no header with the columns {', '.join(required)}")


def _no_header(required: Sequence[str], rows: Iterable[list[str]]) -> NoHeader:
    named = ([cell for cell in row if cell.strip()] for row in rows)
    return NoHeader(required, next((row for row in named if len(row) > 1), []))


def _sheet(name: str, header: list[str], line: int, rows: Iterator[list[str]]) -> Sheet:
    names, width = list(map(column_name, header)), len(header)
    if repeated := [own for at, own in enumerate(names) if own and own in names[:at]]:
        raise ValueError(f"line {line}: two columns are called {repeated[0]}")

    def numbered() -> Iterator[tuple[int, list[str]]]:
        number = line
        try:
            for number, row in enumerate(rows, line + 1):
                cells = list(map(str.strip, row))
                if any(cells[width:]):
                    raise ValueError(f"row {number}: has more cells than the header")
                if any(cells):
                    yield number, cells[:width] + [""] * (width - len(cells))
        except csv.Error as error:
            raise ValueError(
                f"row {number + 1}: its quotation marks do not pair: {error}"
            ) from None

    return Sheet(name, list(map(str.strip, header)), numbered())


def _separated(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)


def _tabbed(lines: Iterable[str], width: int) -> Iterator[list[str]]:
    """Some programs quote cells between tabs, and others write quotation marks as they come."""
    pairs = pairwise(chain(lines, [""]))
    for line, following in pairs:
        cells = line.rstrip("\r\n").split("\t")
        is_open = any(cell.startswith('"') and cell.count('"') % 2 for cell in cells)
        stands_alone = len(cells) == width and (not following or following.count("\t") == width - 1)
        if not is_open or stands_alone:
            yield [
                cell[1:-1].replace('""', '"') if QUOTED.fullmatch(cell) else cell for cell in cells
            ]
            continue
        cells = next(_separated(chain([line], (own for own, _ in pairs)), "\t"))
        if any("\n" in cell and cell.count("\t") >= width - 1 for cell in cells):
            raise csv.Error("a quoted cell would swallow whole rows")
        yield cells


def cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)
