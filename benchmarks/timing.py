"""A stopwatch, and a row of benchmarks.csv."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any


def timed[T](function: Callable[..., T], *arguments: Any) -> tuple[float, T]:
    start = perf_counter()
    result = function(*arguments)
    return perf_counter() - start, result


@dataclass
class Row:
    stage: str
    peer: str
    device: str
    speedup: float = field(init=False)
    seconds: float
    peer_seconds: float
    quality_measure: str
    quality: float
    size: str

    def __post_init__(self) -> None:
        self.speedup = self.peer_seconds / self.seconds
