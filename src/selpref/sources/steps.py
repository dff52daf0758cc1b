"""The jobs of workflow/rules/sources.smk."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from selpref.fingerprints import sha256
from selpref.sources.catalog import find_files, load_catalog, locate
from selpref.sources.download import download_source, verify
from selpref.sources.pipelines import find_pipeline, unpack_pipeline
from selpref.storage import write_table


def download(name: str, resources: Path) -> None:
    source = load_catalog()[name]
    fetch = unpack_pipeline if source.conda else download_source
    fetch(name, source, resources / name)


def list_sources(names: list[str], resources: Path, table: Path) -> None:
    """Tabulate the files as they are now, and refuse a download that has since been changed."""
    catalog = load_catalog()
    rows = [
        (name, *described, catalog[name].licence if name in catalog else "")
        for name in names
        for described in _describe_files(name, resources)
    ]
    write_table(pd.DataFrame(rows, columns=["source", "file", "bytes", "sha256", "licence"]), table)


def _describe_files(name: str, resources: Path) -> Iterator[tuple[str, int, str]]:
    if folder := find_pipeline(name, resources):
        # One row for the folder: the checksum of what sha256sum prints for its files.
        parts = find_files(str(folder))
        listing = "".join(f"{sha256(file)}  {file.relative_to(folder)}\n" for file in parts)
        size = sum(file.stat().st_size for file in parts)
        yield f"{folder.name}/", size, hashlib.sha256(listing.encode()).hexdigest()
        return
    files = locate(name, resources)
    folder = Path(os.path.commonpath([path.parent for path in files]))
    for path, known in files.items():
        yield str(path.relative_to(folder)), path.stat().st_size, verify(path, known, origin=path)
