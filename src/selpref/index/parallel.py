"""Count pairs in files without the workflow: one reader, and a parser in each of some processes."""

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from unittest.mock import patch

from joblib.externals.loky.backend import get_context
from tqdm import tqdm

from selpref.corpus.documents import read_pages, to_prose
from selpref.corpus.pages import READ, Page
from selpref.corpus.plan import COMPRESSED
from selpref.jobs.step import limit_threads
from selpref.syntax.settings import ParserSettings

if TYPE_CHECKING:
    from selpref.syntax.trees import Parser

TASK = 500_000  # characters
TASKS_A_PARSER = 128  # then a fresh one takes over, since spaCy's strings only grow


def count_files(
    files: list[Path],
    counts: Path,
    pipeline: Path,
    settings: ParserSettings,
    jobs: int,
    encoding: str,
) -> tuple[int, str]:
    """Write the counts, and return the number of words and the engine's name."""
    counts.parent.mkdir(parents=True, exist_ok=True)
    plain = not any(file.suffix in COMPRESSED for file in files)
    size = sum(file.stat().st_size for file in files) if plain else None
    with ExitStack() as stack:
        # Or the workers would take a user's random.py for Python's.
        stack.enter_context(patch.dict(os.environ, PYTHONSAFEPATH="1"))
        folder = Path(stack.enter_context(TemporaryDirectory(dir=counts.parent, prefix=".count")))
        bar = stack.enter_context(
            tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None)
        )
        # Tasks go to the workers in turn, so that a rerun rounds every float the same way.
        # loky's processes, unlike multiprocessing's, do not run the caller's script again.
        workers = [
            stack.enter_context(ProcessPoolExecutor(1, get_context("loky"), limit_threads, (1,)))
            for _ in range(jobs)
        ]
        parts: list[Path] = []
        running: deque[tuple[Future, int]] = deque()
        results: list[tuple[int, str]] = []

        def finish(leaving: int) -> None:
            while len(running) > leaving:
                task, characters = running.popleft()
                results.append(task.result())
                bar.update(characters)

        for number, (pages, characters) in enumerate(_tasks(files, encoding)):
            parts.append(folder / f"{number}.parquet")
            generation = number // jobs // TASKS_A_PARSER
            task = (pages, parts[-1], pipeline, settings.model_dump_json(), generation)
            running.append((workers[number % jobs].submit(_parse, *task), characters))
            finish(leaving=3 * jobs)
        # Imported while the workers are busy.
        from selpref.index.counts import merge_counts

        finish(leaving=0)
        merge_counts(parts, counts, jobs)
    return sum(words for words, _ in results), results[0][1]


def _tasks(files: list[Path], encoding: str) -> Iterator[tuple[list[Page], int]]:
    pages: list[Page] = []
    size = 0
    for page in (
        page for file in files for page in read_pages(file, encoding) if page.outcome == READ
    ):
        if size >= TASK:
            yield pages, size
            pages, size = [], 0
        pages.append(page)
        size += len(page.text)
    yield pages, size


# The imports below cost seconds, which only the workers need to spend.


def _parse(
    pages: list[Page], part: Path, pipeline: Path, settings: str, generation: int
) -> tuple[int, str]:
    import pandas as pd

    from selpref.core.columns import PAIR
    from selpref.index.occurrences import count_words, parse_documents
    from selpref.io.tables import write_table

    parser = _parser(pipeline, settings, generation)
    documents = [(page.text, page.trees) for page in map(to_prose, pages)]
    batches = parse_documents(documents, parser, ParserSettings.model_validate_json(settings))
    write_table(pd.concat(batch.arguments[PAIR] for batch in batches), part)
    return sum(count_words(text) for text, _ in documents), parser.name


@lru_cache(maxsize=1)
def _parser(pipeline: Path, settings: str, generation: int) -> "Parser":
    from selpref.syntax.engines import load_parser

    return load_parser(pipeline, ParserSettings.model_validate_json(settings))
