"""Parse a shard of documents once, and keep what later stages need of it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow.parquet as pq

from selpref.config.schema import ParserSettings
from selpref.parsing.arguments import find_arguments
from selpref.parsing.engines import load_parser
from selpref.parsing.interface import Parse, Parser
from selpref.parsing.passages import passages
from selpref.storage import atomic, write_table

BATCH = 500_000  # characters for one call of the parser
BOUNDARY = np.uint64(0)  # in a stream of word hashes, the end of a passage


@dataclass(frozen=True)
class Batch:
    parse: Parse
    words: int  # strings between white space, as the paper's corpus is measured
    # A row for each argument. `document` is a row of the shard, and those of one
    # clause share it and `verb_offset`.
    arguments: pd.DataFrame


def parse_documents(
    documents: Iterable[str], parser: Parser, settings: ParserSettings
) -> Iterator[Batch]:
    """Documents are numbered from 0. There is always a batch, if only an empty one."""
    for batch in _batches(documents):
        parse = parser.parse([passage for _, _, passage in batch])
        arguments = find_arguments(parse, settings)
        text = arguments["text"].to_numpy()
        offsets = np.array([offset for _, offset, _ in batch], np.int64)
        arguments[["verb_offset", "noun_offset"]] += offsets[text, None]
        arguments.insert(
            0, "document", np.array([number for number, _, _ in batch], np.int64)[text]
        )
        words = sum(len(passage.split()) for _, _, passage in batch)
        yield Batch(parse, words, arguments.drop(columns=["text", "verb_token", "noun_token"]))


def _batches(documents: Iterable[str]) -> Iterator[list[tuple[int, int, str]]]:
    batch: list[tuple[int, int, str]] = []
    size = 0
    for number, text in enumerate(documents):
        for offset, passage in passages(text):
            if size >= BATCH:
                yield batch
                batch, size = [], 0
            batch.append((number, offset, passage))
            size += len(passage)
    yield batch


def word_stream(parse: Parse) -> np.ndarray:
    """The hashes of the lower-cased words, with a BOUNDARY after each text."""
    words = np.insert(parse.tokens["LOWER"], parse.starts[1:], BOUNDARY)
    return words[np.insert(parse.tokens["IS_SPACE"], parse.starts[1:], 0) == 0]


def count_bigrams(stream: np.ndarray, parse: Parse) -> pd.DataFrame:
    codes, hashes = pd.factorize(stream)
    inside = (stream[:-1] != BOUNDARY) & (stream[1:] != BOUNDARY)
    keys, counts = np.unique((codes[:-1] << 32 | codes[1:])[inside], return_counts=True)
    words = parse.spell(hashes).array
    left, right = words.take(keys >> 32), words.take(keys & 0xFFFFFFFF)
    return pd.DataFrame({"left": left, "right": right, "count": counts})


def parse_shard(
    shard: Path,
    pipeline: Path,
    arguments: Path,
    bigrams: Path,
    summary: Path,
    settings: ParserSettings,
) -> None:
    parser = load_parser(pipeline, settings)
    file = pq.ParquetFile(shard)
    texts = (
        text for rows in file.iter_batches(64, columns=["text"]) for text in rows[0].to_pylist()
    )
    found, streams, words = [], [], 0
    for batch in parse_documents(texts, parser, settings):
        found.append(batch.arguments)
        streams.append(word_stream(batch.parse))
        words += batch.words
    write_table(pd.concat(found), arguments)
    write_table(count_bigrams(np.concatenate(streams), batch.parse), bigrams)
    with atomic(summary) as scratch:
        totals = {"documents": file.metadata.num_rows, "words": words, "engine": parser.name}
        scratch.write_text(json.dumps(totals))
