"""Work in several processes, with the results in the order of the tasks."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from joblib import Parallel, delayed, parallel_config
from joblib.externals.loky import process_executor

SAFE_PATH = "PYTHONSAFEPATH"
# Bytes by which a worker may grow before joblib replaces it, as a parser's vocabulary only grows.
# Under joblib's own limit of 300 MB, the restarts cost `selpref count` a fifth of its time.
MOST_GROWTH = 1_000_000_000


def in_processes[Task, Result](
    work: Callable[[Task], Result], tasks: Iterable[Task], processes: int
) -> Iterator[Result]:
    """Reads only a few tasks ahead. With one process, that is the caller's own."""
    with _safe_path(), parallel_config("loky", inner_max_num_threads=1), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "A worker stopped")
        yield from Parallel(processes, return_as="generator", batch_size=1)(
            delayed(_run)(work, task) for task in tasks
        )


def _run[Task, Result](work: Callable[[Task], Result], task: Task) -> Result:
    process_executor._MAX_MEMORY_LEAK_SIZE = MOST_GROWTH
    return work(task)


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
