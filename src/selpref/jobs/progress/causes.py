"""The one line that says what a job is doing, or why it or Snakemake stopped."""

import re
from pathlib import Path

from selpref.errors import ERROR_MARK

TAIL = 2**16  # bytes
_PLACE = re.compile(r'\w+ in (rule \w+ in )?file ".*", line \d+:|\w+(Error|Exception):|\s+File ".*')


def last_line(log: Path | None) -> str:
    """Of a job's log, without its time. A progress bar's last state counts as a line."""
    if log is None:
        return ""
    try:
        with log.open("rb") as stream:
            stream.seek(max(0, log.stat().st_size - TAIL))
            lines = stream.read().decode(errors="replace").strip().splitlines()
    except OSError:  # the job has not started, or ran where its log cannot be seen
        return ""
    return re.sub(r"^[\d-]{10} [\d:,]+ ", "", lines[-1]) if lines else ""


def stated_cause(log: Path | None) -> str | None:
    """What jobs/step.py wrote last, unless the job was killed first."""
    line = last_line(log)
    return line.removeprefix(ERROR_MARK) if line.startswith(ERROR_MARK) else None


def without_traceback(message: str) -> str:
    lines = message.strip().splitlines()
    if message.startswith("Traceback"):
        lines = [line for line in lines if not line.startswith((" ", "Traceback"))][-1:]
    return "\n".join(line for line in lines if not _PLACE.fullmatch(line))
