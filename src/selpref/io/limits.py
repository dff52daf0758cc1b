"""Users' files as lines, XML and archive members. What is past a limit is refused unread."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO
from zipfile import ZipFile

lazy from lxml import etree

LONGEST_TEXT = 100_000_000  # characters of a line or a document; text8 is one such line
LARGEST_TREE = 250_000_000  # bytes of a file that is read whole; VUAMC has 17 million
MOST_EXPANSION = 200  # of a zip past that size; text shrinks to a third, and a sheet to a tenth


def bounded_lines(stream: IO[str]) -> Iterator[str]:
    for number, line in enumerate(iter(partial(stream.readline, LONGEST_TEXT + 1), ""), 1):
        if len(line) > LONGEST_TEXT and not line.endswith("\n"):
            raise too_long(f"line {number}")
        yield line


def too_long(what: str, limit: int = LONGEST_TEXT) -> ValueError:
    return ValueError(f"{what} is past the limit of {limit:,} characters")


def read_xml(stream: IO[bytes], size: int) -> etree._Element:
    """The root of a file of `size` bytes. libxml2 itself refuses entities that multiply."""
    if size > LARGEST_TREE:
        raise ValueError(f"is past the limit of {LARGEST_TREE:,} bytes for an XML file; split it")
    return etree.parse(stream, etree.XMLParser(resolve_entities="internal")).getroot()


def check_expansion(archive: ZipFile) -> None:
    members = archive.infolist()
    packed, unpacked = (
        sum(own.compress_size for own in members),
        sum(own.file_size for own in members),
    )
    if unpacked > max(LARGEST_TREE, MOST_EXPANSION * packed):
        raise ValueError(
            f"is past the limit: it would unpack to over {MOST_EXPANSION} times its size"
        )


def check_members(names: Iterable[str]) -> None:
    for name in names:
        if re.search(r"^([/\\]|\w:)|(^|[/\\])\.\.([/\\]|$)", name):
            raise ValueError(f"its member {name} points outside the archive's folder")


def only_member(archive: ZipFile, pattern: str, description: str) -> str:
    """The one member whose last name matches, but for those that macOS adds."""
    check_members(names := archive.namelist())
    found = [name for name in names if re.fullmatch(f"(?!__MACOSX)(.*/)?{pattern}", name)]
    if len(found) != 1:
        raise ValueError(
            f"expected one {description} in the archive, found {len(found)} among {names}"
        )
    return found[0]
