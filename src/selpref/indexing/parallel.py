"""Parse without the workflow: one reader, and a parser in each of some processes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm
lazy import pandas as pd
lazy from threadpoolctl import threadpool_limits

from selpref.corpus.documents import read_pages, to_prose
from selpref.corpus.pages import FORMATS, READ, Page, in_batches
from selpref.corpus.paragraphs import count_words
from selpref.corpus.settings import Reading
from selpref.io.processes import in_processes
from selpref.syntax.settings import ParserSettings
lazy from selpref.corpus.shards import write_shards
lazy from selpref.indexing.merge import merge_counts
lazy from selpref.indexing.parsing import parse_documents, write_occurrences
lazy from selpref.io.tables import write_table
lazy from selpref.syntax.engines import load_parser
lazy from selpref.syntax.trees import Parser

TASK = 500_000  # characters, few enough for a novel to be shared out
COUNTED = [
    "relation",
    "head",
    "dependent",
    "parser_head",
    "parser_dependent",
    "dependent_pos",
    "via",
    "full",
]


class Output(NamedTuple):
    """A folder that gets `occurrences/`. For counts alone, it needs few columns and no text."""

    folder: Path
    has_documents: bool

    def write(self, number: int, pages: list[Page], found: pd.DataFrame, engine: str) -> int:
        """Returns the number of words."""
        shard, occurrences = (
            self.folder / table / f"{number:06}.parquet" for table in ("documents", "occurrences")
        )
        words = sum(count_words(page.text) for page in pages)
        if self.has_documents:
            write_shards(pages, [shard])
            write_occurrences(found, shard, occurrences, engine)
        else:
            write_table(found[COUNTED], occurrences, words=str(words))
        return words


class Parsed(NamedTuple):
    characters: int
    words: int
    engines: set[str]
    outcomes: Counter[str]  # of the pages

    def plus(self, other: Parsed) -> Parsed:
        sizes = self.characters + other.characters, self.words + other.words
        return Parsed(*sizes, self.engines | other.engines, self.outcomes + other.outcomes)


def count_files(
    files: list[Path],
    counts: Path,
    pipeline: Path,
    settings: ParserSettings,
    arguments: str,
    how: Reading,
    threads: int,
) -> None:
    with TemporaryDirectory(dir=counts.parent, prefix=".count") as folder:
        output = Output(Path(folder), has_documents=False)
        parse_pages(*pages_of(files, how), output, pipeline, settings, threads)
        merge_counts(output.folder / "occurrences", counts, threads, settings, arguments)


def pages_of(files: list[Path], how: Reading) -> tuple[Iterator[Page], int | None]:
    """With their size in characters, where that of the files tells it."""
    is_plain = all(FORMATS.get(file.suffix[1:], "") in ("text", "csv", "jsonl") for file in files)
    size = sum(file.stat().st_size for file in files) if is_plain else None
    return (page for file in files for page in read_pages(file, how, len(files) == 1)), size


def parse_pages(
    pages: Iterable[Page],
    size: int | None,
    output: Output,
    pipeline: Path,
    settings: ParserSettings,
    threads: int,
) -> Parsed:
    total = Parsed(0, 0, set(), Counter())
    # Workers outlive a call, and stay in the folder in which they began.
    output = output._replace(folder=output.folder.absolute())
    work = partial(_parse, output=output, pipeline=pipeline.absolute(), settings=settings)
    with tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None) as bar:
        for parsed in in_processes(work, enumerate(in_batches(pages, TASK)), threads):
            total = total.plus(parsed)
            bar.update(parsed.characters)
    return total


# The imports below cost seconds, which only the workers need to spend.


def _parse(
    task: tuple[int, list[Page]], output: Output, pipeline: Path, settings: ParserSettings
) -> Parsed:
    number, pages = task
    prose = [to_prose(page, settings.language) for page in pages]
    read = [page for page in prose if page.outcome == READ]
    parser = partial(_parser, pipeline, settings.model_dump_json(), output.folder)
    pending = parse_documents(((own.text, own.trees) for own in read), parser, settings)
    with threadpool_limits(1):  # of the libraries that are loaded by now
        batches = list(pending)
    engines = {batch.engine for batch in batches if batch.engine}
    occurrences = pd.concat(batch.occurrences for batch in batches)
    words = output.write(number, read, occurrences, max(engines, default=""))
    characters = sum(len(page.text) for page in pages)
    return Parsed(characters, words, engines, Counter(page.outcome for page in prose))


@lru_cache(maxsize=1)
def _parser(pipeline: Path, settings: str, run: Path) -> Parser:
    """Loaded anew for each `run`, since a worker outlives it and the pipeline may change."""
    return load_parser(pipeline, ParserSettings.model_validate_json(settings))
