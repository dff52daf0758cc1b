"""A study's results folder keeps a record of whose it is, and of what its rules make.

So no other study writes there, and what the present settings no longer make can be removed,
while the user's own files stay.
"""

import json
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selpref.errors import InputError, reading
from selpref.io import migrations
from selpref.io.atomic import atomic

RECORD = ".study.json"


def is_study_folder(folder: Path) -> bool:
    """One of format 1 has no record."""
    marks = [RECORD, "tables/provenance.csv", "logs/merge_counts.log"]
    return any((folder / mark).exists() for mark in marks)


def check_outside_studies(output: Path) -> None:
    if study := next(filter(is_study_folder, [output.resolve(), *output.resolve().parents]), None):
        raise InputError(
            f"{output}: lies in the results of the study {study.name}; put it elsewhere"
        )


def check_owner(folder: Path, study_file: Path) -> None:
    """Refuse a second study of the same name. One that has moved keeps its folder."""
    owner = _record(folder).get("study")
    if owner and Path(owner).is_file() and not study_file.samefile(owner):
        raise InputError(
            f"{study_file}: {folder} has the results of {owner}; give this file another name"
        )


def take_over(folder: Path, study_file: Path | None, outputs: list[str]) -> None:
    """Remove what earlier settings made and the present do not. `outputs` are regular expressions.

    A study that comes with selpref has no `study_file`, as its name is its own.
    """
    was_made = _any_of(_record(folder).get("outputs", migrations.OUTPUTS))
    is_made = _any_of(outputs)
    # In reverse order, a folder comes after what it holds.
    for path in sorted(folder.rglob("*"), reverse=True):
        name = path.relative_to(folder).as_posix()
        if was_made(name) and not is_made(name) and path.exists():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
            _remove_empty(path.parent, folder)
    with atomic(folder / RECORD) as scratch:
        owner = study_file and os.path.relpath(study_file)
        scratch.write_text(json.dumps({"study": owner, "outputs": outputs}, indent=1))


def _record(folder: Path) -> dict[str, Any]:
    path = folder / RECORD
    with reading(path):
        return json.loads(path.read_bytes()) if path.exists() else {}


def _any_of(patterns: list[str]) -> Callable[[str], bool]:
    compiled = list(map(re.compile, patterns))
    return lambda name: any(pattern.fullmatch(name) for pattern in compiled)


def _remove_empty(path: Path, top: Path) -> None:
    while path != top and not any(path.iterdir()):
        path.rmdir()
        path = path.parent
