"""Shards: Parquet files of documents, in row groups small enough to stream."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from selpref.corpus.pages import Document
from selpref.io.atomic import atomic
from selpref.io.tables import FORMAT_KEY, FORMAT_VERSION

SCHEMA = pa.schema(
    [(field, pa.string()) for field in Document._fields], {FORMAT_KEY: str(FORMAT_VERSION)}
)
ROW_GROUP_CHARACTERS = 500_000


def write_shards(documents: Iterable[Document], paths: list[Path]) -> None:
    """Deal the documents out in turn. A shard may stay empty."""
    with ExitStack() as stack:
        scratches = [stack.enter_context(atomic(path)) for path in paths]
        writers = [
            stack.enter_context(
                pq.ParquetWriter(scratch, SCHEMA, compression="zstd", use_dictionary=False)
            )
            for scratch in scratches
        ]
        for shard, group in _row_groups(documents, len(paths)):
            writers[shard].write_table(pa.table(list(zip(*group, strict=True)), schema=SCHEMA))


def _row_groups(documents: Iterable[Document], shards: int) -> Iterator[tuple[int, list[Document]]]:
    groups: list[list[Document]] = [[] for _ in range(shards)]
    sizes = [0] * shards
    for number, document in enumerate(documents):
        shard = number % shards
        groups[shard].append(document)
        sizes[shard] += len(document.text)
        if sizes[shard] >= ROW_GROUP_CHARACTERS:
            yield shard, groups[shard]
            groups[shard], sizes[shard] = [], 0
    yield from ((shard, group) for shard, group in enumerate(groups) if group)
