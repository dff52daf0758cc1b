"""A bar with the stage, the jobs done and the time left. Outside a terminal, a line a job."""

import time
from collections import Counter

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from selpref.jobs.progress.causes import last_line
from selpref.jobs.progress.jobs import Jobs


class Display:
    def __init__(self) -> None:
        self.console = Console(stderr=True, markup=False, highlight=False, emoji=False)
        self.live = Live(console=self.console, transient=True, refresh_per_second=2)

    def say(self, message: str) -> None:
        """Unwrapped, so that a path can be copied."""
        self.console.print(message, soft_wrap=True)

    def show(self, state: RenderableType) -> None:
        if self.console.is_interactive:
            self.live.update(state)
            self.live.start()

    def note_finished(self, rule: str, jobs: Jobs) -> None:
        if not self.console.is_interactive:
            self.say(f"{tally(jobs)}: finished {rule}")


def tally(jobs: Jobs) -> str:
    counted = f"{jobs.done} of {jobs.planned.total()} jobs"
    left = jobs.seconds_left(time.time())
    return f"{counted}, about {duration(left)} left" if left else counted


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(round(seconds), 1)} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"


def picture(jobs: Jobs, failed: bool) -> RenderableType:
    """The bar, the rules that are running, and the last word of the oldest job."""
    running = list(jobs.running.values())
    bar = Table.grid(padding=(0, 2))
    ending = "A job failed; waiting for those that run" if failed else tally(jobs)
    bar.add_row(ProgressBar(jobs.planned.total(), jobs.done, width=30), Text(ending))
    rules = Counter(job.rule for job in running)
    stage = ", ".join(rule if count == 1 else f"{rule} ({count})" for rule, count in rules.items())
    news = last_line(running[0].log) if running else ""
    return Group(bar, one_line(stage, "bold"), one_line(news, "dim"))


def one_line(text: str, style: str = "") -> Text:
    return Text(text, style, no_wrap=True, overflow="ellipsis")
