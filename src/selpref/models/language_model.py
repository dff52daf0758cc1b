"""A pretrained language model, which reads each pair in a few plain sentences."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.dictionaries import english_past
from selpref.core.relations import PREPOSITIONAL
from selpref.core.tensors import choose_device
from selpref.io.links import link_into
from selpref.models.continuations import Continuations
from selpref.models.interface import Evidence, Model

# The model is asked for the part after the bar.
OBJECT = ["They will {verb} the| {noun}", "I want to {verb} my| {noun}", "The {noun} was| {done}"]
SUBJECT = ["The {noun}| {did}", "The {noun} can| {verb}", "It was {done} by the| {noun}"]
OBLIQUE = [
    "They will {verb} * the| {noun}",
    "She {did} it * the| {noun}",
    "It was {done} * the| {noun}",
]
PREPOSITIONS = """about above across after against along among around as at before behind below
beside between beyond by during for from in inside into like near of off on onto outside over
through to toward towards under upon with within without"""
FRAMES = {
    "subject": SUBJECT,
    "object": OBJECT,
    "passive_subject": OBJECT,
    "dative": ["They will {verb} it to the| {noun}", "She {did} the| {noun}"],
    "adjective": ["The {noun}| {verb}", "The {verb} was very| {noun}"],  # its `verb` is the noun
    **{
        PREPOSITIONAL + word: [frame.replace("*", word) for frame in OBLIQUE]
        for word in PREPOSITIONS.split()
    },
}
NEUTRAL = "This is about the"
RARITY = 0.6  # the share of the noun's own log probability that is taken out


@dataclass(frozen=True)
class LanguageModel(Model):
    """`fit` is the mean over the frames of log P(noun | verb) - RARITY log P(noun).

    A frame that ends in the verb gives log P(verb | noun), to which log P(noun) is added first.
    """

    folder: Path
    reader: Continuations
    known: dict[tuple[str, ...], float] = field(default_factory=dict)  # since each pair is slow
    plausibility = "fit"

    @classmethod
    def fit(cls, evidence: Evidence, settings: object) -> Self:
        return cls.load(evidence.file("pretrained"), evidence, settings)

    def save(self, folder: Path) -> None:
        link_into(folder, [path for path in self.folder.iterdir() if path.is_file()])

    @classmethod
    def load(cls, folder: Path, evidence: Evidence, settings: object) -> Self:
        if (key := f"language model {folder}") not in evidence.loaded:
            evidence.loaded[key] = cls(folder, Continuations.load(folder, choose_device("auto")))
        return evidence.loaded[key]

    @property
    def relations(self) -> list[str]:
        return list(FRAMES)

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        asked = list(pairs[PAIR].astype("str").itertuples(index=False, name=None))
        new = [pair for pair in dict.fromkeys(asked) if pair not in self.known]
        self.known.update(zip(new, self._fit(new), strict=True))
        return pd.DataFrame({"fit": [self.known[pair] for pair in asked]}, pairs.index, dtype=float)

    def _fit(self, pairs: list[tuple[str, ...]]) -> pd.Series:
        rows = pd.DataFrame(
            [
                (row, f" {pair[2]}", *own)
                for row, pair in enumerate(pairs)
                for own in sentences(*pair)
            ],
            columns=["row", "noun", "beginning", "ending", "ends_in_verb"],
        )
        framed = self.reader.log_probabilities(list(rows["beginning"]), list(rows["ending"]))
        alone = self.reader.log_probabilities([NEUTRAL] * len(rows), list(rows["noun"]))
        fits = pd.Series(framed + (rows["ends_in_verb"].to_numpy(float) - RARITY) * alone)
        return fits.groupby(rows["row"].to_numpy(np.int64)).mean().reindex(range(len(pairs)))


def sentences(relation: str, verb: str, noun: str) -> list[tuple[str, str, bool]]:
    """Each frame's beginning, its ending, and whether that is the verb. Unknown verbs get none."""
    head, space, particle = verb.partition(" ")
    forms = (head, head) if relation == "adjective" else english_past(head)
    if not forms or not noun:
        return []
    did, done = (form + space + particle for form in forms)
    words = {"verb": verb, "noun": noun, "did": did, "done": done}
    halves = (frame.split("|") for frame in FRAMES.get(relation, []))
    return [
        (start.format(**words), end.format(**words), "noun" not in end) for start, end in halves
    ]
