"""Further test sets: MOH-X, TroFi, and a user's labelled sentences."""

import re
from pathlib import Path

import pandas as pd
lazy import spacy

from selpref.detectors.shared_task import file_named
from selpref.errors import InputError, reading
from selpref.io.user_tables import numbers, read_user_table

# As people fill in a column by hand.
MARKS = dict.fromkeys(["1", "yes", "y", "true", "metaphor", "m"], True)
MARKS |= dict.fromkeys(["0", "no", "n", "false", "literal", "l"], False)


def read_test_set(files: list[Path]) -> pd.DataFrame:
    """The columns of `read_shared_task`, from a table with `sentence`, `label` and a word's place.

    That is a `verb_idx`, or the `word` and `offset` of a workbook of `selpref detect`, whose rows
    without a label are left out. The labels in TroFi's usual CSV are a clustering system's, so
    beside TroFiBase.txt its human tags take their place.
    """
    path = files[0] if len(files) == 1 else file_named(files, ".csv")
    optional = ["label", "verb_idx", "word", "offset", "verb", "pos"]
    table = read_user_table(path, ["sentence"], optional=optional)
    is_export = {"word", "offset"} <= {*table} and "verb_idx" not in table
    if missing := {"label", "offset" if is_export else "verb_idx"} - {*table}:
        raise InputError(f"{path}: has no column {min(missing)}")
    if is_export and (table := table[table["label"] != ""]).empty:
        raise InputError(f"{path}: no row has a label yet")
    words, tokens = (_by_offset if is_export else _by_index)(table, path)
    labels = table["label"].str.lower().str.replace(r"[.,]0*$", "", regex=True).map(MARKS)
    if labels.isna().any():
        raise InputError(f"{path}: row {labels.isna().idxmax()}: label is 0 or 1, or yes or no")
    if base := next((file for file in files if file.name == "TroFiBase.txt"), None):
        labels = pd.Series(_human_tags(base, table), table.index)
    # Sentences of one verb resemble each other, so a bootstrap draws them together.
    texts = table.get("verb", table["sentence"])
    found = {"text": texts, "words": words, "token": tokens, "metaphor": labels.astype(bool)}
    is_verb = table["pos"].eq("VERB") if is_export and "pos" in table else True
    return pd.DataFrame(found).assign(is_verb=is_verb, split="test", genre="all")


def _by_index(table: pd.DataFrame, path: Path) -> tuple[pd.Series, pd.Series]:
    words = table["sentence"].replace({"-LRB-": "(", "-RRB-": ")"}, regex=True).str.split()
    tokens = numbers(table["verb_idx"], path)
    if (bad := ~tokens.between(0, words.str.len() - 1) | tokens.mod(1).ne(0)).any():
        raise InputError(f"{path}: row {bad.idxmax()}: verb_idx counts words from 0")
    return words, tokens.astype(int)


def _by_offset(table: pd.DataFrame, path: Path) -> tuple[pd.Series, pd.Series]:
    tokenizer, words, tokens = spacy.blank("en").tokenizer, [], []
    offsets = numbers(table["offset"], path).astype(int)
    for row, sentence, word, at in zip(
        table.index, table["sentence"], table["word"], offsets, strict=True
    ):
        if at < 0 or not word or not sentence.startswith(word, at):
            raise InputError(f"{path}: row {row}: its sentence has no {word!r} at offset {at}")
        before, after = (
            [token.text for token in tokenizer(side.strip())]
            for side in (sentence[:at], sentence[at + len(word) :])
        )
        words.append([*before, word, *after])
        tokens.append(len(before))
    return pd.Series(words, table.index), pd.Series(tokens, table.index)


def _human_tags(base: Path, table: pd.DataFrame) -> list[bool]:
    tags: dict[tuple[str, str, str], list[bool]] = {}
    verb = cluster = ""
    with reading(base):
        for line in base.read_text(encoding="utf-8").splitlines():
            if heading := re.fullmatch(r"\*\*\*(\w+)\*\*\*", line):
                verb = heading[1]
            elif line.endswith(" cluster*"):
                cluster = "1" if "nonliteral" in line else "0"
            elif found := re.fullmatch(r"\S+\t([NL])\t(.*)", line):
                tags.setdefault((verb, cluster, _letters(found[2])), []).append(found[1] == "N")
        keys = list(
            zip(table["verb"], table["label"], table["sentence"].map(_letters), strict=True)
        )
        try:
            return [tags[key].pop(0) for key in keys]
        except KeyError, IndexError:
            raise ValueError("lacks a human tag for a sentence of the CSV") from None


def _letters(sentence: str) -> str:
    # The base file ends a sentence with a tag, as in "./.", which the CSV cuts short.
    return re.sub(r"/\S*\s*$|[^a-z]", "", sentence.lower())
