"""A frame is one use of a verb, with the fillers of its argument slots."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from selpref.core.languages import LANGUAGES, normalise
from selpref.corpus.words import Kind, Word
from selpref.io.tables import read_table
from selpref.syntax.schemes import Scheme

PLACEHOLDERS = {"pronoun": "PR", "name": "NP"}


class Filler(NamedTuple):
    relation: str  # the slot, as in A_(in)Obj[acc]
    verb: str
    noun: str  # the filler's lemma, whatever its kind
    kind: Kind


class Phrase(NamedTuple):
    word: Word
    label: str
    marker: str  # the lemma of its preposition or subjunction


@dataclass(frozen=True)
class FrameFinder:
    scheme: Scheme
    language: str

    def frames(self, sentence: list[Word]) -> Iterator[list[Filler]]:
        """The frames of a linked sentence. A verb without arguments has none."""
        arguments: dict[Word, list[Phrase]] = {word: [] for word in sentence}
        for word in sentence:
            if self._coordinates(word):
                shared = [child for child in word.children if not self._is_member(child, word)]
                for conjunct in self._phrases(word):
                    arguments[conjunct.word] += self._arguments(shared)
            elif (copula := self._clause_head(word)) is not word:
                predicate = Phrase(word, "Pnom", self._marker(word, self.scheme.prepositions))
                arguments[copula] += [*self._arguments(word.children), predicate]
            else:
                arguments[word] += self._arguments(word.children)
        for word in sentence:
            if word.lemma == self.scheme.auxiliary:
                participles = [found for found in arguments[word] if _is_participle(found)]
                others = [found for found in arguments[word] if found not in participles]
                for participle in participles:
                    arguments[participle.word] += others
                    arguments[word] = []
        for verb, phrases in arguments.items():
            if phrases and verb.kind == "verb" and verb.lemma:
                yield sorted(self._filler(verb, phrase) for phrase in phrases)

    def _arguments(self, nodes: list[Word]) -> Iterator[Phrase]:
        """The phrases that are arguments, each with its role for a label."""
        roles = self.scheme.roles
        for node in nodes:
            for word, label, marker in self._phrases(node):
                if role := roles.get(f"{label}[{word.inflection}]") or roles.get(label):
                    yield Phrase(word, role, marker)

    def _phrases(self, word: Word, label: str = "", marker: str = "") -> Iterator[Phrase]:
        """The content words for which a node stands, through markers and coordination."""
        scheme = self.scheme
        if _is(word, scheme.markers_above):
            for child in word.children:
                handed = (label or word.label) if child.label in scheme.marked else ""
                yield from self._phrases(child, handed, marker or word.lemma)
        elif self._coordinates(word):
            for child in word.children:
                if self._is_member(child, word):
                    yield from self._phrases(child, label, marker)
        else:
            head = self._clause_head(word)
            is_clause = head.kind == "verb"
            own = self._marker(word, scheme.subjunctions if is_clause else scheme.prepositions)
            yield (phrase := Phrase(head, label or word.label, own or marker))
            for child in word.children:
                # A clause that follows a noun fills no slot of the verb, nor the reverse.
                if _is(child, scheme.followers) and (child.kind == "verb") == is_clause:
                    yield from self._phrases(child, phrase.label, phrase.marker)

    def _clause_head(self, word: Word) -> Word:
        return next((child for child in word.children if _is(child, self.scheme.copulas)), word)

    def _marker(self, word: Word, labels: tuple[str, ...]) -> str:
        return next((child.lemma for child in word.children if child.label in labels), "")

    def _coordinates(self, word: Word) -> bool:
        return _is(word, self.scheme.coordinators) and any(
            self._is_member(child, word) for child in word.children
        )

    def _is_member(self, word: Word, coordinator: Word) -> bool:
        if word.conjunct or word.label == coordinator.label:
            return True
        # In the Prague scheme a marker has no label of its own: its phrase decides.
        return word.label in self.scheme.markers_above and any(
            self._is_member(child, coordinator) for child in word.children
        )

    def _filler(self, verb: Word, phrase: Phrase) -> Filler:
        word = phrase.word
        lemma = normalise(word.lemma, self.language)
        marker = f"({normalise(phrase.marker, self.language)})" if phrase.marker else ""
        inflection = f"[{word.inflection}]" if word.inflection else ""
        slot = f"{'P' if verb.passive else 'A'}_{marker}{phrase.label}{inflection}"
        kind = "pronoun" if lemma in LANGUAGES[self.language].pronouns else word.kind
        return Filler(slot, normalise(verb.lemma, self.language), lemma, kind)


def _is(word: Word, labels_or_tags: tuple[str, ...]) -> bool:
    return word.label in labels_or_tags or word.tag in labels_or_tags


def _is_participle(phrase: Phrase) -> bool:
    return phrase.label == "Pnom" and phrase.word.kind == "verb" and phrase.word.passive


def shown_fillers(frames: pd.DataFrame) -> pd.Series:
    """Each filler's lemma, or PR for a pronoun and NP for a name."""
    return frames["kind"].map(PLACEHOLDERS).fillna(frames["noun"])


def notation(frames: pd.DataFrame) -> pd.Series:
    """Each frame as the paper prints it: `induco + A_(in)Obj[acc]{effectus}, Obj[acc]{forma}`."""
    slots: dict[tuple[int, str, str], dict[str, list[str]]] = {}
    for frame, verb, slot, filler in zip(
        frames["frame"], frames["verb"], frames["relation"], shown_fillers(frames), strict=True
    ):
        slots.setdefault((frame, verb, slot[:2]), {}).setdefault(slot[2:], []).append(filler)
    printed = {
        frame: f"{verb} + {voice}"
        + ", ".join(f"{slot}{{{', '.join(fillers)}}}" for slot, fillers in filled.items())
        for (frame, verb, voice), filled in slots.items()
    }
    return pd.Series(printed, dtype="str")


def training_frames(path: Path) -> pd.DataFrame:
    return read_table(path, where=[("part", "==", "training")])
