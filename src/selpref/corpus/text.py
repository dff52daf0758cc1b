"""WikiExtractor's output, and plain text."""

import html
import io
import re
from collections.abc import Iterable, Iterator

from selpref.corpus.pages import Page
from selpref.io.limits import LONGEST_TEXT, too_long

DOC_START = re.compile(r'<doc id="([^"]*)".{0,2000}? title="(.*)">\s*$')
# WikiExtractor's marks on the headings and list items that it keeps.
NOT_PROSE = ("Section::::", "BULLET::::")
DOCUMENT_CHARACTERS = 20_000
PARAGRAPH_CHARACTERS = 50_000
LINE_CHARACTERS = 1_000_000


def read_extracted(lines: Iterable[str]) -> Iterator[Page]:
    """WikiExtractor's <doc> format. It is not XML: it has no root, and bare & and <."""
    start, start_line, body = None, 0, io.StringIO()
    for number, line in enumerate(lines, 1):
        if start is None:
            start, start_line, body = DOC_START.match(line.lstrip()), number, io.StringIO()
            if start is None and line.strip():
                raise ValueError(f'line {number}: expected <doc id="..." title="...">')
        elif line.strip() == "</doc>":
            yield extracted_page(start[1], start[2], body.getvalue().split("\n"))
            start = None
        elif DOC_START.match(line):
            break
        else:
            body.write(line)
            if body.tell() > LONGEST_TEXT:
                raise too_long(f"line {start_line}: the <doc>")
    if start:
        raise ValueError(f"line {start_line}: the <doc> has no </doc>")


def extracted_page(page_id: str, title: str, lines: list[str]) -> Page:
    title = html.unescape(title)
    prose = [
        html.unescape(line) for line in lines if line.strip() and not line.startswith(NOT_PROSE)
    ]
    if prose and prose[0].split() == title.split():
        del prose[0]
    return Page(page_id, title, "\n".join(prose))


def read_plain(lines: Iterable[str], title: str) -> Iterator[Page]:
    """Plain text, as numbered pages of whole paragraphs, so that a long file can be shared out."""
    number, text = 1, ""
    for paragraph in unwrapped(lines):
        text += f"{paragraph}\n"
        if len(text) >= DOCUMENT_CHARACTERS:
            yield Page(str(number), title, text)
            number, text = number + 1, ""
    if text:
        yield Page(str(number), title, text)


def unwrapped(lines: Iterable[str]) -> Iterator[str]:
    """A blank line ends a paragraph; any other line break is taken for hard wrapping."""
    paragraph = ""
    for line in map(str.strip, _pieces(lines)):
        if "\0" in line:
            raise ValueError("is not text: it has NUL bytes")
        broken_at_hyphen = paragraph.endswith("-") and paragraph[-2:-1].isalnum()
        paragraph += line if broken_at_hyphen or not paragraph else f" {line}"
        if paragraph and (not line or len(paragraph) > PARAGRAPH_CHARACTERS):
            yield paragraph.rstrip()
            paragraph = ""
    if paragraph:
        yield paragraph


def _pieces(lines: Iterable[str]) -> Iterator[str]:
    """The lines, a very long one as several, so that a file of one line can be shared out too."""
    for line in lines:
        start = 0
        while (end := line.find(" ", start + LINE_CHARACTERS)) > 0:
            yield line[start:end]
            start = end
        yield line[start:]
