"""Documents as records with a `text`: JSON Lines, and Parquet such as Hugging Face's Wikipedia."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from selpref.corpus.pages import Page
from selpref.corpus.text import extracted_page, unwrapped
from selpref.io.limits import LONGEST_TEXT, too_long

# JSON can hold half of an emoji, as in a text that was cut short. UTF-8 cannot.
HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def read_json_lines(lines: Iterable[str]) -> Iterator[Page]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                raise ValueError(f"line {number}: expected one JSON object a line") from None
            yield _page(record, number, "line")


def read_parquet(path: Path) -> Iterator[Page]:
    import pyarrow.parquet as pq

    file = pq.ParquetFile(path)
    columns = [
        name
        for name in file.schema_arrow.names
        if name.strip().lower() in ("id", "url", "title", "text")
    ]
    records = (row for rows in file.iter_batches(256, columns=columns) for row in rows.to_pylist())
    for number, record in enumerate(records, 1):
        yield _page(record, number, "row")


def _page(record: Any, number: int, unit: str) -> Page:
    fields = (
        {key.strip().lower(): value for key, value in record.items()}
        if isinstance(record, dict)
        else {}
    )
    if "text" not in fields or not isinstance(text := fields["text"] or "", str):
        raise ValueError(f"{unit} {number}: has no field `text` with a string")
    if len(text) > LONGEST_TEXT:
        raise too_long(f"{unit} {number}")
    given = fields.get("id", number), fields.get("title") or "", text
    name, title, text = (HALF_CHARACTER.sub("\ufffd", str(field)) for field in given)
    if "url" in fields and title:  # from a wiki, which has one paragraph a line
        return extracted_page(name, title, text.splitlines())
    return Page(name, title, "\n".join(unwrapped(text.splitlines())))
