"""Documents as records with a text and metadata: JSON, Parquet, CSV and spreadsheets."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

lazy import pyarrow.parquet as pq

from selpref.corpus.pages import Page
from selpref.corpus.paragraphs import unwrapped
from selpref.corpus.readers.opened import Opened
from selpref.corpus.readers.text import extracted_page
from selpref.corpus.readers.web import html_paragraphs, parse_html
from selpref.corpus.settings import Reading
from selpref.io.cells import NoHeader, Sheet, column_name, spreadsheet_sheets, text_sheet
from selpref.io.limits import LONGEST_TEXT, too_long

# JSON can hold half of an emoji, as in a text that was cut short. UTF-8 cannot.
HALF_CHARACTER = re.compile("[\ud800-\udfff]")
VALUE_START = re.compile(r"\S")
HTML = re.compile(r"</(p|div|a|span|li)>", re.IGNORECASE)  # as in a cell that was scraped


def read_json_lines(file: Opened) -> Iterator[Page]:
    for number, line in enumerate(file.lines(), 1):
        if line.strip():
            try:
                record = json.loads(line)
            except ValueError, RecursionError:
                raise ValueError(f"line {number}: expected one JSON object a line") from None
            yield record_page(record, number, "line", file.reading)


def read_json(file: Opened) -> Iterator[Page]:
    values = _json_values(file.whole_text())
    records = (record for own in values for record in _records_of(own, file.reading.text_column))
    for number, record in enumerate(records, 1):
        yield record_page(record, number, "record", file.reading)


def _json_values(text: str) -> Iterator[Any]:
    """A file may hold several, one after another."""
    decoder, end = json.JSONDecoder(), 0
    while start := VALUE_START.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            raise ValueError(f"is no whole JSON: {error}") from None
        yield value


def _records_of(whole: Any, text_column: str) -> list:
    """An array, an object that holds one, a table by its columns, or a single record."""
    if not isinstance(whole, dict):
        records = whole if isinstance(whole, list) else [whole]
        return [{text_column: own} if isinstance(own, str) else own for own in records]
    texts = {column_name(key): value for key, value in whole.items()}.get(column_name(text_column))
    if isinstance(texts, dict | list):  # as pandas saves a table
        by_row = {
            name: dict(enumerate(cells)) if isinstance(cells, list) else cells
            for name, cells in whole.items()
            if isinstance(cells, dict | list)
        }
        rows = texts if isinstance(texts, dict) else range(len(texts))
        return [{name: cells.get(row) for name, cells in by_row.items()} for row in rows]
    arrays = [own for own in whole.values() if own and isinstance(own, list)]
    return _records_of(arrays[0], text_column) if texts is None and len(arrays) == 1 else [whole]


def read_parquet(file: Opened) -> Iterator[Page]:
    table = pq.ParquetFile(file.stream)
    # Images and sound are no metadata.
    columns = [field.name for field in table.schema_arrow if "binary" not in str(field.type)]
    records = (row for rows in table.iter_batches(256, columns=columns) for row in rows.to_pylist())
    for number, record in enumerate(records, 1):
        yield record_page(record, number, "row", file.reading)


def read_csv(file: Opened) -> Iterator[Page]:
    with _naming_the_columns(file.reading):
        sheet = text_sheet(file.lines(newline=""), [file.reading.text_column])
    return _pages_of(sheet, file.reading, {})


def read_spreadsheet(file: Opened) -> Iterator[Page]:
    with _naming_the_columns(file.reading):
        sheets = spreadsheet_sheets(file.stream, [file.reading.text_column])
    for sheet in sheets:
        yield from _pages_of(sheet, file.reading, {"sheet": sheet.name} if sheets[1:] else {})


def _pages_of(sheet: Sheet, reading: Reading, shared: dict[str, str]) -> Iterator[Page]:
    names = [name or f"column {place}" for place, name in enumerate(sheet.header, 1)]
    for place, (_, cells) in enumerate(sheet.rows, 1):
        record = {name: cell or None for name, cell in zip(names, cells, strict=True)}
        yield record_page(shared | record, place, "row", reading)


@contextmanager
def _naming_the_columns(reading: Reading) -> Iterator[None]:
    try:
        yield
    except NoHeader as error:
        cause = no_text("column", reading, error.found)
        raise ValueError(f"is a table, and {cause}. If it is none, use --input-format") from None


def no_text(part: str, reading: Reading, found: str) -> str:
    others = f" (it has {found})" if found else ""
    return (
        f"has no {part} `{reading.text_column}`{others}. Name the right one with "
        "--text-column, or corpus.text_column in a study"
    )


def record_page(record: Any, number: int, unit: str, reading: Reading) -> Page:
    record = record if isinstance(record, dict) else {}
    fields = {column_name(key): value for key, value in record.items()}
    text_column = column_name(reading.text_column)
    text = fields.get(text_column) or ""
    if isinstance(text, list) and all(isinstance(paragraph, str) for paragraph in text):
        text = "\n\n".join(text)
    if not isinstance(text, str):
        raise ValueError(f"{unit} {number}: its field `{reading.text_column}` is no string")
    if text_column not in fields:
        raise ValueError(f"{unit} {number}: {no_text('field', reading, ', '.join(record)[:300])}")
    if len(text) > LONGEST_TEXT:
        raise too_long(f"{unit} {number}")
    name = number if fields.get("id") is None else fields["id"]
    name, title, text = map(_as_text, [name, fields.get("title") or "", text])
    if HTML.search(text):
        page = Page(name, title, "\n".join(html_paragraphs(parse_html(text), reading.language)))
    elif title and _is_from_a_wiki(fields):
        page = extracted_page(name, title, text.splitlines())
    else:
        page = Page(name, title, "\n".join(unwrapped(text.splitlines(), reading.language)))
    metadata = (
        (_as_text(key), _as_text(value))
        for key, value in record.items()
        if column_name(key) not in ("id", "title", text_column) and value is not None
    )
    return page._replace(metadata=tuple(metadata))


def _is_from_a_wiki(fields: dict[str, Any]) -> bool:
    """Such a record has one paragraph a line. One from elsewhere has further fields."""
    return "url" in fields and fields.keys() <= {"id", "revid", "url", "title", "text"}


def _as_text(value: Any) -> str:
    if isinstance(value, list | dict | bool):
        value = json.dumps(value, ensure_ascii=False, default=str)
    return HALF_CHARACTER.sub("\ufffd", str(value))
