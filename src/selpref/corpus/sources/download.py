"""A source's files, from the mirror or else the network, verified before anything sees them.

The mirror and the contact come from the environment, so that changing them reruns nothing.
"""

import logging
import os
import shutil
from pathlib import Path

from tqdm import tqdm

from selpref.corpus.sources.catalog import File, Source
from selpref.corpus.sources.transfer import Transfer
from selpref.errors import InputError
from selpref.io.fingerprints import checksum, fingerprint

log = logging.getLogger(__name__)


def download_source(name: str, source: Source, folder: Path) -> list[Path]:
    """Put all the source's files in `folder`, or none.

    Snakemake deletes a failed job's outputs, so each file waits under a hidden name until the
    last has come. The next attempt carries on from those.
    """
    staged = {}
    for file, known in tqdm(source.files.items(), name, unit="file", delay=2, leave=False):
        address = known.address or f"{source.address}{file}"
        path = folder / file
        part = path.with_name(f".{path.name}.{fingerprint(address, known.sha256)}.part")
        staged[path] = Transfer(address, known, part)
        try:
            _obtain(staged[path], in_mirror(name, file))
        except InputError as error:
            if source.instead is None:
                raise
            raise InputError(f"{error}. If it is gone, {source.instead}") from None
    for path, transfer in staged.items():
        transfer.part.replace(path)
        transfer.discard()
    return list(staged)


def _obtain(transfer: Transfer, copy: Path | None) -> None:
    transfer.part.parent.mkdir(parents=True, exist_ok=True)
    if copy:
        transfer.discard()
        shutil.copyfile(copy, transfer.part)
    else:
        transfer.complete()
    origin = copy or transfer.address
    try:
        digest = verify(transfer.part, transfer.known, origin)
    except InputError:
        transfer.discard()
        raise
    unchecked = "" if transfer.known.has_checksum else " (no checksum is published)"
    log.info("%s: sha256 %s%s", origin, digest, unchecked)


def in_mirror(name: str, file: str) -> Path | None:
    if not (mirror := os.environ.get("SELPREF_MIRROR")):
        return None
    folder = Path(mirror).expanduser()
    if not folder.is_dir():
        raise InputError(f"mirror: {folder} is not a folder")
    path = folder / name / file
    return path if path.is_file() else None


def verify(path: Path, known: File, origin: Path | str) -> str:
    """The file's SHA-256, provided that it agrees with what is known."""
    size = path.stat().st_size
    if not size:
        raise InputError(f"{origin}: is empty")
    if known.bytes not in (None, size):
        raise InputError(f"{origin}: has {size} bytes, not {known.bytes}")
    if known.sha1 and (digest := checksum(path, "sha1")) != known.sha1:
        raise InputError(f"{origin}: has sha1 {digest}, not {known.sha1}")
    digest = checksum(path)
    if known.sha256 not in (None, digest):
        raise InputError(f"{origin}: has sha256 {digest}, not {known.sha256}")
    return digest
