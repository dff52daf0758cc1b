"""The jobs of workflow/rules/corpus.smk."""

import logging
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from multiprocessing import get_context
from pathlib import Path

import pandas as pd

from selpref.corpus.documents import read_pages, read_part, to_prose
from selpref.corpus.pages import READ, Document, Page
from selpref.corpus.shards import write_shards
from selpref.io.tables import read_table, write_table

log = logging.getLogger(__name__)

BATCH = 200


def extract(
    files: list[Path],
    shards: list[Path],
    tally: Path,
    part: tuple[int, int] | None = None,
    encoding: str = "utf-8",
    threads: int = 1,
) -> None:
    pages = (
        read_part(files[0], *part)
        if part
        else chain.from_iterable(read_pages(file, encoding) for file in files)
    )
    outcomes = Counter({READ: 0})

    def documents() -> Iterator[Document]:
        for page in _in_parallel(pages, threads - 1) if threads > 1 else map(to_prose, pages):
            outcomes[page.outcome] += 1
            if page.outcome == READ:
                yield Document(page.id, page.title, page.text, page.trees)

    write_shards(documents(), shards)
    write_table(pd.DataFrame(outcomes.items(), columns=["outcome", "pages"]), tally)
    log.info("pages: %s", dict(outcomes))


def account_for_pages(tallies: list[Path], table: Path) -> None:
    pages = pd.concat(map(read_table, tallies))
    write_table(pages.groupby("outcome", as_index=False).sum(), table)


def _in_parallel(pages: Iterator[Page], workers: int) -> Iterator[Page]:
    """`to_prose` of each page, in order. Unlike a pool's `map`, it reads only a little ahead."""
    running: deque[Future[list[Page]]] = deque()
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        while batch := list(islice(pages, BATCH)):
            running.append(pool.submit(_batch_to_prose, batch))
            if len(running) > 2 * workers:
                yield from running.popleft().result()
        for future in running:
            yield from future.result()


def _batch_to_prose(pages: list[Page]) -> list[Page]:
    return [to_prose(page) for page in pages]
