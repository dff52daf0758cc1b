"""Parse a shard of documents once, and keep what later stages need of it."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow.parquet as pq

from selpref.io.tables import write_table
from selpref.syntax.arguments import find_arguments
from selpref.syntax.engines import load_parser
from selpref.syntax.gold import Tree, parse_of_trees
from selpref.syntax.passages import passages
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Parse, Parser

BATCH = 500_000  # characters for one call of the parser
BOUNDARY = np.uint64(0)  # in a stream of word hashes, the end of a passage


@dataclass(frozen=True)
class Batch:
    parse: Parse
    # A row for each argument. `document` is a row of the shard, and those of one
    # clause share it and `verb_offset`.
    arguments: pd.DataFrame


class Passage(NamedTuple):
    document: int
    offset: int
    text: str
    tree: Tree | None = None


def parse_documents(
    documents: Iterable[tuple[str, str]], parser: Parser, settings: ParserSettings
) -> Iterator[Batch]:
    """Documents are their text and their trees, if any. There is at least an empty batch."""
    for batch in _batches(_passages(documents)):
        texts = [passage.text for passage in batch]
        trees = [passage.tree for passage in batch if passage.tree]
        parse = parse_of_trees(texts, trees, parser.strings) if trees else parser.parse(texts)
        arguments = find_arguments(parse, settings)
        places = np.array([passage[:2] for passage in batch], np.int64).reshape(-1, 2)
        numbers, offsets = places[arguments.pop("text")].T
        arguments[["verb_offset", "noun_offset"]] += offsets[:, None]
        arguments.insert(0, "document", numbers)
        yield Batch(parse, arguments.drop(columns=["verb_token", "noun_token"]))


def _passages(documents: Iterable[tuple[str, str]]) -> Iterator[Passage]:
    for number, (text, trees) in enumerate(documents):
        if trees:
            offset = 0
            for line, tree in zip(text.split("\n"), json.loads(trees), strict=True):
                yield Passage(number, offset, line, tree)
                offset += len(line) + 1
        else:
            yield from (Passage(number, *passage) for passage in passages(text))


def _batches(stream: Iterable[Passage]) -> Iterator[list[Passage]]:
    batch: list[Passage] = []
    size = 0
    for passage in stream:
        if size >= BATCH or (batch and bool(batch[0].tree) != bool(passage.tree)):
            yield batch
            batch, size = [], 0
        batch.append(passage)
        size += len(passage.text)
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


def count_words(text: str) -> int:
    """Strings between white space, as the paper's corpus is measured."""
    return len(text.split())


def parse_shard(
    shard: Path,
    pipeline: Path,
    arguments: Path,
    bigrams: Path,
    documents: Path,
    settings: ParserSettings,
) -> None:
    """Later stages order documents by a `digest` of their text, so no result depends on shards."""
    parser = load_parser(pipeline, settings)
    digests, words = bytearray(), []

    def read() -> Iterator[tuple[str, str]]:
        for group in pq.ParquetFile(shard).iter_batches(64):
            for row in group.to_pylist():
                digests.extend(hashlib.sha256(row["text"].encode()).digest()[:8])
                words.append(count_words(row["text"]))
                yield row["text"], row.get("trees", "")

    found, streams = [], []
    for batch in parse_documents(read(), parser, settings):
        found.append(batch.arguments)
        streams.append(word_stream(batch.parse))
    rows, digest = pd.concat(found), np.frombuffer(digests, "<i8")
    write_table(rows.assign(digest=digest[rows["document"]]), arguments)
    write_table(count_bigrams(np.concatenate(streams), batch.parse), bigrams)
    described = {"digest": digest, "words": np.array(words, np.int64), "engine": parser.name}
    write_table(pd.DataFrame(described), documents)
