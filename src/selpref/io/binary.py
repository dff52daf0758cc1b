"""Files that are not text, told by their first bytes."""

import codecs
import re

lazy import filetype

HEAD = 2**16  # bytes
CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
WIDE_MARKS = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE
# Those that filetype does not know, or that may begin like text.
SIGNATURES = {b"%PDF-": "pdf", b"PK\x03\x04": "zip", b"BZh": "bz2", b"PAR1\x15": "parquet"}
OFFICE_97 = b"\xd0\xcf\x11\xe0"
UNKNOWN = "unknown"


def binary_kind(head: bytes, encoding: str = "utf-8") -> str | None:
    """The usual suffix of the file's format, or UNKNOWN. Text has None, in whatever encoding."""
    if kind := next((kind for start, kind in SIGNATURES.items() if head.startswith(start)), None):
        return kind
    if head.startswith(OFFICE_97):
        return _guess(head) or "office"
    is_wide = head.startswith(WIDE_MARKS) or encoding.startswith(("utf-16", "utf-32"))
    if is_wide:  # its text is full of zero bytes
        return None if head.startswith(WIDE_MARKS) else _guess(head)
    if b"\0" not in head[:1024] and len(CONTROLS.findall(head)) <= max(1, len(head) / 100):
        return None
    return _guess(head) or UNKNOWN


def _guess(head: bytes) -> str | None:
    return filetype.guess_extension(head)


def not_text(kind: str) -> ValueError:
    if kind == UNKNOWN:
        return ValueError("is a binary file, not text: it has NUL bytes or control characters")
    return ValueError(f"is a binary file in the format {kind.upper()}, which cannot be read here")
