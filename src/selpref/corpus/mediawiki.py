"""MediaWiki XML dumps, whole or in parts."""

import bz2
import mmap
from collections.abc import Iterable, Iterator
from pathlib import Path

from lxml import etree

from selpref.corpus.pages import READ, Page
from selpref.io.limits import too_long

CHUNK = 2**18
# Characters of XML in one revision. MediaWiki allows 2 MiB of text, and libxml2 10 MB.
LONGEST_PAGE = 8_000_000
# A bzip2 stream's header and its first block's signature: 80 bits, so they never occur by chance.
STREAM_START = b"BZh91AY&SY"


def read_dump(chunks: Iterable[str] | Iterable[bytes]) -> Iterator[Page]:
    parser = etree.XMLPullParser(tag=["{*}page", "{*}revision"], resolve_entities="internal")
    last, pending = "the start", 0
    for chunk in chunks:
        if (pending := pending + len(chunk)) > LONGEST_PAGE:
            raise too_long(f"the page after {last}", LONGEST_PAGE)
        parser.feed(chunk)
        for _, element in parser.read_events():
            pending = 0
            if etree.QName(element).localname == "page":
                yield (page := _page(element))
                last = repr(page.title)
                element.clear()
            # Earlier pages are done with, and so are a page's older revisions, which come first.
            for earlier in list(element.itersiblings(element.tag, preceding=True)):
                element.getparent().remove(earlier)
    root = etree.QName(parser.close()).localname
    if root != "mediawiki":
        raise ValueError(f"its XML is <{root}>, not a MediaWiki dump")


def _page(page: etree._Element) -> Page:
    namespace = page.findtext("{*}ns")
    if namespace is None:
        raise ValueError(f"line {page.sourceline}: the <page> has no <ns>")
    text = ""
    if namespace != "0":
        outcome = "not an article"
    elif page.find("{*}redirect") is not None:
        outcome = "redirect"
    else:
        outcome = READ
        text = page.findtext("{*}revision/{*}text", "")
    return Page(page.findtext("{*}id", ""), page.findtext("{*}title", ""), text, outcome, True)


def stream_range(path: Path, part: int, parts: int) -> tuple[int, int]:
    """The bytes of the streams that begin in the `part`-th of `parts` equal pieces of the file.

    These are the offsets that the dump's index lists. Looking for two of them in the dump takes
    no time, while the index is hundreds of megabytes, and is not kept with every old dump.
    """
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:

        def boundary(piece: int) -> int:
            found = data.find(STREAM_START, len(data) * piece // parts) if piece else 0
            return found if found >= 0 else len(data)

        return boundary(part), boundary(part + 1)


def multistream_part(path: Path, part: int, parts: int) -> Iterator[bytes]:
    """The XML of one part of a multistream dump, with the root's tags where it lacks them."""
    start, end = stream_range(path, part, parts)
    if start > 0:
        yield b"<mediawiki>"
    yield from _decompress(path, start, end)
    if not start < end == path.stat().st_size:
        yield b"</mediawiki>"


def _decompress(path: Path, start: int, end: int) -> Iterator[bytes]:
    # bz2.open would take a damaged stream for trailing garbage, and stop without a word.
    stream = None
    with path.open("rb") as file:
        file.seek(start)
        while data := file.read(min(CHUNK, end - file.tell())):
            while data:
                if stream is None or stream.eof:
                    stream = bz2.BZ2Decompressor()
                yield stream.decompress(data, CHUNK)
                while not (stream.eof or stream.needs_input):
                    yield stream.decompress(b"", CHUNK)
                data = stream.unused_data
    if stream and not stream.eof:
        raise EOFError(f"the bzip2 stream before byte {end} is cut short")
