import json
import os
import re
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
from selpref.io.folders import check_owner
from selpref.jobs.study import load_study
from selpref.models.registry import PRETRAINED_KINDS, modules_of, on_arcs


@contextmanager
def refusing():
    """Stop before any job, with the message alone."""
    try:
        yield
    except InputError as error:
        raise WorkflowError(str(error)) from None


with refusing():
    study = load_study(config)
    RESULTS = workflow.pathvars.apply(f"<results>/{study.name}")
    if study.file:
        check_owner(Path(RESULTS), study.file)

TABLES = f"{RESULTS}/tables"
# Studies share what lies here, each output under a hash of all that made it.
SHARED = workflow.pathvars.apply("<results>/shared")
PACKAGE = Path(selpref.__file__).parent
MODELS = study.corpus_models
# The parts whose rules run. The committed tables of study=reference are inputs to its figures.
RUN = [] if study.name == "reference" else study.all_parts
# Each rule file adds what people and commands read. Snakemake remakes only these when they are gone.
GOALS = []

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

# Every rule runs one function of the package, as selpref/jobs/step.py describes.
STEP = f"{PYTHON} -m selpref.jobs.step {{log:q}} {{threads}} {{params[0]:q}} {{params.files:q}}"


def call(function, importing=(), **settings):
    """The job's function, with all that reruns it when changed: its settings and its code.

    `importing` are the modules that it loads by name. That, or a setting, may be a function of
    the wildcards.
    """

    def describe(wildcards):
        def evaluate(value):
            return value(wildcards) if callable(value) else value

        code = code_fingerprint(f"selpref.{function.partition(':')[0]}", *evaluate(importing))
        values = {name: evaluate(value) for name, value in settings.items()}
        described = {"function": f"selpref.{function}", "code": code, "settings": values}
        return json.dumps(described, default=to_jsonable_python)

    return describe


def files_of(entry):
    """A model's files in this study, by their roles."""
    return {role: f"{RESULTS}/{name}" for role, name in entry.files.items()}


def one_of(values):
    """A wildcard's constraint."""
    return "|".join(re.escape(str(value)) for value in values)
