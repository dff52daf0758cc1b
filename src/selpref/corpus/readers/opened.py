"""A file or an archive's member, as a reader gets it."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import IO

from selpref.config.encodings import encoding
from selpref.corpus.pages import Page
from selpref.corpus.settings import Reading
from selpref.io.limits import LARGEST_TREE, bounded_lines

PAGE_CHARACTERS = 20_000
DECLARED = re.compile(rb"""<(?:\?xml[^>]+encoding|meta[^>]+charset) *= *["']?([\w-]+)""", re.I)


@dataclass(frozen=True)
class Opened:
    path: PurePath  # that of a member lies below its archive's
    stream: IO[bytes]  # decompressed, and seekable
    reading: Reading

    def text(self, newline: str | None = None) -> IO[str]:
        name = "utf-8-sig" if self.reading.encoding == "utf-8" else self.reading.encoding
        return io.TextIOWrapper(self.stream, name, newline=newline)

    def lines(self, newline: str | None = None) -> Iterator[str]:
        return bounded_lines(self.text(newline))

    def content(self) -> bytes:
        content = self.stream.read(LARGEST_TREE + 1)
        if len(content) > LARGEST_TREE:
            raise ValueError(
                f"is past the limit of {LARGEST_TREE:,} bytes for its format; split it, or save "
                "it as JSON Lines"
            )
        return content

    def whole_text(self) -> str:
        return self.content().decode(self.reading.encoding).removeprefix("\ufeff")

    def markup(self) -> str:
        """XML and HTML may name their own encoding."""
        content = self.content()
        declared = DECLARED.search(content[:4096])
        name = encoding(declared[1].decode()) if declared else self.reading.encoding
        # Web pages say Latin-1 and mean Windows' superset of it.
        name = "cp1252" if declared and name in ("iso8859-1", "ascii") else name
        return content.decode(name).removeprefix("\ufeff")

    def paged(self, paragraphs: Iterable[str], like: Page | None = None) -> Iterator[Page]:
        """Pages of whole paragraphs, so that a long text can be shared out.

        They have the id and title of the page that they are `like`, or a number and file name.
        """
        like = like or Page("", "", "")
        number, text = 1, ""
        for paragraph in paragraphs:
            text += f"{paragraph}\n"
            if len(text) >= PAGE_CHARACTERS:
                yield self._page(like, number, text)
                number, text = number + 1, ""
        if text:
            yield self._page(like, number, text)

    def _page(self, like: Page, number: int, text: str) -> Page:
        name, title = like.id or str(number), like.title or self.path.name
        return like._replace(id=name, title=title, text=text, piece=number)
