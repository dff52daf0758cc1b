"""HTML, and Markdown by way of it."""

import re
from collections.abc import Iterator

from lxml import etree
lazy from markdown_it import MarkdownIt

from selpref.corpus.pages import Page
from selpref.corpus.paragraphs import unwrapped
from selpref.corpus.readers.markup import Element, Vocabulary, blocks_of
from selpref.corpus.readers.opened import Opened

BLOCKS = """
    address article blockquote body caption center dd details div dl dt h1 h2 h3 h4 h5 h6 header hr
    li main ol p pre section summary table td th tr ul
"""
DROPPED = """
    aside audio button canvas del dialog figure footer head iframe math nav noscript object rt
    script select style svg template textarea title video
"""
DROPPED_ROLES = {"banner", "complementary", "contentinfo", "doc-noteref", "navigation", "search"}
METADATA = ["author", "date", "dc.creator", "dc.date", "article:published_time"]
FRONT_MATTER = re.compile(r"\A---\r?\n.*?\n---\r?\n", re.DOTALL)
_DROPPED = set(DROPPED.split())


def read_html(file: Opened) -> Iterator[Page]:
    root = parse_html(file.markup())
    stated = {
        meta.get("name", meta.get("property", "")).lower(): meta.get("content", "")
        for meta in root.iter("meta")
    }
    metadata = tuple((name, stated[name]) for name in METADATA if stated.get(name))
    title = " ".join(root.findtext(".//title", "").split())
    like = Page("", title, "", metadata=metadata)
    return file.paged(html_paragraphs(root, file.reading.language), like)


def read_markdown(file: Opened) -> Iterator[Page]:
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable("table")
    page = markdown.render(FRONT_MATTER.sub("", file.whole_text()))
    return file.paged(html_paragraphs(parse_html(page), file.reading.language))


def parse_html(text: str) -> Element:
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True
    )
    # The parser would stop at the first </html>.
    root = etree.fromstring(re.sub(r"(?i)</(html|body)>", "", text).encode() or b"<p>", parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise ValueError(f"is HTML that cannot be read to its end: {fatal[0].message}")
    return etree.Element("html") if root is None else root


def html_paragraphs(root: Element, language: str) -> Iterator[str]:
    """Those of the page's main part, if it marks one."""
    marked = root.xpath("//main | //*[@role='main']")
    main = marked[0] if len(marked) == 1 else root
    length = len("".join(main.itertext()))
    for block in list(main.iter("pre")):  # code, unless it is most of the page
        text = "".join(block.itertext())
        block.clear(keep_tail=True)
        for line in text.splitlines() if len(text) > length / 2 else ():
            etree.SubElement(block, "br").tail = line
    for _, text in blocks_of(main, HTML):
        yield from unwrapped(text.split("\n"), language)


def _is_dropped(element: Element) -> bool:
    return (
        element.tag in _DROPPED
        or element.get("role") in DROPPED_ROLES
        or element.get("hidden") is not None
        or element.get("class") == "pagenum"
        or (element.tag == "header" and element.getparent().tag == "body")
        or _is_footnote_mark(element)
    )


def _is_footnote_mark(element: Element) -> bool:
    inner = {"sup": "a", "a": "sup"}.get(element.tag)
    return bool(inner) and element.find(inner) is not None and not element.text


HTML = Vocabulary(set(BLOCKS.split()), _is_dropped, {"br": "\n"})
