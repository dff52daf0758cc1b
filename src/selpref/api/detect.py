"""A study's detector on a user's text, with a reason beside each label."""

import json
import sys
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from selpref.api.arguments import checked
from selpref.api.stores import Source, Store
from selpref.api.texts import are_files, as_items, as_table, is_one_text, names_a_file
from selpref.config.section import validate
from selpref.core.arrays import Numbers
from selpref.core.grammars import grammar_of
from selpref.corpus.documents import READERS, naming, opened_with_format, to_prose
from selpref.corpus.identification import other_language
from selpref.corpus.paragraphs import prose_with_places
from selpref.corpus.settings import Reading
from selpref.detectors.descriptions import describe_tokens
from selpref.detectors.features import Knowledge
from selpref.detectors.interface import PROBABILITY, Detector, Targets, detector_class
from selpref.detectors.reasons import reasons_for
from selpref.detectors.ridge import LightModel
from selpref.errors import InputError, reading
from selpref.io.manifests import Manifest
from selpref.syntax.clauses import AUXILIARIES
from selpref.syntax.engines import load_parser
from selpref.syntax.passages import passages
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Parser

# The shared task has no labels for these.
UNJUDGED = ["be", "have", "do"]
COLUMNS = ["start", "end", "word", "verb", "subject", "object", "preposition", "oblique"]
ANSWERS = ["metaphor", "probability", "novelty", "reason"]
BATCH = 1_000_000  # characters


@checked
def detect(
    text: Any, source: Source, detector: str | None = None, *, text_column: str = "text"
) -> pd.DataFrame:
    """A row for each verb of `text`, which is `text[start:end]`.

    It is a string, a spaCy Doc or a Path. For several texts, a Series or a DataFrame, each row
    begins with its `document` and that one's metadata. The `detector` is by default the light one,
    or else the study's first.
    """
    if not is_one_text(text):
        items = as_items(text)
        if len(items) and are_files(items) and all(names_a_file(str(own)) for own in items):
            raise InputError("text: these are names of files; give one at a time, as a Path")
        texts, metadata = as_table(items, text_column)
        verbs = judge_texts([getattr(own, "text", own) for own in texts], source, detector)
        own = metadata.rename(columns=lambda name: f"metadata_{name}" if name in verbs else name)
        own.insert(0, "document", texts.index.to_flat_index())
        return pd.concat([own.iloc[verbs.pop("document")].reset_index(drop=True), verbs], axis=1)
    if isinstance(text, PathLike):
        text = text_of_file(str(Path(text).absolute()), "utf-8", text_column, None)
    elif isinstance(text, str) and names_a_file(text) and not Path(text).is_dir():
        raise InputError(f"text: {text!r} names a file; to read it, give Path({text!r})")
    return judge_texts([getattr(text, "text", text)], source, detector).drop(columns="document")


class Judge(NamedTuple):
    """All that a detector needs."""

    settings: ParserSettings
    parser: Parser
    knowledge: Knowledge
    detector: Detector
    threshold: float
    novelty: LightModel | None

    @classmethod
    def load(cls, manifest: Manifest, name: str) -> Judge:
        settings = ParserSettings(**manifest.settings["parser"])
        return cls(
            settings,
            load_parser(manifest.file("pipeline"), settings),
            Knowledge.load(*map(manifest.file, ["vectors", "norms", "counts"])),
            detector_class(name).load(manifest.file(name)),
            json.loads(manifest.file("thresholds").read_bytes())[name],
            LightModel.load(manifest.file("novelty")) if "novelty" in manifest.files else None,
        )


def judge_texts(texts: list[str], source: Source, detector: str | None) -> pd.DataFrame:
    """`document` is a text's place in the list."""
    store = Store.open(source)
    manifest = store.manifest("detector.json", "detection")
    names = manifest.settings["detectors"]
    name = detector or ("light" if "light" in names else names[0])
    if name not in names:
        raise InputError(f"{store.name}: has no detector {name!r}; it has {', '.join(names)}")
    judge = store.once(("detector", name), lambda: Judge.load(manifest, name))
    prose, places, documents = _joined_prose(texts, judge.settings.language)
    pieces = pd.DataFrame(passages(prose), columns=["offset", "text"])
    found = []
    for _, batch in pieces.groupby(pieces["offset"] // BATCH):
        if len(verbs := _find_verbs(batch, judge.parser, judge.settings)):
            targets = Targets.of(verbs, judge.knowledge)
            probability = judge.detector.judge(targets)[PROBABILITY]
            answers = {
                "verb": verbs["whole_verb"],
                "start": places[verbs["start"]],
                "end": places[verbs["end"] - 1] + 1,
                "metaphor": probability >= judge.threshold,
                "probability": probability,
                "novelty": judge.novelty.predict(targets.features) if judge.novelty else np.nan,
                "reason": reasons_for(verbs, targets.features, judge.knowledge),
                "document": documents[verbs["start"]],
            }
            found.append(verbs[COLUMNS].assign(**answers))
    none = pd.DataFrame(columns=COLUMNS + ANSWERS).assign(document=0)
    return pd.concat(found, ignore_index=True) if found else none


def _joined_prose(texts: list[str], language: str) -> tuple[str, Numbers, Numbers]:
    """With the place in its own text of each character, and the number of that text."""
    with reading("the text"):
        each = [prose_with_places(text, language) for text in texts]
        prose = "\n".join(own for own, _ in each)
        if found := other_language(prose, language):
            found_name, own_name = grammar_of(found).name, grammar_of(language).name
            raise ValueError(f"is in {found_name}, but the detector knows {own_name} only")
    places = np.fromiter((place for _, own in each for place in [*own, -1]), np.int64)
    return prose, places, np.repeat(range(len(each)), [len(own) + 1 for own, _ in each])


def text_of_file(name: str, encoding: str, text_column: str, input_format: str | None) -> str:
    """Plain text as it stands, and of any other format the prose. "-" is standard input."""
    how = validate(
        Reading, {"encoding": encoding, "text_column": text_column, "format": input_format}
    )
    path = Path("standard input" if name == "-" else name)
    with (
        naming(path),
        BytesIO(sys.stdin.buffer.read()) if name == "-" else path.open("rb") as stream,
    ):
        file, found = opened_with_format(path, stream, how)
        if found == "text":
            return file.text(newline="").read()
        if found not in READERS:
            raise ValueError("is an archive, and detect reads one text")
        pages = map(to_prose, READERS[found](file))
        return "\n\n".join(line for page in pages for line in page.text.splitlines())


def _find_verbs(pieces: pd.DataFrame, parser: Parser, settings: ParserSettings) -> pd.DataFrame:
    trees = parser.parse(list(pieces["text"]))
    is_auxiliary = trees.is_any("DEP", AUXILIARIES)
    tokens = np.flatnonzero(trees.is_tagged(settings.verb_tags) & ~is_auxiliary)
    verbs = describe_tokens(trees, tokens, settings)
    offsets = pieces["offset"].to_numpy()[trees.texts_of(tokens)]
    start, end = trees.spans(tokens)
    verbs = verbs.assign(
        word=trees.read("ORTH", tokens), start=offsets + start, end=offsets + end, is_verb=True
    )
    return verbs[~verbs["verb"].isin(UNJUDGED)].reset_index(drop=True)
