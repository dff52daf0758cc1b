"""Faults at exact moments, in every Python process that has this folder on its path."""

import os
import signal
import sys
from pathlib import Path

KILL_WHEN = os.environ.get("KILL_WHEN")  # "N GLOB": the whole run, once so many files have content
FAIL_ONCE = os.environ.get("FAIL_ONCE")  # a function, whose first job dies


def watch(event, arguments):
    if "OFFLINE" in os.environ and event in ("socket.connect", "socket.getaddrinfo"):
        raise OSError("there is no network")
    if KILL_WHEN and event in ("os.rename", "socket.connect"):
        number, pattern = KILL_WHEN.split()
        if sum(path.stat().st_size > 0 for path in Path().glob(pattern)) >= int(number):
            os.killpg(0, signal.SIGKILL)


if FAIL_ONCE and f'"selpref.{FAIL_ONCE}"' in str(sys.orig_argv) and not Path("failed").exists():
    Path("failed").touch()
    os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(watch)
