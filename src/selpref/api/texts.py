"""What a notebook holds as texts: strings, spaCy's Docs, a Series, or a DataFrame with metadata."""

import re
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

lazy import pandas as pd

from selpref.api.arguments import wrong
from selpref.corpus.formats import COMPRESSIONS
from selpref.corpus.pages import FORMATS
from selpref.errors import InputError
from selpref.io.cells import cell_text, column_name

SUFFIXES = "|".join([*FORMATS, *COMPRESSIONS, "zip", "tar", "tgz"])
FILE_NAME = re.compile(rf".*\.({SUFFIXES})|\S*[/\\*]\S*|(\.{{0,2}}|~)/.*", re.IGNORECASE)
EXPECTED = "files, strings, spaCy Docs, a Series or a DataFrame"


def is_doc(given: object) -> bool:
    return hasattr(given, "vocab") and hasattr(given, "sents")  # without importing spaCy


def is_one_text(given: object) -> bool:
    return isinstance(given, str | PathLike) or is_doc(given)


def names_a_file(text: str) -> bool:
    """Whether a string is there as a file or folder, or looks as if it should be."""
    is_short = 0 < len(text) < 250 and text.isprintable() and "://" not in text
    return is_short and (bool(FILE_NAME.fullmatch(text)) or Path(text).exists())


def as_items(given: Any) -> Any:
    """A table or Series as it is, and all else as a list."""
    if is_one_text(given):
        return [given]
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise wrong("texts", EXPECTED, given)
    return given if hasattr(given, "iloc") or isinstance(given, Mapping) else list(given)


def are_files(items: Any) -> bool:
    """One sentence among strings makes all of them texts. Without any, they are names of files."""
    if hasattr(items, "columns") or isinstance(items, Mapping):
        return False
    if not all(isinstance(item, str | PathLike) for item in items):
        return False
    if hasattr(items, "iloc"):
        return all(names_a_file(str(item)) for item in items)
    sentences = [item for item in items if isinstance(item, str) and _is_sentence(item)]
    named = (item for item in items if not isinstance(item, str) or FILE_NAME.fullmatch(item[:250]))
    return not sentences or any(Path(item).exists() for item in named if len(str(item)) < 250)


def _is_sentence(text: str) -> bool:
    has_words = len(text.split()) > 2 or text.rstrip().endswith((".", "!", "?"))
    return has_words and not names_a_file(text)


def as_table(items: Any, text_column: str) -> tuple[Any, Any]:
    """A Series of strings or Docs, and a DataFrame of their metadata on the same index."""
    if isinstance(items, list) and items and all(isinstance(item, Mapping) for item in items):
        items = pd.DataFrame(items)
    if isinstance(items, pd.DataFrame):
        names = {column_name(str(name)): name for name in items}
        if len(names) < len(items.columns):
            raise InputError("texts: two columns have the same name")
        if column_name(text_column) not in names:
            found = ", ".join(map(str, items.columns[:20]))
            raise InputError(
                f"texts: no column is called {text_column}; give one of {found} as text_column"
            )
        texts = items[names[column_name(text_column)]]
        metadata = items.drop(columns=texts.name)
    else:
        texts = (
            items
            if isinstance(items, pd.Series)
            else pd.Series(
                dict(items) if isinstance(items, Mapping) else dict(enumerate(items)), dtype=object
            )
        )
        metadata = pd.DataFrame([_user_data(own) for own in texts], texts.index)
    for own, is_missing in zip(texts, texts.isna(), strict=True):
        if not is_missing and not isinstance(own, str) and not is_doc(own):
            raise wrong("texts", "a string or a spaCy Doc in each place", own)
    return texts.astype(object).where(texts.notna(), ""), metadata


def as_records(texts: Any, metadata: Any, text_column: str) -> Iterator[dict[str, str]]:
    """As a table's rows. Its index gives their `id`, and its levels that have names are fields."""
    named = [name for name in metadata.index.names if name and name not in metadata]
    fields = metadata.reset_index(named, drop=False) if named else metadata
    labels = texts.index.to_flat_index()
    rows = fields.astype(object).where(fields.notna(), None).to_numpy()
    for label, text, row in zip(labels, texts, rows, strict=True):
        own = {
            str(name): cell_text(cell)
            for name, cell in zip(fields, row, strict=True)
            if cell is not None
        }
        yield {"id": str(label)} | own | {text_column: getattr(text, "text", text)}


def _user_data(text: object) -> dict[str, Any]:
    """spaCy keeps `doc._.party` under ("._.", "party", None, None)."""
    stored = getattr(text, "user_data", {})
    extensions = {
        key[1]: own for key, own in stored.items() if key[:1] + key[2:] == ("._.", None, None)
    }
    return {key: own for key, own in stored.items() if isinstance(key, str)} | extensions
