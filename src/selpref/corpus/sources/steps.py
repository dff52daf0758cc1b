"""The jobs of workflow/rules/sources.smk."""

import os
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from selpref.corpus.sources.catalog import find_files, load_catalog, locate
from selpref.corpus.sources.download import download_source, verify
from selpref.corpus.sources.hub import origin_of
from selpref.corpus.sources.pipelines import find_pipeline
from selpref.corpus.sources.unpacking import folder_checksum, unpack_pipeline
from selpref.io.tables import write_table


def download(name: str, resources: Path) -> None:
    source = load_catalog()[name]
    fetch = unpack_pipeline if source.conda else download_source
    fetch(name, source, resources / name)


def list_sources(
    names: list[str], pretrained: dict[str, Path], resources: Path, table: Path
) -> None:
    """Tabulate the files as they are now, and refuse a download that has since been changed."""
    catalog = load_catalog()
    rows = [
        (name, *described, catalog[name].licence if name in catalog else "")
        for name in names
        for described in _describe_files(name, resources)
    ]
    for name, folder in pretrained.items():
        pinned, licence = origin_of(name, folder)
        rows.append((pinned, *_describe_folder(folder), licence))
    write_table(pd.DataFrame(rows, columns=["source", "file", "bytes", "sha256", "licence"]), table)


def _describe_folder(folder: Path) -> tuple[str, int, str]:
    size = sum(file.stat().st_size for file in find_files(str(folder)))
    return f"{folder.name}/", size, folder_checksum(folder)


def _describe_files(name: str, resources: Path) -> Iterator[tuple[str, int, str]]:
    if folder := find_pipeline(name, resources):
        yield _describe_folder(folder)
        return
    files = locate(name, resources)
    folder = Path(os.path.commonpath([path.parent for path in files]))
    for path, known in files.items():
        yield str(path.relative_to(folder)), path.stat().st_size, verify(path, known, origin=path)
