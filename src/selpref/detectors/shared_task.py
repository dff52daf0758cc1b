"""The words from which the detectors learn: the VUA shared task (Leong et al. 2018)."""

from pathlib import Path

import pandas as pd

from selpref.errors import InputError, reading

# BNC Baby's files by genre. Those of conversations start with k, and the others are news.
ACADEMIC = "a6u acj alp amm as6 b17 b1g clp clw crs cty ea7 ecv ew1 fef"
FICTION = "ab9 ac2 bmw bpa c8t cb5 ccw cdb faj fet fpb g0l"
ENCODINGS = {"train": "cp1252", "test": "utf-8"}  # of the shared task's two sentence files
# Of this fragment, only these sentences were annotated. The rest look literal, and are unjudged.
PARTLY_ANNOTATED = {
    "b1g-fragment02": {str(n) for n in (*range(738, 766), 1012, 1299, 1401, *range(1485, 1585))}
}


def is_annotated(text: str, sentence: str) -> bool:
    return text not in PARTLY_ANNOTATED or sentence in PARTLY_ANNOTATED[text]


def genre_of(text: str) -> str:
    file = text.partition("-")[0]
    if file in ACADEMIC.split():
        return "academic"
    if file in FICTION.split():
        return "fiction"
    return "conversation" if file.startswith("k") else "news"


def read_shared_task(files: list[Path], development: list[str]) -> pd.DataFrame:
    """A row for each labelled word, with its `text`, `words`, `token` and whether a `metaphor`.

    It also has `split` (training, development, test), `genre`, and whether the word `is_verb`.

    A stretch that was never annotated, and so has no metaphor, is the split `unannotated`.
    """
    train, test = (_read_split(files, name) for name in ENCODINGS)
    if both := set(train["text"]) & set(test["text"]):
        raise InputError(f"detection.shared_task: {min(both)} is both a training and a test text")
    if unknown := set(development) - set(train["text"]):
        raise InputError(f"detection.development: {min(unknown)} is none of the training texts")
    train["split"] = train["text"].isin(development).map({True: "development", False: "training"})
    words = pd.concat([train, test.assign(split="test")], ignore_index=True)
    places = zip(words["text"], words.pop("sentence"), strict=True)
    annotated = pd.Series([is_annotated(text, number) for text, number in places])
    words["split"] = words["split"].where(annotated, "unannotated")
    return words.assign(genre=words["text"].map(genre_of))


def _read_split(files: list[Path], name: str) -> pd.DataFrame:
    path = file_named(files, f"vuamc_corpus_{name}.csv")
    with reading(path):
        table = pd.read_csv(path, dtype=str, encoding=ENCODINGS[name], na_filter=False)
    sentences = {
        (text, number): [word.removeprefix("M_") for word in sentence.split()]
        for text, number, sentence in table.to_numpy()
    }
    rows = {}
    for kind in ("all_pos", "verb"):
        path = file_named(files, f"naacl_flp_{name}_gold_labels/{kind}_tokens.csv")
        with reading(path):
            for key, label in pd.read_csv(path, header=None).to_numpy():
                text, number, offset = key.rsplit("_", 2)
                words = sentences.get((text, number), [])
                if not 0 < int(offset) <= len(words):
                    raise ValueError(f"{key} is no word of the sentence file")
                rows[key] = text, number, words, int(offset) - 1, label == 1, kind == "verb"
    columns = ["text", "sentence", "words", "token", "metaphor", "is_verb"]
    return pd.DataFrame(rows.values(), columns=columns)


def file_named(files: list[Path], ending: str) -> Path:
    found = [file for file in files if file.as_posix().lower().endswith(ending)]
    if len(found) != 1:
        raise InputError(f"{files[0].parent}: expected one file that ends in {ending}")
    return found[0]
