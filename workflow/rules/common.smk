import json
import os
import shlex
import sys
from contextlib import contextmanager
from pathlib import Path

from pydantic_core import to_jsonable_python
from snakemake.settings.types import DeploymentMethod

# With --sdm conda, a clone needs no installing.
sys.path.append(
    str(Path(workflow.current_basedir.get_path_or_uri(secret_free=True)).parents[1] / "src")
)

import selpref
from selpref.config.study import ROOT
from selpref.errors import InputError
from selpref.io.fingerprints import code_fingerprint, fingerprint
from selpref.jobs.study import load_study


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

os.environ.update(PYTHONSAFEPATH="1")  # or a user's random.py would stand in for Python's
if DeploymentMethod.CONDA in workflow.deployment_settings.deployment_method:
    # By its path, since activating an environment need not put it first on the PATH.
    PYTHON = '"$CONDA_PREFIX/bin/python"'
    # The environment has the dependencies alone, and gets selpref from a folder of that one link.
    link = Path(".snakemake", "packages", fingerprint(PACKAGE), "selpref").absolute()
    link.parent.mkdir(parents=True, exist_ok=True)
    if not link.exists():
        link.symlink_to(PACKAGE)
    shell.prefix(f"export PYTHONPATH={shlex.quote(str(link.parent))};")
else:
    # Not by its path, which would rerun every job after a move to another environment.
    PYTHON = "python"
    os.environ.update(PATH=os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()]))

# Every rule runs one function of the package, as selpref/step.py describes.
STEP = f"{PYTHON} -m selpref.jobs.step {{log:q}} {{threads}} {{params.call:q}} {{params.files:q}}"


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


def announce_report():
    page = Path(workflow.pathvars.apply(f"{RESULTS}/report.html"))
    if page.exists():
        logger.info(
            f"The report is {page}, and the explorer {page.parent}/explorer/index.html",
            extra={"announcement": True},
        )
