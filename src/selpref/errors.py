"""The errors that users see without a traceback."""

import csv
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tarfile import TarError
from zipfile import BadZipFile

ERROR_MARK = "error: "  # before the cause, on the last line of a failed job's log


class InputError(Exception):
    """A file or a setting is at fault. The message names it, and the cause."""


class TooSmall(InputError):
    """The corpus has too little for a step. A study's job adds the part that it belongs to."""

    def __init__(self, cause: str, part: str = "") -> None:
        self.cause = cause
        super().__init__(f"the corpus is too small{part and f' for the part {part}'}: {cause}")


@contextmanager
def reading(name: Path | str) -> Iterator[None]:
    """Name the file when its text, compression or archive is at fault."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise InputError(
            f"{name}: is not {error.encoding.upper()} text. Save it as UTF-8, or name its "
            "encoding: --encoding in a command, corpus.encoding for a study's corpus"
        ) from None
    except (
        ValueError,
        SyntaxError,  # of XML
        OSError,
        EOFError,
        RuntimeError,  # of a zip with a password, or an unknown compression
        csv.Error,
        BadZipFile,
        TarError,
        zlib.error,
        lzma.LZMAError,
    ) as bad:
        raise InputError(f"{name}: {bad}") from bad
