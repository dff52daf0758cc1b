"""Snakemake's events, turned into one display. Its own log in .snakemake/log/ keeps them all."""

import logging
import time
from collections import Counter
from pathlib import Path
from typing import Any

from rich.console import RenderableType
from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

from selpref.jobs.progress.causes import stated_cause, without_traceback
from selpref.jobs.progress.display import Display, duration, one_line, picture
from selpref.jobs.progress.jobs import Job, Jobs

KILLED = "it was stopped without a word, as happens when memory or the disk is full"


class LogHandler(LogHandlerBase):
    writes_to_file = has_formatter = needs_rulegraph = False
    has_filter = True  # `emit` picks its events, and Snakemake's filter may drop some of them

    def __post_init__(self) -> None:
        self.display = Display()
        self.started = False  # a command such as --unlock never starts the workflow
        self.jobs: Jobs | None = None
        self.messages: list[str] = []  # Snakemake's, before the first job
        self.errors: list[str] = []  # Snakemake's own
        self.failures: dict[int, tuple[Job, str | None, str | None]] = {}
        self.announcements: list[str] = []

    @property
    def writes_to_stream(self) -> bool:
        """Whoever asks Snakemake for a plan, or for more or less output, gets Snakemake's."""
        asked: Any = self.common_settings
        more = asked.verbose or asked.printshellcmds or asked.debug_dag
        return not (asked.dryrun or more or asked.quiet)

    def emit(self, record: Any) -> None:
        if not self.writes_to_stream:
            return
        match getattr(record, "event", None):
            case LogEvent.WORKFLOW_STARTED:
                self.started = True
                self.display.show(self)
            case LogEvent.RUN_INFO:
                planned = Counter({rule: n for rule, n in record.stats.items() if rule != "total"})
                self.jobs = Jobs(planned, record.created)
            case LogEvent.JOB_INFO if self.jobs:
                self.failures.pop(record.jobid, None)  # this is a retry
                log = Path(record.log[0]) if record.log else None
                self.jobs.running[record.jobid] = Job(record.rule_name, log, record.created)
            case LogEvent.JOB_FINISHED if self.jobs and record.job_id in self.jobs.running:
                job = self.jobs.finish(record.job_id, record.created)
                self.display.note_finished(job.rule, self.jobs)
            case LogEvent.JOB_ERROR if self.jobs and record.jobid in self.jobs.running:
                job = self.jobs.running.pop(record.jobid)
                self.failures[record.jobid] = job, stated_cause(job.log), record.rule_msg
            case None | LogEvent.ERROR:
                self._note(record)

    def _note(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if hasattr(record, "announcement"):
            self.announcements.append(message)
        elif record.levelno >= logging.ERROR:
            self.errors.append(without_traceback(message))
        elif record.levelno >= logging.WARNING and not self.failures:
            self.display.say(without_traceback(message))
        elif not self.jobs:
            self.messages.append(message)

    def __rich__(self) -> RenderableType:
        """Asked for twice a second, from the display's own thread."""
        with self.lock:  # type: ignore[union-attr]
            if self.jobs:
                return picture(self.jobs, bool(self.failures))
            return one_line(self.messages[-1] if self.messages else "")

    def close(self) -> None:
        self.display.live.stop()
        if self.writes_to_stream and not self._closed:  # type: ignore[attr-defined]
            for line in self._ending():
                self.display.say(line)
        super().close()

    def _ending(self) -> list[str]:
        if self.failures:
            return self._describe_failures()
        if self.errors:
            return list(dict.fromkeys(self.errors))
        if not self.started:
            return self.messages
        if not self.jobs:
            return ["Nothing to be done.", *self.announcements]
        took = duration(time.time() - self.jobs.start)
        done = f"Finished {self.jobs.done} of {self.jobs.planned.total()} jobs in {took}."
        return [done, *self.announcements]

    def _describe_failures(self) -> list[str]:
        # All jobs of a group fail together, and only one of them knows why.
        explained = [failure for failure in self.failures.values() if failure[1]]
        lines = []
        for job, cause, snakemakes in explained or self.failures.values():
            lines.append(f"{job.rule} failed: {cause or snakemakes or KILLED}")
            lines.append(f"Its log is {job.log}")
        return lines
