"""Documents cut into the passages that a parser reads: paragraphs, or pieces of a very long one."""

from collections.abc import Iterator

LONGEST = 10_000  # characters; a parser's memory grows with this


def passages(text: str) -> Iterator[tuple[int, str]]:
    """Each passage with its offset in `text`, which has one paragraph a line."""
    offset = 0
    for line in text.split("\n"):
        start = 0
        while start < len(line):
            end = _next_cut(line, start)
            if not line[start:end].isspace():
                yield offset + start, line[start:end]
            start = end
        offset += len(line) + 1


def _next_cut(line: str, start: int) -> int:
    limit = start + LONGEST
    if len(line) <= limit:
        return len(line)
    for boundary in (". ", " "):
        if (found := line.rfind(boundary, start + LONGEST // 2, limit)) >= 0:
            return found + len(boundary)
    return limit
