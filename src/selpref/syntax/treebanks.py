"""Treebanks into sentences: Perseus XML, two kinds of CoNLL-X, and CoNLL-U."""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from selpref.corpus.conll import (
    Numbered,
    Sentences,
    Word,
    collect_sentence,
    read_conll,
    read_position,
)
from selpref.errors import InputError, reading
from selpref.io.limits import bounded_lines, read_xml
from selpref.syntax import schemes, tagsets
from selpref.syntax.schemes import Scheme


def read_treebank(path: Path) -> tuple[Scheme, Sentences]:
    """The file's scheme, and its sentences."""
    suffix = path.suffix.lower()
    if suffix == ".xml":
        return schemes.PRAGUE, _read_perseus(path)
    if suffix not in (".conll", ".conllu"):
        raise InputError(f"{path}: a treebank's name ends in .xml, .conll, .conllu or .parquet")
    if suffix == ".conllu":
        return schemes.UNIVERSAL, read_conll(path, _lines(path), tagsets.decode_universal)
    if any(re.search(r"\t(NUMB|PERS|INFL)", line) for line in _lines(path)):
        return schemes.PROIEL, read_conll(path, _lines(path), tagsets.decode_proiel)
    return schemes.PRAGUE, read_conll(path, _lines(path), tagsets.decode_thomistic)


def _lines(path: Path) -> Iterator[str]:
    with reading(path), path.open(encoding="utf-8-sig") as stream:
        yield from bounded_lines(stream)


def _read_perseus(path: Path) -> Sentences:
    def read_word(element: etree._Element) -> Numbered:
        line, fields = element.sourceline, element.attrib
        if missing := [name for name in ("id", "head", "relation") if name not in fields]:
            raise InputError(f"{path}:{line}: the word has no attribute {missing[0]!r}")
        word = Word(
            *read_position(fields["id"], fields["head"], path, line),
            *(fields.get(name, "") for name in ("form", "lemma", "postag", "relation")),
        )
        tagsets.decode_perseus(word)
        return line, word

    with reading(path), path.open("rb") as stream:
        tree = read_xml(stream, path.stat().st_size)
    for sentence in tree.iter("{*}sentence"):
        yield collect_sentence(map(read_word, sentence.iter("{*}word")), path)
