"""Hashes of settings, files and code, by which the workflow knows what is out of date."""

import ast
import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

_SOURCE = Path(__file__).parents[2]
# A new setting or message must not parse the corpus again.
_UNTRACKED = ("selpref.config", "selpref.errors")


def fingerprint(*values: Any) -> str:
    text = json.dumps(to_jsonable_python(values), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def checksum(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, algorithm).hexdigest()


def code_fingerprint(module: str) -> str:
    """A hash of a module and of all that it imports from selpref, without importing any."""
    code: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in code and (found := _read_module(name)):
            code[name], imported = found
            waiting += imported
    return fingerprint(code)


@cache
def _read_module(name: str) -> tuple[str, list[str]] | None:
    base = _SOURCE / name.replace(".", "/")
    path = base / "__init__.py" if base.is_dir() else base.with_suffix(".py")
    if not name.startswith("selpref.") or name.startswith(_UNTRACKED) or not path.is_file():
        return None
    tree = ast.parse(path.read_bytes())
    imported = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            imported += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    # Unparsing drops comments and layout, which change no result.
    return ast.unparse(tree), imported
