"""Queries over all shards, out of core: memory stays under a limit, whatever their number."""

import glob
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from selpref.errors import InputError
from selpref.indexing.counts import ARGUMENTS, LANGUAGE, OTHER_HEADS, counted_arguments
from selpref.indexing.selection import arguments_query
from selpref.io.atomic import atomic
from selpref.io.manifests import write_manifest
from selpref.io.tables import FORMAT_KEY, FORMAT_VERSION, shard_files
from selpref.syntax.settings import ParserSettings

MEMORY_MB = 2500  # DuckDB spills to disk beyond this
MOST_THREADS = 8  # each needs a share of that memory


def merge_counts(
    occurrences: Path, counts: Path, threads: int, settings: ParserSettings, arguments: str
) -> None:
    """How often each (relation, verb, noun) occurs.

    Relations whose heads are no verbs come last, so that adding one moves none of the verbs' rows.
    """
    others = settings.of_other_heads
    query = f"""
        SELECT relation, verb, noun, count(*) AS count FROM ({arguments_query(arguments)})
        GROUP BY relation, verb, noun
        ORDER BY list_contains({others}::VARCHAR[], relation), relation, verb, noun
    """
    notes = {OTHER_HEADS: " ".join(others), ARGUMENTS: arguments, LANGUAGE: settings.language}
    with atomic(counts) as scratch:
        if not _copy(query, shard_files(occurrences), scratch, threads, **notes):
            raise InputError(
                "the corpus yields no pairs: no word with one of parser.verb_tags has a dependent "
                "with a label of parser.relations. Is the text in the pipeline's language?"
            )


def merge_bigrams(parts: list[Path], bigrams: Path, threads: int) -> None:
    query = """
        SELECT "left", "right", sum(count)::BIGINT AS count FROM read_parquet($parts)
        GROUP BY ALL ORDER BY ALL
    """
    with atomic(bigrams) as scratch:
        _copy(query, parts, scratch, threads)


def index_examples(
    occurrences: Path, documents: Path, counts: Path, examples: Path, manifest: Path, threads: int
) -> None:
    """Where each pair occurs with its words closest together, sorted by verb for quick look-ups."""
    query = f"""
        SELECT relation, verb, noun, place.* EXCLUDE (digest) FROM (
            SELECT relation, verb, noun, min({{
                distance: abs(head_start - dependent_start)::INTEGER, digest: digest,
                verb_offset: head_start, noun_offset: dependent_start,
                shard: file_index::INTEGER, document: document::INTEGER
            }}) AS place
            FROM ({arguments_query(counted_arguments(counts))}) GROUP BY ALL
        ) ORDER BY verb, relation, noun
    """
    with atomic(examples) as scratch:
        _copy(query, shard_files(occurrences), scratch, threads)
    write_manifest(manifest, {}, shards=shard_files(documents), examples=examples, counts=counts)


def _copy(query: str, parts: list[Path], target: Path, threads: int, **notes: str) -> int:
    """Write the query's rows, and return their number."""
    stamp = notes | {FORMAT_KEY: str(FORMAT_VERSION)}
    copy = f"COPY ({query}) TO $target (FORMAT parquet, COMPRESSION zstd, KV_METADATA {stamp})"
    paths = {"parts": [glob.escape(str(part)) for part in parts], "target": str(target)}
    limits = {"threads": str(min(threads, MOST_THREADS)), "memory_limit": f"{MEMORY_MB}MB"}
    # It spills beside the target, since a cluster node's /tmp is often small.
    with (
        TemporaryDirectory(dir=target.parent, prefix=".spill") as spill,
        duckdb.connect(config={**limits, "temp_directory": spill}) as database,
    ):
        database.execute("SET enable_progress_bar = false; SET preserve_insertion_order = false")
        try:
            return database.execute(copy, paths).fetchall()[0][0]
        except (duckdb.IOException, duckdb.OutOfMemoryException) as error:  # as on a full disk
            raise OSError(error) from error
