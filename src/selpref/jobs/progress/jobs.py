"""Which jobs wait, run and are done, and how long the rest may take."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from typing import NamedTuple

SETTLING = 10  # seconds, before which an estimate would rest on nothing


class Job(NamedTuple):
    rule: str
    log: Path | None
    start: float  # in seconds, as all times here


@dataclass
class Jobs:
    planned: Counter[str]  # of each rule
    start: float
    running: dict[int, Job] = field(default_factory=dict)
    durations: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    @property
    def done(self) -> int:
        return sum(map(len, self.durations.values()))

    def finish(self, number: int, now: float) -> Job:
        job = self.running.pop(number)
        self.durations[job.rule].append(now - job.start)
        return job

    def seconds_left(self, now: float) -> float | None:
        """A job takes as long as those of its rule have so far, or else as all jobs have."""
        so_far = [(job.rule, now - job.start) for job in self.running.values()]
        times = [took for own in self.durations.values() for took in own]
        times += [took for _, took in so_far]
        if not self.done or now - self.start < SETTLING:
            return None
        work = 0.0
        for rule, planned in self.planned.items():
            finished = self.durations.get(rule, [])
            started = [took for own, took in so_far if own == rule]
            usual = mean(finished) if finished else max([mean(times), *started])
            waiting = planned - len(finished) - len(started)
            # A job that has outrun the usual time is given half as long again.
            work += waiting * usual + sum(max(usual - took, took / 2) for took in started)
        side_by_side = sum(times) / (now - self.start)
        return work / max(side_by_side, 1)
