"""Read the VU Amsterdam Metaphor Corpus (Steen et al. 2010), or any file in its TEI format."""

import re
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from lxml import etree

from selpref.detectors.shared_task import is_annotated
from selpref.errors import InputError, reading
from selpref.io.limits import only_member, read_xml

TEI = "{http://www.tei-c.org/ns/1.0}"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
MEMBER = "VUAMC.xml"


class Token(NamedTuple):
    form: str
    tag: str  # CLAWS C5
    metaphor: bool
    segments: int = 0  # how many <seg> its word holds

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("V")


@dataclass(frozen=True)
class Sentence:
    text: str
    number: str  # unique within the text, and not always an integer
    tokens: list[Token]
    position: int = 0  # among its text's <s>, empty ones included

    @property
    def words(self) -> list[str]:
        return [token.form for token in self.tokens]

    @property
    def annotated(self) -> bool:
        return is_annotated(self.text, self.number)


def read_vuamc(path: Path) -> list[Sentence]:
    """The sentences of an XML file, or of the VUAMC.xml in a zip archive."""
    with reading(path), ExitStack() as stack:
        if path.suffix.lower() == ".zip":
            archive = stack.enter_context(ZipFile(path))
            member = archive.getinfo(only_member(archive, re.escape(MEMBER), MEMBER))
            root = read_xml(stack.enter_context(archive.open(member)), member.file_size)
        else:
            root = read_xml(stack.enter_context(path.open("rb")), path.stat().st_size)
    found = (_sentence(element, path) for element in root.iter(f"{TEI}s"))
    sentences = [
        replace(sentence, position=position)
        for _, of_text in groupby(found, lambda sentence: sentence.text)
        for position, sentence in enumerate(of_text)
    ]
    if not any(token.is_verb for sentence in sentences for token in sentence.tokens):
        raise InputError(f'{path}: no verbs; expected <w type="V..."> in <s>, in the TEI namespace')
    return [sentence for sentence in sentences if sentence.tokens]


def _sentence(element: etree._Element, path: Path) -> Sentence:
    text = next((above.get(XML_ID) for above in element.iterancestors(f"{TEI}text")), None)
    if text is None or element.get("n") is None:
        raise InputError(
            f"{path}: line {element.sourceline}: an <s> needs an n, and a <text> with an xml:id"
        )
    tokens = []
    for word in element.iter(f"{TEI}w", f"{TEI}c", f"{TEI}sic"):
        if word.tag == f"{TEI}sic":  # a misspelt word may stand bare, without a tag
            tokens += [Token(form, "", False) for form in (word.text or "").split()]
            continue
        tag, forms = word.get("type"), _forms(word)
        if not tag or not forms:
            raise InputError(f"{path}: line {word.sourceline}: a word needs text and a type")
        functions = [seg.get("function") for seg in word.iter(f"{TEI}seg")]
        # The parser wants a multiword unit in parts. The first keeps the tag, so it counts once.
        tokens += [
            Token(form, "" if at else tag, "mrw" in functions, len(functions))
            for at, form in enumerate(forms)
        ]
    return Sentence(text, element.get("n"), tokens)


def _forms(word: etree._Element) -> list[str]:
    etree.strip_elements(word, f"{TEI}note", with_tail=False)
    # Indentation around a <seg> can fall inside a word: "rose -tinted", "pixie ish".
    forms = re.sub(r"\s*-\s*", "-", "".join(word.itertext())).split()
    return ["".join(forms)] if forms and "".join(forms).lower() == word.get("lemma") else forms
