"""Work in several processes, with the results in the order of the tasks."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from joblib import Parallel, delayed, parallel_config

Task = TypeVar("Task")
Result = TypeVar("Result")
SAFE_PATH = "PYTHONSAFEPATH"


def in_processes(
    work: Callable[[Task], Result], tasks: Iterable[Task], processes: int
) -> Iterator[Result]:
    """Reads only a few tasks ahead. With one process, that is the caller's own."""
    with _safe_path(), parallel_config("loky", inner_max_num_threads=1), warnings.catch_warnings():
        # joblib replaces a worker that has grown large, as a parser's vocabulary makes it do.
        warnings.filterwarnings("ignore", "A worker stopped")
        yield from Parallel(processes, return_as="generator", batch_size=1)(
            map(delayed(work), tasks)
        )


@contextmanager
def _safe_path() -> Iterator[None]:
    """Or the workers would take a random.py in the user's folder for Python's."""
    before = os.environ.get(SAFE_PATH)
    os.environ[SAFE_PATH] = "1"
    try:
        yield
    finally:
        if before is None:
            del os.environ[SAFE_PATH]
        else:
            os.environ[SAFE_PATH] = before
