"""The table of documents. It is stored in shards, whose row groups are small enough to stream."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from selpref.corpus.pages import Page
from selpref.corpus.paragraphs import count_words
from selpref.io.atomic import atomic
from selpref.io.tables import FORMAT_KEY, FORMAT_VERSION

DOCUMENTS = pa.schema(
    {
        "shard": pa.string(),
        "document": pa.int64(),  # its row in the shard
        "file": pa.string(),
        "place": pa.int64(),
        "piece": pa.int64(),
        "id": pa.string(),
        "title": pa.string(),
        "metadata": pa.map_(pa.string(), pa.string()),
        "words": pa.int64(),
        # Of the text. Later stages order documents by it, so that no result depends on the shards.
        "digest": pa.int64(),
        "text": pa.string(),
        "trees": pa.string(),
    },
    {FORMAT_KEY: str(FORMAT_VERSION)},
)
ROW_GROUP_CHARACTERS = 500_000

Row = dict[str, Any]


def write_shards(documents: Iterable[Page], paths: list[Path]) -> None:
    """Deal the documents out in turn. A shard may stay empty."""
    with ExitStack() as stack:
        scratches = [stack.enter_context(atomic(path)) for path in paths]
        writers = [
            stack.enter_context(
                pq.ParquetWriter(scratch, DOCUMENTS, compression="zstd", use_dictionary=False)
            )
            for scratch in scratches
        ]
        for shard, group in _row_groups(documents, [path.stem for path in paths]):
            writers[shard].write_table(pa.Table.from_pylist(group, DOCUMENTS))


def _row_groups(documents: Iterable[Page], names: list[str]) -> Iterator[tuple[int, list[Row]]]:
    groups: list[list[Row]] = [[] for _ in names]
    sizes = [0] * len(names)
    for number, document in enumerate(documents):
        row, shard = divmod(number, len(names))
        groups[shard].append(_describe(document) | {"shard": names[shard], "document": row})
        sizes[shard] += len(document.text)
        if sizes[shard] >= ROW_GROUP_CHARACTERS:
            yield shard, groups[shard]
            groups[shard], sizes[shard] = [], 0
    yield from ((shard, group) for shard, group in enumerate(groups) if group)


def _describe(document: Page) -> Row:
    digest = hashlib.sha256(document.text.encode()).digest()[:8]
    return document._asdict() | {
        "words": count_words(document.text),
        "digest": int.from_bytes(digest, "little", signed=True),
    }
