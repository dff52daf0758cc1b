"""Hashes of settings, files and code, by which the workflow knows what is out of date."""

import ast
import hashlib
import json
import re
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from selpref.errors import reading
from selpref.io.atomic import atomic

_SOURCE = Path(__file__).parents[2]
# A new message, setting or model must not parse the corpus again. Settings count by their values.
_UNTRACKED = re.compile(r"selpref\.(errors|config\b.*|(.*\.)?(settings|registry))")


def fingerprint(*values: Any) -> str:
    text = json.dumps(to_jsonable_python(values), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def checksum(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, algorithm).hexdigest()


class Checksums:
    """The checksums of users' files, each remembered for as long as the file is untouched."""

    def __init__(self, memory: Path) -> None:
        self.memory = memory
        self.known = json.loads(memory.read_bytes()) if memory.exists() else {}
        self.has_news = False

    def __call__(self, path: Path) -> str:
        # Unlike the time of modification, no program can set st_ctime back.
        stat = path.stat()
        state = [stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino]
        if self.known.get(str(path), [])[:-1] != state:
            with reading(path):
                self.known[str(path)] = [*state, checksum(path)]
            self.has_news = True
        return self.known[str(path)][-1]

    def remember(self) -> None:
        if self.has_news:
            with atomic(self.memory) as scratch:
                scratch.write_text(json.dumps(self.known))


def code_fingerprint(*modules: str) -> str:
    """A hash of modules and of all that they import from selpref, without importing any."""
    code: dict[str, str] = {}
    waiting = list(modules)
    while waiting:
        name = waiting.pop()
        if name not in code and (found := _read_module(name)):
            code[name], imported = found
            waiting += imported
    return fingerprint(code)


@cache
def _read_module(name: str) -> tuple[str, list[str]] | None:
    """Its code without comments, docstrings and layout, and the names of what it may import."""
    base = _SOURCE / name.replace(".", "/")
    path = base / "__init__.py" if base.is_dir() else base.with_suffix(".py")
    if not name.startswith("selpref.") or _UNTRACKED.fullmatch(name) or not path.is_file():
        return None
    package = name if base.is_dir() else name.rpartition(".")[0]
    tree = ast.parse(path.read_bytes())
    imported = [package]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            imported += [module, *(f"{module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [statement for statement in node.body if not _is_docstring(statement)]
    return ast.unparse(tree), imported


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
