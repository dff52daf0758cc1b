"""Texts are judged in batches, so that memory does not grow with their number or length."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from selpref.api.detection.inputs import Text
from selpref.api.detection.judge import Judge
from selpref.api.detection.words import Wanted, find_words
from selpref.api.stores import Store
from selpref.core.grammars import grammar_of
from selpref.corpus.identification import other_language
from selpref.corpus.pages import in_batches
from selpref.corpus.paragraphs import prose_with_places
from selpref.detectors.interface import Targets
from selpref.errors import InputError, reading
from selpref.io.cells import column_name
lazy from selpref.api.detection.reasons import reasons_for

logger = logging.getLogger(__name__)

BATCH = 400_000  # characters
TYPES = (
    {"start": "int64", "end": "int64"}
    | dict.fromkeys(
        ["word", "pos", "lemma", "verb", "subject", "object", "preposition", "oblique"], "str"
    )
    | {"metaphor": "bool", "probability": "float64", "novelty": "float64"}
    | {"reason": "str", "sentence": "str", "offset": "int64"}
)
OF_CONTENT = ["pos", "lemma"]  # the columns that verbs alone have no need of
TAKEN = {*TYPES, "label", "verb_idx"}


class Answers(NamedTuple):
    texts: list[Text]
    words: pd.DataFrame  # each indexed by its text's place among those

    def table(self) -> pd.DataFrame:
        """With the file and the metadata before the words."""
        fields = pd.DataFrame([text.fields for text in self.texts], dtype="str")
        return beside(fields.iloc[self.words.index], self.words)


def beside(metadata: pd.DataFrame, words: pd.DataFrame) -> pd.DataFrame:
    """A field gets a prefix if an answer has a column of its name."""
    own = metadata.rename(
        columns=lambda name: f"metadata_{name}" if column_name(str(name)) in TAKEN else name
    )
    return pd.concat([own.reset_index(drop=True), words.reset_index(drop=True)], axis=1)


def judge_texts(
    texts: Iterable[Text], judge: Judge, wanted: Wanted, store: Store | None
) -> Iterator[Answers]:
    """There is at least one batch. A text in another language is passed over, unless all are."""
    if wanted.has_all_content and not judge.detector.judges_all_words:
        raise InputError(f"the detector {judge.card.name} judges verbs only; choose quick")
    language, has_prose = judge.card.parser.language, False
    foreign: Counter[tuple[str, str]] = Counter()
    for batch in in_batches(texts, BATCH):
        each = []
        for text in batch:
            with reading(name := str(text.fields.get("file", "the text"))):
                prose, places = prose_with_places(text.text, language)
            if found := other_language(prose, language):
                foreign[name, grammar_of(found).name] += len(prose.split())
                prose, places = "", []
            has_prose |= bool(prose)
            each.append((prose, text.offset + np.array([*places, -1])))
        words = _judge("\n".join(prose for prose, _ in each), judge, wanted, store)
        origins = np.concatenate([np.zeros(0, int), *(own for _, own in each)])
        owners = np.repeat(range(len(each)), [len(own) for _, own in each])
        words.index = pd.Index(owners[words["start"]], dtype=int)
        words = words.assign(start=origins[words["start"]], end=origins[words["end"] - 1] + 1)
        yield Answers(batch, words if wanted.has_all_content else words.drop(columns=OF_CONTENT))
    known = f"the detector knows {grammar_of(language).name} only"
    for (name, found), size in foreign.items():
        if not has_prose:
            raise InputError(f"{name}: is in {found}, but {known}")
        logger.warning("%s: passed over %s words in %s, since %s", name, f"{size:,}", found, known)


def _judge(prose: str, judge: Judge, wanted: Wanted, store: Store | None) -> pd.DataFrame:
    words = find_words(prose, judge.parser, judge.card.parser, wanted, bool(judge.knowledge))
    if len(words):
        targets = Targets.of(words, judge.knowledge)
        found = judge.card.calibrated(judge.detector.judge(targets), words)
        words["probability"] = found[judge.column]
        words["metaphor"] = words["probability"] >= judge.card.thresholds[judge.column]
        if judge.novelty and targets.features:
            words["novelty"] = pd.Series(
                judge.novelty.predict(targets.features), targets.verbs.index
            )
        flagged = words[words["metaphor"] & words["is_verb"]]
        if store and len(flagged):
            words["reason"] = reasons_for(flagged, store)
        words = words.assign(
            lemma=words["whole_verb"], verb=words["whole_verb"].where(words["is_verb"], "")
        )
    return words.reindex(columns=list(TYPES)).astype(TYPES).fillna({"reason": ""})
