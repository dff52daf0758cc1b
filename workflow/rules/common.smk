import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path

from pydantic_core import to_jsonable_python

import selpref
from selpref.config.study import ROOT, load_study
from selpref.errors import InputError
from selpref.fingerprints import code_fingerprint, fingerprint


@contextmanager
def refusing():
    """Stop before any job, with the message alone."""
    try:
        yield
    except InputError as error:
        raise WorkflowError(str(error)) from None


with refusing():
    study = load_study(config)

RESULTS = f"<results>/{study.name}"
TABLES = f"{RESULTS}/tables"
# Studies share what lies here, each output under a hash of the settings that made it.
SHARED = "<results>/shared"
PACKAGE = Path(selpref.__file__).parent
ENVIRONMENT = str(ROOT / "envs" / "selpref.yaml")

# Every rule runs one function of the package, as selpref/step.py describes.
STEP = "python -m selpref.step {log:q} {threads} {params.call:q} {params.files:q}"
os.environ.update(PATH=os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()]))


def call(function, **settings):
    """The job's function, with all that reruns it when changed: its settings and its code.

    A setting may be a function of the wildcards.
    """
    code = code_fingerprint(f"selpref.{function.partition(':')[0]}")

    def describe(wildcards):
        values = {
            name: value(wildcards) if callable(value) else value for name, value in settings.items()
        }
        return json.dumps(
            {"function": f"selpref.{function}", "code": code, "settings": values},
            default=to_jsonable_python,
        )

    return describe


def named_files(wildcards, input, output):
    """The job's named inputs and outputs, which become its function's arguments."""
    return [
        "=".join([name if isinstance(paths, str) else f"{name}[]", path])
        for name, paths in [*input.items(), *output.items()]
        for path in ([paths] if isinstance(paths, str) else paths)
    ]


def memory_for_counts(wildcards, input):
    """Memory in MB for a job that holds all the counts, from the size of their file."""
    counts = Path(input.counts)
    return 2000 + (50 * counts.stat().st_size // 2**20 if counts.exists() else 0)


def announce_report():
    page = Path(workflow.pathvars.apply(f"{RESULTS}/report.html"))
    if page.exists():
        print(
            f"The report is {page}, and the explorer {page.parent}/explorer/index.html",
            file=sys.stderr,
        )
