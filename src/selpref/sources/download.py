"""A source's files, from the mirror or else the network, verified before anything sees them.

The mirror and the contact come from the environment, so that changing them reruns nothing.
"""

import logging
import os
import shutil
from pathlib import Path
from time import sleep
from urllib.parse import quote

import requests
from tqdm import tqdm
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

import selpref
from selpref.errors import InputError
from selpref.fingerprints import fingerprint, sha256
from selpref.sources.catalog import File, Source

log = logging.getLogger(__name__)

PAUSES = (1, 2, 4, 8, 16)  # seconds between attempts that get no further
LONGEST_PAUSE = 600
TIMEOUT = 60
TRANSIENT = {408, 429, 500, 502, 503, 504}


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
        part.parent.mkdir(parents=True, exist_ok=True)
        if copy := in_mirror(name, file):
            shutil.copyfile(copy, part)
        else:
            _download(address, part, known.bytes, path.name)
        try:
            digest = verify(part, known, origin=copy or address)
        except InputError:
            part.unlink()
            raise
        unchecked = "" if known.sha256 else " (no checksum is published)"
        log.info("%s: sha256 %s%s", copy or address, digest, unchecked)
        staged[part] = path
    return [part.replace(path) for part, path in staged.items()]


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
    digest = sha256(path)
    if known.sha256 not in (None, digest):
        raise InputError(f"{origin}: has sha256 {digest}, not {known.sha256}")
    return digest


def user_agent() -> str:
    """In the form that Wikimedia's User-Agent policy asks for."""
    contact = quote(os.environ.get("SELPREF_CONTACT") or "no contact given", safe=" @:/+~")
    return f"selpref/{selpref.__version__} ({contact}) requests/{requests.__version__}"


def _download(address: str, part: Path, size: int | None, label: str) -> None:
    part.touch()
    furthest, pauses = part.stat().st_size, iter(PAUSES)
    while part.stat().st_size != size:
        try:
            return _resume(address, part, size, label)
        except requests.RequestException as error:
            if part.stat().st_size > furthest:
                furthest, pauses = part.stat().st_size, iter(PAUSES)
            pause = _pause_after(error.response, next(pauses, None))
            if pause is None:
                raise InputError(
                    f"{address}: {error}. Run again to resume, or put the file in a mirror"
                ) from None
            log.warning("%s: %s; trying again in %g s", address, error, pause)
            sleep(pause)


def _pause_after(response: requests.Response | None, usual: float | None) -> float | None:
    """Seconds until the next attempt, or None to give up."""
    if response is None or usual is None:
        return usual
    if response.status_code not in TRANSIENT:
        return None
    try:
        asked = Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
    except InvalidHeader:
        return usual
    return max(asked, usual) if asked <= LONGEST_PAUSE else None


def _resume(address: str, part: Path, size: int | None, label: str) -> None:
    """Add the rest of the file to `part`, in one request."""
    have = part.stat().st_size
    # Ranges count the bytes as sent, so the server must not compress them.
    headers = {"User-Agent": user_agent(), "Accept-Encoding": "identity"}
    if have:
        headers["Range"] = f"bytes={have}-"
    with requests.get(address, headers=headers, stream=True, timeout=TIMEOUT) as response:
        span = response.headers.get("Content-Range", "")
        if response.status_code == 416 and span == f"bytes */{have}":
            return
        if response.status_code in (206, 416) and not span.startswith(f"bytes {have}-"):
            part.write_bytes(b"")
            raise requests.RequestException("the server cannot resume where the download stopped")
        response.raise_for_status()
        if response.status_code != 206:
            have = 0
        whole = span.rpartition("/")[2] or response.headers.get("Content-Length", "")
        total = int(whole) if whole.isdigit() else size
        with (
            part.open("ab" if have else "wb") as stream,
            tqdm(desc=label, initial=have, total=total, unit="B", unit_scale=True, delay=2) as bar,
        ):
            for chunk in response.iter_content(2**16):
                bar.update(stream.write(chunk))
                if size and stream.tell() > size:  # it may never end, and is wrong anyway
                    part.unlink()
                    raise InputError(f"{address}: has more than {size} bytes")
    if part.stat().st_size < (total or 0):
        raise requests.RequestException("the server sent only a part of the file")
