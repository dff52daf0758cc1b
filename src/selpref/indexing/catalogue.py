"""An index's list of its documents, in the corpus's order, and their texts for quick look-ups."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from selpref.errors import InputError, reading
from selpref.io.cells import column_name
from selpref.io.queries import Database, literal, scan
from selpref.io.tables import read_note, shard_files

CATALOGUE, TEXTS = "catalogue.parquet", "texts.zst"
OWN_FIELDS = ["file", "id", "title"]
# A field of the user's gets a prefix if an answer has a column of its name.
TAKEN = {"file", "relation", "verb", "noun", "sentence", "marked", "count", "example"}
MOST_FIELDS = 1000


def write_catalogue(database: Database, documents: Path, folder: Path) -> Path:
    """A `text` is a record, or all pieces of a file that have the same id, title and metadata."""
    shards = shard_files(documents)
    places = database.table(_write_texts(shards, folder / TEXTS))
    fields = _spellings(database, scan(shards))
    columns = {"file": "file", "id": "own_id", "title": "nullif(own_title, '')"} | {
        name: f"coalesce({', '.join(f'metadata[{literal(key)}]' for key in keys)})"
        for name, keys in fields.items()
    }
    # Fields are stored by their numbers, since their names may be any text.
    numbered = (f"{column} AS field_{number}" for number, column in enumerate(columns.values()))
    query = f"""
        WITH listed AS (
            SELECT * EXCLUDE (text, trees),
                CASE WHEN piece = 0 OR id != piece::VARCHAR THEN id END AS own_id,
                CASE WHEN piece = 0 OR NOT ends_with(file, title) THEN title END AS own_title,
                (row_number() OVER (ORDER BY file, place, digest, shard) - 1)::INTEGER AS number
            FROM {scan(shards)}
        )
        SELECT number AS document, shard, document AS row, words, start, size,
            piece > 0 AS is_piece,
            CASE WHEN piece = 0 THEN number
                ELSE min(number) OVER (PARTITION BY file, own_id, title, metadata) END AS text,
            {", ".join(numbered)}
        FROM listed JOIN {places} USING (shard, document) ORDER BY number
    """
    database.write(query, folder / CATALOGUE, fields=json.dumps(list(columns)))
    return folder / CATALOGUE


def _write_texts(shards: list[Path], path: Path) -> pd.DataFrame:
    """Each document is compressed alone, so that a sentence costs no more than its document."""
    codec, listed = pa.Codec("zstd"), []
    with path.open("wb") as stream:
        for shard in shards:
            for rows in pq.ParquetFile(shard).iter_batches(256, columns=["document", "text"]):
                texts = rows["text"].cast(pa.binary()).to_pylist()
                sizes = [stream.write(codec.compress(text)) for text in texts]
                own = {"shard": shard.stem, "document": rows["document"].to_numpy(), "size": sizes}
                listed.append(pd.DataFrame(own))
    places = pd.concat(listed)
    return places.assign(start=places["size"].cumsum() - places["size"])


def _spellings(database: Database, documents: str) -> dict[str, list[str]]:
    """Each field's name, with the ways in which the files spell it, in the order of the columns."""
    keys = database.frame(f"""
        SELECT key FROM (
            SELECT unnest(map_keys(metadata)) AS key,
                unnest(range(cardinality(metadata)::BIGINT)) AS place
            FROM {documents}
        ) GROUP BY key ORDER BY max(place), count(*) DESC, key
    """)["key"]
    alike = defaultdict(list)
    for key in keys:
        alike[column_name(key)].append(key)
    if len(alike) > MOST_FIELDS:
        raise InputError(f"the corpus is past the limit of {MOST_FIELDS:,} fields of metadata")
    taken = TAKEN | {*OWN_FIELDS}
    return {f"metadata_{name}" if name in taken else own[0]: own for name, own in alike.items()}


@dataclass(frozen=True)
class Catalogue:
    """Its tables are indexed by the documents' numbers."""

    folder: Path
    loaded: dict[str, pd.Series] = field(default_factory=dict)

    @cached_property
    def fields(self) -> list[str]:
        return json.loads(read_note(self.folder / CATALOGUE, "fields"))

    def column(self, name: str) -> pd.Series:
        if name not in self.loaded:
            with reading(path := self.folder / CATALOGUE):
                self.loaded[name] = pq.ParquetFile(path).read([name])[name].to_pandas()
        return self.loaded[name]

    def values(self, name: str) -> pd.Series:
        """Of one of the `fields`."""
        return self.column(f"field_{self.fields.index(name)}").astype("str")

    def metadata(self, documents: pd.Series) -> pd.DataFrame:
        """The fields that any document of the corpus has."""
        filled = (name for name in self.fields if self.values(name).notna().any())
        columns = {name: self.values(name).array.take(documents.to_numpy()) for name in filled}
        return pd.DataFrame(columns, documents.index)

    def texts(self, documents: Iterable[int]) -> Iterator[str]:
        starts, sizes = (self.column(name).to_numpy() for name in ("start", "size"))
        with reading(path := self.folder / TEXTS), path.open("rb") as stream:
            for document in documents:
                stream.seek(starts[document])
                yield (
                    pa.input_stream(pa.py_buffer(stream.read(sizes[document])), "zstd")
                    .read()
                    .decode()
                )
