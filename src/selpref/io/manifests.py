"""Small JSON files in a study's folder that say where its stored parts lie.

Paths are relative, so a results folder may move as a whole.
"""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from selpref.errors import reading
from selpref.io.atomic import atomic
from selpref.io.tables import FORMAT_KEY, FORMAT_VERSION, check_format


@dataclass(frozen=True)
class Manifest:
    files: dict[str, list[Path]]
    settings: dict[str, Any]

    def file(self, name: str) -> Path:
        return self.files[name][0]

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        with reading(path):
            stored = json.loads(path.read_bytes())
        check_format(path, stored[FORMAT_KEY])
        files = {
            name: [path.parent / each for each in paths] for name, paths in stored["files"].items()
        }
        return cls(files, stored["settings"])


def write_manifest(manifest: Path, settings: dict[str, Any], **files: list[Path] | Path) -> None:
    relative = {
        name: [
            os.path.relpath(path.resolve(), manifest.parent.resolve())
            for path in (paths if isinstance(paths, list) else [paths])
        ]
        for name, paths in files.items()
    }
    with atomic(manifest) as scratch:
        stored = {FORMAT_KEY: FORMAT_VERSION, "files": relative, "settings": settings}
        scratch.write_text(json.dumps(stored, indent=1))
