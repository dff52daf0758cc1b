"""The demo, run once for all these tests: from a built wheel, in a folder of its own."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from selpref.config.study import ROOT


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*build, "--target", site, ROOT], check=True)
    return site


@pytest.fixture(scope="session")
def shell(site):
    """Runs a command line with the wheel's selpref, the faults of hooks/, and no mirror."""
    paths = {
        "PATH": [site / "bin", Path(sys.executable).parent, os.environ["PATH"]],
        "PYTHONPATH": [site, Path(__file__).with_name("hooks")],
    }
    environment = {name: value for name, value in os.environ.items() if "SELPREF" not in name}
    environment |= {name: os.pathsep.join(map(str, parts)) for name, parts in paths.items()}

    def run(command, folder, succeeds=True, **variables):
        done = subprocess.run(
            ["bash", "-ec", command],
            cwd=folder,
            env=environment | {"no_proxy": "127.0.0.1"} | variables,
            capture_output=True,
            text=True,
            start_new_session=True,
            timeout=2400,  # only against a hang: a slow machine takes 20 minutes through SLURM
        )
        assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def snakemake(shell):
    def run(folder, *arguments, **options):
        done = shell(shlex.join(["selpref", "run", *arguments]), folder, **options)
        return done.stdout + done.stderr

    return run


@pytest.fixture(scope="session")
def planned(snakemake):
    """How many jobs each rule would run."""

    def run(folder, *arguments):
        rows = re.findall(r"(?m)^(\w+) +(\d+)$", snakemake(folder, "--dry-run", *arguments))
        return {rule: int(jobs) for rule, jobs in rows if rule not in ("all", "default", "total")}

    return run


@pytest.fixture(scope="session")
def new_folder(tmp_path_factory, pipeline):
    """Makes a working folder that has the pipelines, as after `fetch`."""

    def make(name):
        folder = tmp_path_factory.mktemp(name)
        for size in ("sm", "md"):
            shutil.copytree(pipeline(size), folder / f"resources/en_core_web_{size}")
        return folder

    return make


@pytest.fixture(scope="session")
def folder(new_folder, snakemake):
    folder = new_folder("with space")
    (folder / "random.py").write_text("raise SystemExit('a user\\'s script ran')")
    assert "The report is results/demo/report.html" in snakemake(folder, "--cores", "2")
    return folder


@pytest.fixture(scope="session")
def results(folder):
    return folder / "results/demo"


@pytest.fixture(scope="session")
def tables():
    """From a working folder to its demo's tables, but for the one that lists the settings."""

    def read(folder):
        paths = (folder / "results/demo/tables").glob("*.csv")
        return {path.name: path.read_text("utf-8") for path in paths if path.stem != "provenance"}

    return read


@pytest.fixture
def edit(site):
    """Replaces text in a file of the installed package, until the test ends."""

    def replace(name, old, new):
        path = site / "selpref" / name
        text, stat = path.read_text("utf-8"), path.stat()
        assert old in text
        undo.callback(os.utime, path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
        undo.callback(path.write_text, text, "utf-8")
        path.write_text(text.replace(old, new, 1), "utf-8")

    with ExitStack() as undo:
        yield replace
