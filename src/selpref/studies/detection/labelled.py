"""Sentences with labelled words: the VUA shared task (Leong et al. 2018), MOH-X and TroFi.

Each reader gives a row for each labelled word: `text`, `words`, `token` and `metaphor`.
"""

import re
from pathlib import Path

import pandas as pd

from selpref.errors import InputError, reading
from selpref.io.user_tables import numbers, read_user_table
from selpref.studies.metaphor.vuamc import Sentence

# BNC Baby's files by genre. Those of conversations start with k, and the others are news.
ACADEMIC = "a6u acj alp amm as6 b17 b1g clp clw crs cty ea7 ecv ew1 fef"
FICTION = "ab9 ac2 bmw bpa c8t cb5 ccw cdb faj fet fpb g0l"
ENCODINGS = {"train": "cp1252", "test": "utf-8"}  # of the shared task's two sentence files


def genre_of(text: str) -> str:
    file = text.partition("-")[0]
    if file in ACADEMIC.split():
        return "academic"
    if file in FICTION.split():
        return "fiction"
    return "conversation" if file.startswith("k") else "news"


def read_shared_task(files: list[Path], development: list[str]) -> pd.DataFrame:
    """With `split` (training, development, test), `genre`, and whether the word `is_verb`.

    Words of other classes are kept for training only. Unannotated sentences are left out.
    """
    train, test = (_read_split(files, name) for name in ENCODINGS)
    if both := set(train["text"]) & set(test["text"]):
        raise InputError(f"detection.shared_task: {min(both)} is both a training and a test text")
    if unknown := set(development) - set(train["text"]):
        raise InputError(f"detection.development: {min(unknown)} is none of the training texts")
    train["split"] = train["text"].isin(development).map({True: "development", False: "training"})
    words = pd.concat([train, test.assign(split="test")], ignore_index=True)
    places = zip(words["text"], words.pop("sentence"), strict=True)
    annotated = pd.Series([Sentence(text, number, []).annotated for text, number in places])
    words = words[annotated & (words["is_verb"] | words["split"].eq("training"))]
    return words.assign(genre=words["text"].map(genre_of))


def _read_split(files: list[Path], name: str) -> pd.DataFrame:
    path = _named(files, f"vuamc_corpus_{name}.csv")
    with reading(path):
        table = pd.read_csv(path, dtype=str, encoding=ENCODINGS[name], na_filter=False)
    sentences = {
        (text, number): [word.removeprefix("M_") for word in sentence.split()]
        for text, number, sentence in table.to_numpy()
    }
    rows = {}
    for kind in ("all_pos", "verb"):
        path = _named(files, f"naacl_flp_{name}_gold_labels/{kind}_tokens.csv")
        with reading(path):
            for key, label in pd.read_csv(path, header=None).to_numpy():
                text, number, offset = key.rsplit("_", 2)
                words = sentences.get((text, number), [])
                if not 0 < int(offset) <= len(words):
                    raise ValueError(f"{key} is no word of the sentence file")
                rows[key] = text, number, words, int(offset) - 1, label == 1, kind == "verb"
    columns = ["text", "sentence", "words", "token", "metaphor", "is_verb"]
    return pd.DataFrame(rows.values(), columns=columns)


def read_test_set(files: list[Path]) -> pd.DataFrame:
    """A table of `sentence`, `verb_idx` and `label`. Beside TroFiBase.txt, its tags are the labels.

    The labels in TroFi's usual CSV are a clustering system's; the human ones are in the base file.
    """
    path = files[0] if len(files) == 1 else _named(files, ".csv")
    table = read_user_table(path, ["sentence", "verb_idx", "label"], optional=["verb"])
    words = table["sentence"].replace({"-LRB-": "(", "-RRB-": ")"}, regex=True).str.split()
    tokens, marks = numbers(table["verb_idx"], path), numbers(table["label"], path)
    bad = ~tokens.between(0, words.str.len() - 1) | tokens.mod(1).ne(0) | ~marks.isin([0, 1])
    if bad.any():
        raise InputError(
            f"{path}: row {bad.idxmax()}: verb_idx counts words from 0, and label is 0 or 1"
        )
    labels = marks.eq(1)
    if base := next((file for file in files if file.name == "TroFiBase.txt"), None):
        labels = _human_tags(base, table)
    # Sentences of one verb resemble each other, so a bootstrap draws them together.
    texts = table.get("verb", table["sentence"])
    found = {"text": texts, "words": words, "token": tokens.astype(int), "metaphor": labels}
    return pd.DataFrame(found).assign(is_verb=True, split="test", genre="all")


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


def _named(files: list[Path], ending: str) -> Path:
    found = [file for file in files if file.as_posix().lower().endswith(ending)]
    if len(found) != 1:
        raise InputError(f"{files[0].parent}: expected one file that ends in {ending}")
    return found[0]
