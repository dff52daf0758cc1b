"""Count pairs in files without the workflow: one reader, and a parser in each of some processes."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from tqdm import tqdm

from selpref.corpus.documents import read_pages, to_prose
from selpref.corpus.pages import FORMATS, READ, Page
from selpref.corpus.paragraphs import count_words
from selpref.corpus.settings import Reading
from selpref.io.processes import in_processes
from selpref.syntax.settings import ParserSettings

if TYPE_CHECKING:
    from selpref.syntax.trees import Parser

TASK = 500_000  # characters, few enough for a novel to be shared out
COUNTED = ["relation", "head", "dependent", "parser_head", "parser_dependent", "via", "full"]


class Parsed(NamedTuple):
    characters: int
    words: int
    engines: set[str]
    outcomes: Counter[str]  # of the pages

    def plus(self, other: "Parsed") -> "Parsed":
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
) -> Parsed:
    counts.parent.mkdir(parents=True, exist_ok=True)
    is_plain = all(FORMATS.get(file.suffix[1:], "") in ("text", "csv", "jsonl") for file in files)
    size = sum(file.stat().st_size for file in files) if is_plain else None
    total = Parsed(0, 0, set(), Counter())
    with (
        TemporaryDirectory(dir=counts.parent, prefix=".count") as folder,
        tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None) as bar,
    ):
        # Workers outlive a call, and stay in the folder in which they began.
        parts, pipeline = Path(folder).absolute(), pipeline.absolute()
        work = partial(_parse, folder=parts, pipeline=pipeline, settings=settings)
        tasks = _tasks(page for file in files for page in read_pages(file, how, len(files) == 1))
        for parsed in in_processes(work, enumerate(tasks), threads):
            total = total.plus(parsed)
            bar.update(parsed.characters)
        from selpref.indexing.merge import merge_counts

        merge_counts(parts, counts, threads, settings, arguments)
    return total


def _tasks(stream: Iterator[Page]) -> Iterator[list[Page]]:
    pages: list[Page] = []
    size = 0
    for page in stream:
        if size >= TASK:
            yield pages
            pages, size = [], 0
        pages.append(page)
        size += len(page.text) + 1
    yield pages


# The imports below cost seconds, which only the workers need to spend.


def _parse(
    task: tuple[int, list[Page]], folder: Path, pipeline: Path, settings: ParserSettings
) -> Parsed:
    import pandas as pd
    from threadpoolctl import threadpool_limits

    from selpref.indexing.parsing import parse_documents
    from selpref.io.tables import write_table

    number, pages = task
    prose = [to_prose(page, settings.language) for page in pages]
    documents = [(page.text, page.trees) for page in prose if page.outcome == READ]
    parser = partial(_parser, pipeline, settings.model_dump_json(), folder)
    with threadpool_limits(1):
        batches = list(parse_documents(documents, parser, settings))
    occurrences = pd.concat(batch.occurrences for batch in batches)
    write_table(occurrences[COUNTED], folder / f"{number}.parquet")
    characters = sum(len(page.text) for page in pages)
    words = sum(count_words(text) for text, _ in documents)
    engines = {batch.engine for batch in batches if batch.engine}
    return Parsed(characters, words, engines, Counter(page.outcome for page in prose))


@lru_cache(maxsize=1)
def _parser(pipeline: Path, settings: str, run: Path) -> "Parser":
    """Loaded anew for each `run`, since a worker outlives it and the pipeline may change."""
    from selpref.syntax.engines import load_parser

    return load_parser(pipeline, ParserSettings.model_validate_json(settings))
