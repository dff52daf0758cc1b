"""The paragraphs of any tree of elements."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from lxml import etree

from selpref.corpus.tokens import attach_punctuation

type Element = etree._Element
JOINED = re.compile("[-\xad\xac]?[ \n]*\0[ \n]*")  # around a line's end within a word


@dataclass(frozen=True)
class Vocabulary:
    """What the elements of a markup language mean. All others are part of a sentence."""

    blocks: set[str]
    is_dropped: Callable[[Element], bool]
    stand_ins: dict[str, str] = field(default_factory=dict)  # the text that an element adds
    tokens: set[str] = field(default_factory=set)


def without_namespaces(root: Element) -> Element:
    etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
    for element in root.iter(etree.Element):
        if element.tag.startswith("{"):
            element.tag = element.tag.partition("}")[2]
    return root


def blocks_of(root: Element, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each block's speaker, if it names one, and its text, which keeps the marked line breaks."""
    pieces: list[str] = []
    speakers, is_tokenised = [""], False
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        is_dropped = element is not root and vocabulary.is_dropped(element)
        if (element.tag in vocabulary.blocks and not is_dropped) or element is root:
            if text := JOINED.sub("", "".join(pieces)).strip():
                yield speakers[-1], attach_punctuation(text) if is_tokenised else text
            pieces, is_tokenised = [], False
            if event == "start":
                speakers.append(element.get("who", speakers[-1]).removeprefix("#"))
            else:
                speakers.pop()
        if event == "end":
            pieces += [" " * (element.tag in vocabulary.tokens), _spaced(element.tail)]
        elif is_dropped:
            walk.skip_subtree()
        else:
            is_tokenised |= element.tag in vocabulary.tokens
            within_word = element.get("break") == "no"
            pieces += ["\0" if within_word else vocabulary.stand_ins.get(element.tag, "")]
            pieces += [_spaced(element.text)]


def _spaced(text: str | None) -> str:
    return re.sub(r"\s+", " ", text or "")
