"""Tables that carry their format version."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from selpref.errors import InputError, reading
from selpref.io.atomic import atomic
from selpref.io.spreadsheets import guard, unguard

FORMAT_KEY = "selpref_format"
FORMAT_VERSION = 5


def write_table(table: pd.DataFrame, path: Path, **notes: str) -> None:
    """Write CSV, which a spreadsheet can open safely, or Parquet, which also keeps `notes`."""
    with atomic(path) as scratch:
        if path.suffix == ".csv":
            guard(table).to_csv(scratch, index=False, lineterminator="\n")
        else:
            arrow = pa.Table.from_pandas(table, preserve_index=False)
            stamped = arrow.replace_schema_metadata(notes | {FORMAT_KEY: str(FORMAT_VERSION)})
            pq.write_table(stamped, scratch, compression="zstd")


def read_table(
    path: Path,
    categories: tuple[str, ...] = (),
    where: list[tuple] | None = None,
    columns: list[str] | None = None,
) -> pd.DataFrame:
    """Read what `write_table` wrote. The options are those of `read_arrow`, for Parquet."""
    if path.suffix != ".csv":
        return read_arrow(path, categories, where, columns).to_pandas()
    with reading(path):
        # Only an empty cell is missing: "nan" and "null" are words.
        return unguard(pd.read_csv(path, keep_default_na=False, na_values=[""]))


def read_arrow(
    path: Path,
    categories: tuple[str, ...] = (),
    where: list[tuple] | None = None,
    columns: list[str] | None = None,
) -> pa.Table:
    """`categories` come dictionary-encoded, and `where` filters rows as in pyarrow."""
    with reading(path):
        check_stored(path)
        return pq.read_table(path, columns=columns, read_dictionary=list(categories), filters=where)


def read_note(path: Path, name: str) -> str:
    """One of a Parquet file's notes, or "" if it has none of that name."""
    return read_notes(path).get(name, "")


def read_notes(path: Path) -> dict[str, str]:
    with reading(path):
        notes = pq.read_schema(path).metadata or {}
    return {name.decode(): note.decode(errors="replace") for name, note in notes.items()}


def shard_files(folder: Path) -> list[Path]:
    """The files of a table that is stored as a folder."""
    return sorted(folder.glob("*.parquet"))


def column_names(path: Path) -> list[str]:
    with reading(path):
        return pq.read_schema(path).names


def check_stored(path: Path) -> None:
    check_format(path, read_note(path, FORMAT_KEY) or 1)


def check_format(path: Path, version: int | str) -> None:
    if int(version) > FORMAT_VERSION:
        raise InputError(f"{path}: has format {int(version)}, which needs a newer selpref")


def join_tables(summaries: list[Path], table: Path) -> None:
    """A folder among the `summaries` stands for its CSV files."""
    files = [file for at in summaries for file in (at.glob("*.csv") if at.is_dir() else [at])]
    write_table(pd.concat(map(read_table, files)), table)
