"""From entries of the registry to fitted models, for the commands and for the workflow's jobs."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from selpref.config.section import Device, validate
from selpref.errors import InputError
from selpref.io.manifests import Manifest
from selpref.io.tables import read_table, write_table
from selpref.models.interface import Evidence, Model
from selpref.models.registry import ADDED, KINDS, Entry

CODE = "model.py"  # the copy of an added model's file, in its folder


@dataclass(frozen=True)
class StoredModels:
    """The models that a manifest lists. They share the counts and the vectors, once read."""

    manifest: Manifest
    relations: Sequence[str] | None = None  # if only these will be scored
    loaded: dict[str, Any] = field(default_factory=dict)

    @property
    def entries(self) -> dict[str, Entry]:
        return {name: Entry(**own) for name, own in self.manifest.settings["models"].items()}

    def evidence(self, name: str) -> Evidence:
        files = {role: self.manifest.folder / at for role, at in self.entries[name].files.items()}
        return Evidence(files, self.relations, loaded=self.loaded)

    def load(self, name: str) -> Model:
        # A name of selpref's own never runs code that came with a folder.
        is_ours = name in KINDS or name.partition("-")[0] in {*KINDS, "brown", "kmeans"}
        if is_ours and self.entries[name].kind == ADDED:
            raise InputError(f"{self.manifest.folder}: its model {name} is not selpref's")
        return load_model(self.entries[name], self.evidence(name))


def fit_model(entry: Entry, evidence: Evidence, code: Path | None = None) -> Model:
    """`code` is the file of an added model."""
    kind = _class_in(code) if code else resolve_name(KINDS[entry.kind])
    return kind.fit(evidence, validate(kind.Settings, entry.settings))


def load_model(entry: Entry, evidence: Evidence) -> Model:
    """One that no job has trained is fitted now."""
    if "stored" not in entry.files:
        return fit_model(entry, evidence)
    folder = evidence.file("stored")
    kind = _class_in(folder / CODE) if entry.kind == ADDED else resolve_name(KINDS[entry.kind])
    settings = None if entry.settings is None else validate(kind.Settings, entry.settings)
    return kind.load(folder, evidence, settings)


def train_model(
    stored: Path, entry: Entry, seed: int, device: Device, code: Path | None = None, **files: Path
) -> None:
    with checkpoints_of(stored) as checkpoints:
        model = fit_model(entry, Evidence(files, None, seed, device, checkpoints), code)
        stored.mkdir(parents=True, exist_ok=True)
        model.save(stored)
    if code:
        shutil.copyfile(code, stored / CODE)


def score_pairs(pairs: Path, scores: Path, entry: Entry, **files: Path) -> None:
    asked = read_table(pairs)
    model = load_model(entry, Evidence(files, list(asked["relation"].unique())))
    write_table(asked.join(model.score(asked)), scores)


@contextmanager
def checkpoints_of(stored: Path) -> Iterator[Path]:
    """A folder that is kept until the block succeeds. Snakemake would delete a declared output."""
    folder = stored.with_name(f"{stored.name}.checkpoints")
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


def _class_in(file: Path) -> type[Model]:
    module = sys.modules["selpref_added"] = ModuleType("selpref_added")
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    found = [
        kind
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Model) and kind.__module__ == module.__name__
    ]
    if len(found) != 1:
        raise InputError(f"{file}: defines {len(found)} subclasses of Model, and must define one")
    return found[0]
