"""Files into sentences: Perseus XML, two kinds of CoNLL-X, CoNLL-U, and selpref's own parses."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from pathlib import Path

from lxml import etree

from selpref.errors import InputError
from selpref.storage import read_table
from selpref.treebanks import schemes, tagsets
from selpref.treebanks.schemes import Scheme
from selpref.treebanks.trees import ROOT, Word

Sentences = Iterator[list[Word]]
Numbered = tuple[int, Word]  # a word, after the number of its line


def read_treebank(path: Path) -> tuple[Scheme, Sentences]:
    """The file's scheme, and its sentences."""
    suffix = path.suffix.lower()
    if suffix == ".xml":
        return schemes.PRAGUE, _read_perseus(path)
    if suffix == ".parquet":
        return schemes.PARSES, _read_parses(path)
    if suffix not in (".conll", ".conllu"):
        raise InputError(f"{path}: a treebank's name ends in .xml, .conll, .conllu or .parquet")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text") from None
    if suffix == ".conllu":
        return schemes.UNIVERSAL, read_conll(path, text.split("\n"), tagsets.decode_universal)
    if re.search(r"\t(NUMB|PERS|INFL)", text):
        return schemes.PROIEL, read_conll(path, text.split("\n"), tagsets.decode_proiel)
    return schemes.PRAGUE, read_conll(path, text.split("\n"), tagsets.decode_thomistic)


def _read_perseus(path: Path) -> Sentences:
    def read_word(element: etree._Element) -> Numbered:
        line, fields = element.sourceline, element.attrib
        if missing := [name for name in ("id", "head", "relation") if name not in fields]:
            raise InputError(f"{path}:{line}: the word has no attribute {missing[0]!r}")
        word = Word(
            *_position(fields["id"], fields["head"], path, line),
            *(fields.get(name, "") for name in ("form", "lemma", "postag", "relation")),
        )
        tagsets.decode_perseus(word)
        return line, word

    try:
        tree = etree.fromstring(path.read_bytes(), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path}:{error.lineno}: {error.msg}") from None
    for sentence in tree.iter("{*}sentence"):
        yield _sentence(map(read_word, sentence.iter("{*}word")), path)


def read_conll(
    path: Path, lines: Iterable[str], decode: Callable[[Word, str, str], None]
) -> Sentences:
    def read_words(block: Iterable[tuple[int, str]]) -> Iterator[Numbered]:
        for line, row in block:
            if row.startswith("#"):
                continue
            if len(fields := row.rstrip().split("\t")) != 10:
                raise InputError(f"{path}:{line}: {len(fields)} tab-separated columns, not 10")
            number, form, lemma, coarse, tag, features, head, label, _, _ = fields
            if not re.fullmatch(r"\d+[-.]\d+", number):  # contractions and empty nodes
                word = Word(*_position(number, head, path, line), form, lemma, tag, label)
                decode(word, coarse, features)
                yield line, word

    for filled, block in groupby(enumerate(lines, 1), lambda row: bool(row[1].strip())):
        if filled and (sentence := _sentence(read_words(block), path)):
            yield sentence


def _read_parses(path: Path) -> Sentences:
    """A document's clauses count as one sentence, of just their verbs and arguments."""
    columns = ["document", "verb_offset", "verb", "relation", "noun", "noun_tag"]
    table = read_table(path)
    if missing := [column for column in columns if column not in table]:
        raise InputError(f"{path}: not a shard of parses: it has no column {missing[0]!r}")
    rows = table[columns].sort_values(columns[:2], kind="stable").itertuples(index=False)
    for _, document in groupby(rows, lambda row: row.document):
        words: list[Word] = []
        for (_, verb), clause in groupby(document, lambda row: (row.verb_offset, row.verb)):
            head = len(words) + 1
            words.append(Word(head, ROOT, verb, verb, "", "", "verb"))
            for *_, relation, noun, tag in clause:
                kind = tagsets.PENN_KINDS.get(tag, "other")
                words.append(Word(len(words) + 1, head, noun, noun, tag, relation, kind))
        yield words


def _position(number: str, head: str, path: Path, line: int) -> tuple[int, int | None]:
    if not number.isdecimal() or int(number) == ROOT:
        raise InputError(f"{path}:{line}: the id {number!r} is no number from 1 up")
    if head and not head.isdecimal():
        raise InputError(f"{path}:{line}: the head {head!r} is no number")
    return int(number), int(head) if head else None


def _sentence(numbered: Iterable[Numbered], path: Path) -> list[Word]:
    words: dict[int, Word] = {}
    for line, word in numbered:
        if words.setdefault(word.id, word) is not word:
            raise InputError(f"{path}:{line}: the sentence already has a word {word.id}")
    return list(words.values())
