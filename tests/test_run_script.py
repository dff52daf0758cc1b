"""./run on other machines, for which stand-ins of uname, getconf and Python answer."""

import shutil
import subprocess

import pytest

from selpref.config.study import ROOT

LINUX = {"uname": "echo Linux x86_64", "getconf": "echo glibc 2.36"}


def python(*version):
    """Runs the script's check as that version would, and says when it is asked for a venv."""
    check = f"import sys; sys.version_info = {version}; exec(sys.argv[1])"
    real = shutil.which("python")
    return f'[ "$1" = -c ] && exec "{real}" -c "{check}" "$2"; echo "venv by ${{0##*/}}"; exit 9'


@pytest.fixture
def run(tmp_path):
    (tmp_path / "envs").mkdir()
    (tools := tmp_path / "bin").mkdir()
    for name in ("run", "pyproject.toml", "envs/selpref.yaml"):
        shutil.copy(ROOT / name, tmp_path / name)
    for name in ("bash", "cat", "dirname", "head", "sort"):
        (tools / name).symlink_to(shutil.which(name))

    def run(scripts, **variables):
        for name, script in scripts.items():
            (tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        environment = {"PATH": tools, **variables}
        return subprocess.run([tmp_path / "run"], env=environment, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(
    ("scripts", "message"),
    [
        ({"uname": "echo Darwin x86_64"}, "this is Darwin x86_64"),
        ({"uname": "echo Darwin arm64", "sw_vers": "echo 13.6.1"}, "this is macOS 13.6.1"),
        (LINUX | {"getconf": "echo glibc 2.9"}, "this is Linux with glibc 2.9"),
        (LINUX | {"getconf": "exit 1"}, "this is Linux with another C library"),
        (LINUX | {"python3": python(3, 14, 8)}, "Python 3.15 or later"),
        (LINUX, "Python 3.15 or later"),
        (LINUX | {"python3": python(3, 15, 0)}, "a C compiler"),
    ],
)
def test_others_are_refused_in_one_line(run, scripts, message):
    done = run(scripts)
    assert done.returncode == 1 and message in done.stderr and done.stderr.count("\n") == 1


def test_a_python_that_suits_is_found_unless_one_is_named(run):
    mac = {"uname": "echo Darwin arm64", "sw_vers": "echo 14.0"}
    scripts = mac | {"python3": python(3, 14, 0), "python3.15": python(3, 15, 1), "cc": ""}
    assert run(scripts).stdout == "venv by python3.15\n"
    assert "python3 is not" in run(scripts, PYTHON="python3").stderr
