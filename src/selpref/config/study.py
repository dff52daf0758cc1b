"""A study's settings: config.yaml, overlaid by the study's file, then by the command line."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import NonNegativeInt, ValidationError

from selpref.config import schema
from selpref.config.detection import DetectionSettings, NoveltySettings
from selpref.config.latin import LatinSettings
from selpref.config.plausibility import ModelSettings, PlausibilitySettings
from selpref.errors import InputError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the bundled files inside the package; a checkout has them at its root.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]
STUDIES = ROOT / "config" / "studies"

Part = Literal["counts", "models", "metaphor", "plausibility", "detection", "novelty", "latin"]
# In an order in which each comes after those that it builds on.
BUILDS_ON: dict[Part, list[Part]] = {
    "counts": [],
    "models": ["counts"],
    "metaphor": ["counts", "models"],
    "plausibility": ["counts", "models"],
    "detection": ["counts"],
    "novelty": ["counts", "models", "metaphor", "detection"],
    "latin": [],
}


class Study(schema.Section):
    study: str
    seed: NonNegativeInt
    mirror: str | None
    contact: str | None
    notes: list[str]
    parts: schema.Several[Part]
    corpus: schema.CorpusSettings
    parser: schema.ParserSettings
    vectors: schema.VectorSettings
    classes: schema.ClassSettings
    kmeans: schema.KMeansSettings
    brown: schema.BrownSettings
    network: schema.NetworkSettings
    device: schema.Device
    metaphor: schema.MetaphorSettings
    models: ModelSettings
    plausibility: PlausibilitySettings
    detection: DetectionSettings
    novelty: NoveltySettings
    explorer: schema.ExplorerSettings
    latin: LatinSettings

    @property
    def all_parts(self) -> list[Part]:
        """The study's parts, and those that they build on."""
        wanted = {*self.parts, *(below for part in self.parts for below in BUILDS_ON[part])}
        if "latin" in wanted and any("corpus" in works for _, works in self.latin.works):
            wanted.add("counts")
        return [part for part in BUILDS_ON if part in wanted]

    @property
    def name(self) -> str:
        """The name of the study's folder under results/."""
        return Path(self.study).stem


def load_study(overrides: Mapping[str, Any]) -> Study:
    defaults = _read(ROOT / "config.yaml")
    study = str(overrides.get("study", defaults["study"]))
    merged = _overlay(_overlay(defaults, _read(_study_file(study))), overrides)
    try:
        return Study.model_validate(merged | {"study": study})
    except ValidationError as error:
        raise InputError("; ".join(map(_describe, error.errors()))) from None


def _study_file(study: str) -> Path:
    bundled = {path.stem: path for path in sorted(STUDIES.glob("*.yaml"))}
    if study in bundled:
        return bundled[study]
    path = Path(study)
    if not path.is_file():
        raise InputError(f"study: {study!r} is neither a file nor one of {', '.join(bundled)}")
    if path.resolve() in bundled.values():
        return path
    if path.stem in [*bundled, "shared"]:
        raise InputError(f"{path}: results/{path.stem} belongs to selpref; rename the file")
    if not re.fullmatch(r"[\w -]+", path.stem):
        raise InputError(f"{path}: name a study with letters, digits, spaces, - and _ only")
    return path


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as stream:
            settings = yaml.safe_load(stream) or {}
    except yaml.YAMLError as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None
    if not isinstance(settings, dict):
        raise InputError(f"{path}: expected lines of `key: value`")
    return settings


def _overlay(below: Mapping[str, Any], above: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(below)
    for key, value in above.items():
        if isinstance(value, Mapping) and isinstance(merged.get(key), Mapping):
            merged[key] = _overlay(merged[key], value)
        else:
            # Snakemake hands over the nested values of --config as strings.
            merged[key] = None if value == "null" else value
    return merged


def _describe(problem: Mapping[str, Any]) -> str:
    where = ".".join(map(str, problem["loc"])) or "settings"
    if problem["type"] == "value_error":
        return f"{where}: {problem['ctx']['error']}"
    return f"{where}: {problem['msg'].replace('Input', 'the value', 1)}, not {problem['input']!r}"
