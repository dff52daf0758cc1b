"""One file over HTTP, resumed after any interruption, but never across two versions of it."""

import logging
import os
from dataclasses import dataclass
from pathlib import Path
from time import sleep
from urllib.parse import quote, urlsplit

import requests
from tqdm import tqdm
from urllib3.exceptions import HTTPError, InvalidHeader
from urllib3.util import Retry

import selpref
from selpref.corpus.sources.catalog import File
from selpref.errors import InputError

log = logging.getLogger(__name__)

PAUSES = (1, 2, 4, 8, 16)  # seconds between attempts that get no further
LONGEST_PAUSE = 600
TIMEOUT = 60
TRANSIENT = {408, 429, 500, 502, 503, 504}


@dataclass(frozen=True)
class Transfer:
    address: str
    known: File
    part: Path  # what has come so far

    @property
    def version(self) -> Path:
        """Holds the server's name for the version that `part` is of."""
        return self.part.with_suffix(".version")

    def discard(self) -> None:
        self.part.unlink(missing_ok=True)
        self.version.unlink(missing_ok=True)

    def complete(self) -> None:
        self.part.touch()
        furthest, pauses = self._size(), iter(PAUSES)
        while self._size() != self.known.bytes:
            try:
                return self._request()
            except (requests.RequestException, HTTPError) as error:
                if self._size() > furthest:
                    furthest, pauses = self._size(), iter(PAUSES)
                pause = _pause_after(getattr(error, "response", None), next(pauses, None))
                if pause is None:
                    if not self._size():
                        self.discard()
                    raise InputError(
                        f"{self.address}: {error}. Run again to resume, or put the file in a mirror"
                    ) from None
                log.warning("%s: %s; trying again in %g s", self.address, error, pause)
                sleep(pause)

    def _size(self) -> int:
        return self.part.stat().st_size

    def _request(self) -> None:
        """Add the rest of the file to `part`, or all of it if the server cannot resume."""
        version = self.version.read_text("utf-8") if self.version.exists() else ""
        # With neither, nothing would show that the file changed between two requests.
        have = self._size() if version or self.known.has_checksum else 0
        # Ranges count the bytes as sent, so the server must not compress them.
        headers = {"User-Agent": user_agent(), "Accept-Encoding": "identity"}
        if have:
            headers["Range"] = f"bytes={have}-"
        if have and version:
            headers["If-Range"] = version
        with requests.get(self.address, headers=headers, stream=True, timeout=TIMEOUT) as response:
            span = response.headers.get("Content-Range", "")
            if response.status_code == 416 and span == f"bytes */{have}":
                return
            if response.status_code in (206, 416):
                changed = version and _version_of(response) not in ("", version)
                if changed or self._is_encoded(response) or not span.startswith(f"bytes {have}-"):
                    self.part.write_bytes(b"")
                    raise requests.RequestException("the server cannot resume where it stopped")
            else:
                response.raise_for_status()
                self.part.write_bytes(b"")
                self.version.write_text(_version_of(response), "utf-8")
            self._append(response)

    def _is_encoded(self, response: requests.Response) -> bool:
        """Whether the server compressed the file. Some say so of one that is a .gz already."""
        said = response.headers.get("Content-Encoding", "identity") != "identity"
        return said and not urlsplit(self.address).path.endswith((".gz", ".tgz"))

    def _append(self, response: requests.Response) -> None:
        size, encoded = self.known.bytes, self._is_encoded(response)
        whole = response.headers.get("Content-Range", "").rpartition("/")[2]
        whole = whole or response.headers.get("Content-Length", "")
        total = int(whole) if whole.isdigit() and not encoded else size
        with (
            self.part.open("ab") as stream,
            tqdm(total=total, initial=self._size(), unit="B", unit_scale=True, delay=2) as bar,
        ):
            for chunk in response.raw.stream(2**16, decode_content=encoded):
                bar.update(stream.write(chunk))
                if size and stream.tell() > size:  # it may never end, and is wrong anyway
                    self.discard()
                    raise InputError(f"{self.address}: has more than {size} bytes")
        if self._size() < (total or 0):
            raise requests.RequestException("the server sent only a part of the file")


def user_agent() -> str:
    """In the form that Wikimedia's User-Agent policy asks for."""
    contact = quote(os.environ.get("SELPREF_CONTACT") or "no contact given", safe=" @:/+~")
    return f"selpref/{selpref.__version__} ({contact}) requests/{requests.__version__}"


def _version_of(response: requests.Response) -> str:
    """What If-Range takes (RFC 9110, 13.1.5): a strong tag, or without any tag the date."""
    tag = response.headers.get("ETag") or response.headers.get("Last-Modified", "")
    return "" if tag.startswith("W/") else tag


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
