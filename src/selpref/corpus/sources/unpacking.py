"""A spaCy pipeline's folder, by the first route that brings it whole."""

import hashlib
import logging
import os
import shutil
import subprocess
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from selpref.corpus.sources.catalog import CondaPackage, Source, find_files
from selpref.corpus.sources.download import download_source, in_mirror
from selpref.errors import InputError, reading
from selpref.io.fingerprints import checksum
from selpref.io.limits import check_members

log = logging.getLogger(__name__)

CONDA_TOOLS = ["micromamba", "mamba", "conda"]
CONDA_TIMEOUT = 900  # seconds


def unpack_pipeline(name: str, source: Source, folder: Path) -> None:
    """From the mirror's wheel; else from conda-forge, by each tool; else from spaCy's release."""
    (wheel,) = source.files
    routes: list[Callable[[Path], Path]] = []
    if source.conda and not in_mirror(name, wheel):
        tools = filter(None, map(shutil.which, CONDA_TOOLS))
        routes += [partial(_from_conda, tool, name, source.conda) for tool in tools]
    routes.append(partial(_from_wheel, name, source))
    folder.parent.mkdir(parents=True, exist_ok=True)
    failures = []
    for route in routes:
        with TemporaryDirectory(prefix=f".{name}.", dir=folder.parent) as scratch:
            try:
                route(Path(scratch).absolute()).replace(folder)
                return
            except InputError as error:
                log.info("%s", error)
                failures.append(str(error))
    raise InputError(". Before that, ".join(reversed(failures)))


def folder_checksum(folder: Path) -> str:
    """The SHA-256 of what sha256sum prints for the folder's files, in the order of their paths."""
    files = find_files(str(folder))
    listing = "".join(f"{checksum(file)}  {file.relative_to(folder)}\n" for file in files)
    return hashlib.sha256(listing.encode()).hexdigest()


def _from_wheel(name: str, source: Source, scratch: Path) -> Path:
    # Beside the scratch folder, where a partial download outlives this attempt.
    (wheel,) = download_source(name, source, scratch.parent)
    with reading(wheel), zipfile.ZipFile(wheel) as archive:
        check_members(archive.namelist())
        archive.extractall(scratch)
    wheel.unlink()
    return _pipeline_in(scratch, name, wheel.name)


def _from_conda(tool: str, name: str, conda: CondaPackage, scratch: Path) -> Path:
    """The package is only downloaded and extracted: to install it, conda would need a Python."""
    command = [tool, "create", "--yes", "--quiet", "--prefix", str(scratch / "unused")]
    command += ["--override-channels", "--channel", "conda-forge"]
    command += ["--no-deps", "--download-only", conda.package]
    try:
        done = subprocess.run(
            command,
            env=os.environ | {"CONDA_PKGS_DIRS": str(scratch / "packages")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=CONDA_TIMEOUT,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"{tool} failed: {error}") from None
    if done.returncode:
        raise InputError(f"{tool} failed: {done.stderr.strip() or done.stdout.strip()}")
    folder = _pipeline_in(scratch, name, f"what {tool} brought")
    if (digest := folder_checksum(folder)) != conda.sha256:
        raise InputError(f"what {tool} brought has sha256 {digest}, not {conda.sha256}")
    return folder


def _pipeline_in(scratch: Path, name: str, origin: str) -> Path:
    config = next(scratch.rglob(f"{name}-*/config.cfg"), None)
    if config is None:
        raise InputError(f"{origin} holds no config.cfg of {name}")
    return config.parent
