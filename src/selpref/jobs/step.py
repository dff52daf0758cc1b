"""Run one rule of the workflow: `python -m selpref.jobs.step LOG THREADS CALL [FILE...]`.

CALL is JSON that names a function of selpref and holds its settings. Each FILE is `name=path`,
or `name[]=path` for one of a list. All become keyword arguments, converted to the types that
the function declares; so does `threads`, if it takes that.
"""

import inspect
import json
import logging
import os
import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from pydantic import validate_call

from selpref.errors import ERROR_MARK, InputError, TooSmall

logger = logging.getLogger("selpref")


def limit_threads(threads: int) -> None:
    """Hold the numerical libraries to `threads`. They read this when they are imported."""
    for library in ("OMP", "OPENBLAS", "MKL", "NUMBA"):
        os.environ[f"{library}_NUM_THREADS"] = str(threads)


def run_step(call: dict[str, Any], files: list[str], threads: int) -> None:
    arguments = dict(call["settings"])
    for file in files:
        name, _, path = file.partition("=")
        if name.endswith("[]"):
            arguments.setdefault(name[:-2], []).append(path)
        else:
            arguments[name] = path
    limit_threads(threads)
    logger.info("%s on %d thread(s)", call["function"], threads)
    function = resolve_name(call["function"])
    if "threads" in inspect.signature(function).parameters:
        arguments["threads"] = threads
    try:
        validate_call(function)(**arguments)
    except TooSmall as error:
        _, layer, folder, *_ = function.__module__.split(".")
        raise TooSmall(error.cause, folder if layer == "studies" else "models") from None


def main(log: str, threads: str, call: str, *files: str) -> None:
    """All output goes to the log, that of native libraries too. A failure's cause comes last."""
    outside = os.dup(sys.stderr.fileno())
    with Path(log).open("w") as stream:
        os.dup2(stream.fileno(), sys.stdout.fileno())
        os.dup2(stream.fileno(), sys.stderr.fileno())
    logging.basicConfig(format="%(asctime)s %(message)s")
    logger.setLevel(logging.INFO)
    try:
        return run_step(json.loads(call), list(files), int(threads))
    except (InputError, OSError) as error:
        cause = str(error)
    except KeyboardInterrupt:
        cause = "it was interrupted"
    except Exception as error:
        logger.exception("failed")
        cause = f"{type(error).__name__}: {error}"
    sys.stdout.flush()
    last_line = f"\n{ERROR_MARK}{' '.join(cause.split())}\n"
    try:
        print(last_line, end="", file=sys.stderr, flush=True)
    except OSError:  # the disk is full
        os.write(outside, last_line.encode())
    sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
