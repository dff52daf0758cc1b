"""A study's settings: config.yaml, overlaid by the study's file, then by the command line."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from selpref.errors import InputError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the bundled files inside the package; a checkout has them at its root.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]
STUDIES = ROOT / "config" / "studies"


def read_settings(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """All settings, as yet unchecked."""
    defaults = _read(ROOT / "config.yaml")
    study = str(overrides.get("study", defaults["study"]))
    return _overlay(_overlay(defaults, _read(study_file(study))), overrides) | {"study": study}


def study_file(study: str) -> Path:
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


class _Loader(yaml.SafeLoader):
    """PyYAML itself lets the second of two equal keys replace the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:
        names = [key.value for key, _ in node.value]
        for at, (key, _) in enumerate(node.value):
            if key.value in names[:at]:
                problem = f"the key {key.value!r} stands twice; put its settings together,"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as stream:
            settings = yaml.load(stream, _Loader)
    except yaml.YAMLError as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None
    if not settings:
        raise InputError(f"{path}: has no settings; a study names at least its corpus.inputs")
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
