"""The metaphors of a user's texts."""

from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from selpref.api.arguments import Location, Where, checked
from selpref.api.detection.answers import TYPES, beside, judge_texts
from selpref.api.detection.inputs import corpus_texts, pieces_of, read_texts
from selpref.api.detection.judge import open_judge
from selpref.api.detection.words import Wanted
from selpref.api.stores import Source, Store
from selpref.api.texts import are_files, as_items, as_table, is_one_text, names_a_file
from selpref.config.section import validate
from selpref.corpus.settings import Reading
from selpref.errors import InputError


@checked
def detect(
    text: Any,
    source: Source = None,
    detector: Location | None = None,
    *,
    words: str = "verbs",
    verb: str | None = None,
    noun: str | None = None,
    where: Where = None,
    text_column: str = "text",
    encoding: str = "utf-8",
) -> pd.DataFrame:
    """A row for each verb of `text`, or with `words="content"` for each content word.

    The word is `text[start:end]` in a string or a spaCy Doc. For several texts, a Series or a
    DataFrame, each row begins with its `document` and that one's metadata. For one Path or several,
    and for an opened corpus, it begins with the file and its metadata.
    The `detector` is by default the best of the study `source`, or else the quick one.
    """
    store = None if source is None else Store.open(source)
    wanted, metadata = Wanted.of(words, verb, noun), None
    items = [text] if isinstance(text, Store) else as_items(text)
    if isinstance(text, Store):
        texts = corpus_texts(text, where)
    elif isinstance(items, list) and items and all(isinstance(own, PathLike) for own in items):
        how = validate(Reading, {"encoding": encoding, "text_column": text_column})
        texts = read_texts([Path(own).expanduser() for own in items], how, where)
    else:
        _check_are_texts(items, where)
        strings, metadata = as_table(items, text_column)
        texts = (
            piece
            for place, own in enumerate(strings)
            for piece in pieces_of(getattr(own, "text", own).splitlines(True), {"place": place})
        )
    batches = judge_texts(texts, open_judge(store, detector), wanted, store)
    table = pd.concat([answers.table() for answers in batches], ignore_index=True)
    if metadata is None:
        last = [name for name in table if name in TYPES]
        return table[[*table.columns.drop(last), *last]]
    places = table.pop("place").astype(int) if "place" in table else []
    if is_one_text(text):
        return table
    metadata = metadata.rename(columns={"document": "metadata_document"})
    metadata.insert(0, "document", metadata.index.to_flat_index())
    return beside(metadata.iloc[places], table)


def _check_are_texts(items: Any, where: Where) -> None:
    if where:
        raise InputError("where: chooses among the texts of an indexed corpus, and this is none")
    if len(items) and are_files(items) and all(names_a_file(str(own)) for own in items):
        name = str(next(iter(items)))
        if len(items) > 1 or not Path(name).is_dir():
            raise InputError(f"text: {name!r} names a file; to read it, give Path({name!r})")
