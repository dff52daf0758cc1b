"""Documents as records with a `text`: JSON Lines, and Parquet such as Hugging Face's Wikipedia."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from selpref.corpus.pages import Page
from selpref.corpus.paragraphs import unwrapped
from selpref.corpus.text import extracted_page
from selpref.io.limits import LONGEST_TEXT, too_long

# JSON can hold half of an emoji, as in a text that was cut short. UTF-8 cannot.
HALF_CHARACTER = re.compile("[\ud800-\udfff]")
OWN_FIELDS = ("id", "title", "text")  # all others are metadata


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
    # Images and sound are no metadata.
    columns = [field.name for field in file.schema_arrow if "binary" not in str(field.type)]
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
    name, title, text = map(_as_text, [fields.get("id", number), fields.get("title") or "", text])
    if "url" in fields and title:  # from a wiki, which has one paragraph a line
        page = extracted_page(name, title, text.splitlines())
    else:
        page = Page(name, title, "\n".join(unwrapped(text.splitlines())))
    metadata = (
        (_as_text(key), _as_text(value))
        for key, value in record.items()
        if key.strip().lower() not in OWN_FIELDS and value is not None
    )
    return page._replace(metadata=tuple(metadata))


def _as_text(value: Any) -> str:
    if isinstance(value, list | dict | bool):
        value = json.dumps(value, ensure_ascii=False, default=str)
    return HALF_CHARACTER.sub("\ufffd", str(value))
