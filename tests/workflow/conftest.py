"""The demo, run once for all these tests: from a built wheel, in a folder of its own."""

import os
import shutil
import subprocess
import sys

import pytest

from selpref.config.study import ROOT


@pytest.fixture(scope="session")
def shell(tmp_path_factory):
    """Runs a command line with the wheel's selpref, and without a mirror."""
    site = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*build, "--target", site, ROOT], check=True)
    paths = [str(site / "bin"), os.path.dirname(sys.executable), os.environ["PATH"]]  # noqa: PTH120
    environment = os.environ | {"PYTHONPATH": str(site), "PATH": os.pathsep.join(paths)}
    environment.pop("SELPREF_MIRROR", None)

    def run(command, folder, succeeds=True):
        done = subprocess.run(
            ["bash", "-ec", command], cwd=folder, env=environment, capture_output=True, text=True
        )
        assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def folder(tmp_path_factory, pipeline, shell):
    folder = tmp_path_factory.mktemp("with space")
    for size in ("sm", "md"):
        shutil.copytree(pipeline(size), folder / f"resources/en_core_web_{size}")
    assert "The report is results/demo/report.html" in shell("selpref run", folder).stderr
    return folder


@pytest.fixture(scope="session")
def results(folder):
    return folder / "results/demo"
