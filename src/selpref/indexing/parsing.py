"""Parse documents once, and keep their occurrences and bigrams."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
from spacy.strings import StringStore

from selpref.corpus.conll import Word
from selpref.corpus.readers.conllu import stored_sentences
from selpref.indexing.bigrams import count_bigrams, word_stream
from selpref.indexing.occurrences import OFFSETS, describe_arguments
from selpref.io.tables import read_table, write_table
from selpref.lexicon.spelling import Speller
from selpref.syntax.arguments import find_arguments
from selpref.syntax.engines import load_parser
from selpref.syntax.gold import trees_of
from selpref.syntax.passages import passages
from selpref.syntax.schemes import parsed_scheme
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Parser, Trees

BATCH = 1_000_000  # characters for one call of the parser


class Batch(NamedTuple):
    engine: str  # "" if the documents brought their own trees
    trees: Trees
    occurrences: pd.DataFrame


class Passage(NamedTuple):
    document: int
    offset: int
    text: str
    words: list[Word] | None = None  # from a treebank


def parse_documents(
    documents: Iterable[tuple[str, str]], parser: Callable[[], Parser], settings: ParserSettings
) -> Iterator[Batch]:
    """Documents are their text and their trees, if any. There is at least an empty batch.

    The `parser` is asked for only if a document lacks trees.
    """
    strings = StringStore()
    for batch in _batches(_passages(documents)):
        if texts := [passage.text for passage in batch if not passage.words]:
            engine, trees = parser().name, parser().parse(texts)
        else:
            sentences = [passage.words for passage in batch if passage.words]
            engine, (trees, _) = "", trees_of(sentences, strings)
        found = occurrences_in(trees, settings)
        places = np.array([passage[:2] for passage in batch], np.int64).reshape(-1, 2)
        found["document"], offsets = places[found["document"]].T
        found[OFFSETS] += offsets[:, None]
        yield Batch(engine, trees, found)


def occurrences_in(trees: Trees, settings: ParserSettings) -> pd.DataFrame:
    scheme, speller = parsed_scheme(settings), Speller(trees, settings.language, settings.lemmas)
    return describe_arguments(find_arguments(trees, scheme), speller, scheme)


def _passages(documents: Iterable[tuple[str, str]]) -> Iterator[Passage]:
    for number, (text, trees) in enumerate(documents):
        if trees:
            offset = 0
            for line, words in zip(text.split("\n"), stored_sentences(trees), strict=True):
                yield Passage(number, offset, line, words)
                offset += len(line) + 1
        else:
            yield from (Passage(number, *passage) for passage in passages(text))


def _batches(stream: Iterable[Passage]) -> Iterator[list[Passage]]:
    batch: list[Passage] = []
    size = 0
    for passage in stream:
        if size >= BATCH or (batch and bool(batch[0].words) != bool(passage.words)):
            yield batch
            batch, size = [], 0
        batch.append(passage)
        size += len(passage.text)
    yield batch


def write_occurrences(rows: pd.DataFrame, shard: Path, occurrences: Path, engine: str) -> None:
    """Those that were found in a `shard` of documents."""
    documents = read_table(shard, columns=["digest", "words"])
    rows.insert(0, "shard", shard.stem)
    rows["digest"] = documents["digest"].to_numpy()[rows["document"]]
    write_table(rows, occurrences, engine=engine, words=str(documents["words"].sum()))


def parse_shard(
    shard: Path, pipeline: Path, occurrences: Path, bigrams: Path, settings: ParserSettings
) -> None:
    groups = pq.ParquetFile(shard).iter_batches(64, columns=["text", "trees"])
    documents = ((row["text"], row["trees"]) for group in groups for row in group.to_pylist())
    parser = cache(partial(load_parser, pipeline, settings))
    # Each engine has its own strings, by which its words are spelt in the end.
    found, streams, last_trees = [], defaultdict(list), {}
    for engine, trees, own in parse_documents(documents, parser, settings):
        found.append(own)
        streams[engine].append(word_stream(trees))
        last_trees[engine] = trees
    write_occurrences(pd.concat(found), shard, occurrences, max(streams))
    counted = (
        count_bigrams(np.concatenate(own), last_trees[name]) for name, own in streams.items()
    )
    write_table(pd.concat(counted), bigrams)
