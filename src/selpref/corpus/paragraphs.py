"""Text as the parser gets it: one paragraph a line, and one space between words."""

from collections.abc import Iterable, Iterator

PARAGRAPH_CHARACTERS = 50_000
LINE_CHARACTERS = 1_000_000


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


def single_spaced(paragraphs: Iterable[str]) -> str:
    """One paragraph a line, and one space between words."""
    return "\n".join(" ".join(words) for line in paragraphs if (words := line.split()))


def count_words(text: str) -> int:
    """Strings between white space, as the paper's corpus is measured."""
    return len(text.split())


def prose_with_places(text: str) -> tuple[str, list[int]]:
    """Also where in `text` each character of a word came from, as only white space changes."""
    prose = single_spaced(unwrapped(text.splitlines()))
    origins = (at for at, character in enumerate(text) if not character.isspace())
    return prose, [-1 if character.isspace() else next(origins) for character in prose]


def _pieces(lines: Iterable[str]) -> Iterator[str]:
    """The lines, a very long one as several, so that a file of one line can be shared out too."""
    for line in lines:
        start = 0
        while (end := line.find(" ", start + LINE_CHARACTERS)) > 0:
            yield line[start:end]
            start = end
        yield line[start:]
