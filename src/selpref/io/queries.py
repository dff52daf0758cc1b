"""SQL over Parquet files, out of core: memory stays under a limit, whatever their size."""

import glob
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pandas as pd
import pyarrow as pa

from selpref.errors import InputError
from selpref.io.tables import FORMAT_KEY, FORMAT_VERSION

MEMORY_MB = 2500  # DuckDB spills to disk beyond this
MOST_THREADS = 8  # each needs a share of that memory
AT_ONCE = 20_000_000  # rows that are summed together


@dataclass(frozen=True)
class Database:
    """Users' words enter a query only as a `table`, or as a `literal`."""

    connection: duckdb.DuckDBPyConnection
    scratch: Path
    numbers: Iterator[int] = field(default_factory=count)

    def table(self, rows: pd.DataFrame) -> str:
        """A name under which queries see the rows."""
        name = f"given_{next(self.numbers)}"
        self.connection.register(name, pa.Table.from_pandas(rows, preserve_index=False))
        return name

    def keep(self, query: str) -> str:
        """A name for the query's rows, which are worked out once."""
        name = f"kept_{next(self.numbers)}"
        self.connection.execute(f"CREATE TEMPORARY TABLE {name} AS {query}")
        return name

    def frame(self, query: str) -> pd.DataFrame:
        return self.connection.sql(query).to_arrow_table().to_pandas()

    def summed(self, rows: str, keys: str) -> str:
        """The `rows` with one `count` for each value of the `keys`, however many those are.

        DuckDB's own grouping runs out of memory at the paper's size, so the rows are dealt first.
        """
        sums = f"SELECT {keys}, sum(count)::BIGINT AS count"
        size = self.connection.sql(f"SELECT count(*) FROM {rows}").fetchall()[0][0]
        if size <= AT_ONCE:
            return f"({sums} FROM {rows} GROUP BY {keys})"
        folder, parts = self.scratch / f"dealt-{next(self.numbers)}", size // AT_ONCE + 1
        dealt = f"SELECT {keys}, count, hash({keys}) % {parts} AS part FROM {rows}"
        self.write(dealt, folder, by="part")
        for number, part in enumerate(list(folder.iterdir())):
            own = f"{sums} FROM {scan(part.iterdir())} GROUP BY {keys}"
            self.write(own, folder / f"{number}.parquet")
            shutil.rmtree(part)
        return scan(folder.iterdir())

    def write(self, query: str, target: Path, by: str | None = None, **notes: str) -> int:
        """Write the query's rows, and return their number. `by` a column, a folder is written."""
        stamp = notes | {FORMAT_KEY: str(FORMAT_VERSION)}
        metadata = ", ".join(f"{name}: {literal(note)}" for name, note in stamp.items())
        options = f"PARTITION_BY ({by})" if by else f"COMPRESSION zstd, KV_METADATA {{{metadata}}}"
        copy = f"COPY ({query}) TO {literal(str(target))} (FORMAT parquet, {options})"
        return self.connection.execute(copy).fetchall()[0][0]


@contextmanager
def open_database(threads: int | None = None, beside: Path | None = None) -> Iterator[Database]:
    """A job spills `beside` its output, since a cluster node's /tmp is often small."""
    with (
        TemporaryDirectory(dir=beside and beside.parent, prefix=".spill") as spill,
        duckdb.connect(config={"memory_limit": f"{MEMORY_MB}MB", "temp_directory": spill}) as own,
    ):
        threads = threads or own.sql("SELECT current_setting('threads')").fetchall()[0][0]
        own.execute(f"SET threads = {min(threads, MOST_THREADS)}; SET enable_progress_bar = false")
        own.execute("SET preserve_insertion_order = false")
        try:
            yield Database(own, Path(spill))
        except (duckdb.IOException, duckdb.OutOfMemoryException) as error:  # as on a full disk
            raise OSError(error) from error
        except duckdb.InvalidInputException as error:  # a damaged file
            raise InputError(str(error)) from error


def literal(text: str) -> str:
    return "'" + text.replace("\0", "").replace("'", "''") + "'"


def one_of(column: str, values: Iterable[str]) -> str:
    listed = ", ".join(map(literal, values))
    return f"{column} IN ({listed})" if listed else "false"


def scan(files: Iterable[Path]) -> str:
    """The files as one table, whatever characters their paths have."""
    names = ", ".join(literal(glob.escape(str(file.absolute()))) for file in files)
    return f"read_parquet([{names}], hive_partitioning = false)"
