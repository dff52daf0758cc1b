"""Add up the shards' rows out of core: memory stays under a limit, whatever their number."""

import glob
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from selpref.errors import InputError
from selpref.io.atomic import atomic
from selpref.io.tables import FORMAT_KEY, FORMAT_VERSION

PARQUET = f"FORMAT parquet, COMPRESSION zstd, KV_METADATA {{{FORMAT_KEY}: '{FORMAT_VERSION}'}}"
MEMORY_MB = 2500  # DuckDB spills to disk beyond this
MOST_THREADS = 8  # each needs a share of that memory


def merge_counts(arguments: list[Path], counts: Path, threads: int) -> None:
    """From a row for each argument to (relation, verb, noun, count)."""
    with atomic(counts) as scratch:
        if not _add_up(arguments, "relation, verb, noun", "count(*)", scratch, threads):
            raise InputError(
                "the corpus yields no pairs: no word with one of parser.verb_tags has a dependent "
                "with a label of parser.relations. Is the text in the pipeline's language?"
            )


def merge_bigrams(parts: list[Path], bigrams: Path, threads: int) -> None:
    with atomic(bigrams) as scratch:
        _add_up(parts, '"left", "right"', "sum(count)::BIGINT", scratch, threads)


def _add_up(parts: list[Path], keys: str, total: str, target: Path, threads: int) -> int:
    """Write the totals, sorted by key, and return how many there are."""
    query = f"""
        COPY (SELECT {keys}, {total} AS count FROM read_parquet($parts) GROUP BY ALL ORDER BY ALL)
        TO $target ({PARQUET})
    """
    return _copy(query, parts, target, threads)


def _copy(query: str, parts: list[Path], target: Path, threads: int) -> int:
    with connect(target.parent, threads) as database:
        paths = {"parts": [glob.escape(str(part)) for part in parts], "target": str(target)}
        try:
            return database.execute(query, paths).fetchall()[0][0]
        except (duckdb.IOException, duckdb.OutOfMemoryException) as error:  # as on a full disk
            raise OSError(error) from error


@contextmanager
def connect(folder: Path, threads: int) -> Iterator[duckdb.DuckDBPyConnection]:
    """A database that spills into `folder`, since a cluster node's /tmp is often small."""
    with TemporaryDirectory(dir=folder, prefix=".spill") as spill:
        limits = {"threads": str(min(threads, MOST_THREADS)), "memory_limit": f"{MEMORY_MB}MB"}
        with duckdb.connect(config={**limits, "temp_directory": spill}) as database:
            database.execute(
                "SET enable_progress_bar = false; SET preserve_insertion_order = false"
            )
            yield database


def index_examples(arguments: list[Path], examples: Path, threads: int) -> None:
    """Where each pair occurs with its words closest together, sorted by verb for quick look-ups."""
    query = f"""
        COPY (
            SELECT relation, verb, noun, place.* EXCLUDE (digest) FROM (
                SELECT relation, verb, noun, min({{
                    distance: abs(verb_offset - noun_offset)::INTEGER, digest: digest,
                    verb_offset: verb_offset, noun_offset: noun_offset,
                    shard: file_index::INTEGER, document: document::INTEGER
                }}) AS place
                FROM read_parquet($parts) GROUP BY ALL
            ) ORDER BY verb, relation, noun
        ) TO $target ({PARQUET})
    """
    with atomic(examples) as scratch:
        _copy(query, arguments, scratch, threads)


def gather_clauses(arguments: list[Path], clauses: Path, threads: int) -> None:
    """All shards' arguments in one file, whose documents are numbered in the order of digests."""
    query = f"""
        COPY (
            SELECT * REPLACE (dense_rank() OVER (ORDER BY digest, file_index, document) AS document)
            FROM read_parquet($parts) ORDER BY document, noun_offset, relation
        ) TO $target ({PARQUET})
    """
    with atomic(clauses) as scratch:
        _copy(query, arguments, scratch, threads)
