"""Small JSON files in a study's folder that name the stored parts which the commands read.

Paths are relative and stay within the folder, so it may be copied anywhere.
"""

import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from selpref.errors import InputError, reading
from selpref.io.atomic import atomic
from selpref.io.migrations import upgrade_manifest
from selpref.io.tables import FORMAT_KEY, FORMAT_VERSION, check_format

SEALED_BYTES = 2**16


@dataclass(frozen=True)
class Manifest:
    folder: Path
    files: dict[str, list[Path]]
    settings: dict[str, Any]

    def file(self, name: str) -> Path:
        return self.files[name][0]

    @classmethod
    def read(cls, path: Path) -> Manifest:
        """Refuses parts that no longer belong together, as while a study is being run again."""
        with reading(path):
            stored = json.loads(path.read_bytes())
        check_format(path, stored[FORMAT_KEY])
        stored = upgrade_manifest(path.name, stored, stored[FORMAT_KEY])
        folder = path.parent
        for name, seal in stored["seals"].items():
            if not (folder / name).is_file() or _seal(folder / name) != seal:
                raise InputError(
                    f"{folder}: {name} is gone or has changed since {path.name} was made; "
                    "run the study to its end"
                )
        files = {role: [folder / at for at in paths] for role, paths in stored["files"].items()}
        return cls(folder, files, stored["settings"])


def write_manifest(manifest: Path, settings: dict[str, Any], **files: list[Path] | Path) -> None:
    folder = manifest.parent
    names = {
        role: [
            os.path.relpath(at, folder) for at in (paths if isinstance(paths, list) else [paths])
        ]
        for role, paths in files.items()
    }
    every = (name for own in names.values() for name in own)
    seals = {name: _seal(folder / name) for name in every if (folder / name).is_file()}
    stored = {FORMAT_KEY: FORMAT_VERSION, "files": names, "settings": settings, "seals": seals}
    with atomic(manifest) as scratch:
        scratch.write_text(json.dumps(stored, indent=1))


def _seal(path: Path) -> str:
    """Of a file's size and end, where Parquet describes all of it. It takes no time at any size."""
    size = path.stat().st_size
    with path.open("rb") as stream:
        stream.seek(max(size - SEALED_BYTES, 0))
        return f"{size}-{hashlib.sha256(stream.read()).hexdigest()[:12]}"
