"""Files that appear whole or not at all, and tables that carry their format version."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from selpref.errors import InputError

FORMAT_KEY = "selpref_format"
FORMAT_VERSION = 1


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch path, which becomes `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_table(table: pd.DataFrame, path: Path) -> None:
    """Write CSV or Parquet, as the suffix says."""
    with atomic(path) as scratch:
        if path.suffix == ".csv":
            table.to_csv(scratch, index=False, lineterminator="\n")
        else:
            arrow = pa.Table.from_pandas(table, preserve_index=False)
            stamped = arrow.replace_schema_metadata({FORMAT_KEY: str(FORMAT_VERSION)})
            pq.write_table(stamped, scratch, compression="zstd")


def read_table(
    path: Path, categories: tuple[str, ...] = (), where: list[tuple] | None = None
) -> pd.DataFrame:
    """Read what `write_table` wrote.

    Of Parquet, `categories` come as categoricals, and `where` filters rows as in pyarrow.
    """
    try:
        if path.suffix == ".csv":
            # Only an empty cell is missing: "nan" and "null" are words.
            return pd.read_csv(path, keep_default_na=False, na_values=[""])
        version = int((pq.read_schema(path).metadata or {}).get(FORMAT_KEY.encode(), 1))
        if version > FORMAT_VERSION:
            raise InputError(f"{path}: has format {version}, which needs a newer selpref")
        return pq.read_table(path, read_dictionary=list(categories), filters=where).to_pandas()
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {error}") from error
