"""What made a study's tables: its name, notes, settings, seeds and versions."""

import platform
import re
import subprocess
import tomllib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path, PurePath
from shutil import which
from typing import Any

import pandas as pd

import selpref
from selpref.config.study import ROOT
from selpref.io.fingerprints import checksum
from selpref.io.tables import write_table

NO_FINDINGS = "demo data, no findings"


def write_provenance(name: str, study: dict[str, Any], tables: list[Path], table: Path) -> None:
    rows = [
        *describe_study(name, study),
        *(("version", package, number) for package, number in versions()),
        *(("sha256", path.name, checksum(path)) for path in tables),
    ]
    write_table(pd.DataFrame(rows, columns=["kind", "name", "value"]), table)


def describe_study(name: str, study: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    yield "study", "name", name
    inputs = [*study["corpus"]["inputs"], study["metaphor"]["input"]]
    if {"demo-corpus", "demo-metaphors"} & set(inputs):
        yield "study", "caveat", NO_FINDINGS
    for number, note in enumerate(study["notes"], 1):
        yield "note", str(number), note
    settings = {key: study[key] for key in study if key != "notes"}
    for key, value in pd.json_normalize(settings).iloc[0].astype(object).items():
        yield "setting", str(key), _spell(value)
    seeds = range(study["seed"], study["seed"] + study["metaphor"]["seeds"])
    yield "seed", "study", str(study["seed"])
    yield "seed", "repeated folds", _spell(list(seeds))


def versions() -> Iterator[tuple[str, str]]:
    yield "selpref", selpref.__version__
    if (ROOT / ".git").exists() and which("git"):
        command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
        if commit := subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout:
            yield "commit", commit.strip()
    yield "python", platform.python_version()
    # selpref's own metadata is absent from a conda environment.
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in project["dependencies"]:
        package = re.split(r"[^\w.-]", requirement)[0]
        yield package, version(package)


def _spell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_spell, value))
    text = "null" if value is None else str(value)
    return f".../{PurePath(text).name}" if text.startswith(("/", "~")) else text
