"""A frame is one use of a verb, with the fillers of its argument slots."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from selpref.languages import LANGUAGES, normalise
from selpref.treebanks.schemes import Scheme
from selpref.treebanks.trees import Kind, Word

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
        dependents = {word: list(word.children) for word in sentence if word.kind == "verb"}
        predicates = {}
        for word in sentence:
            if self._coordinates(word):
                shared = [child for child in word.children if not self._is_member(child, word)]
                for conjunct in self._phrases(word):
                    dependents.get(conjunct.word, []).extend(shared)
            for child in word.children:
                if child.label in self.scheme.copulas and child in dependents:
                    dependents[child] += word.children
                    dependents.get(word, []).clear()
                    predicates[child] = word
        for verb, nodes in dependents.items():
            arguments = [(self._role(found), found) for n in nodes for found in self._phrases(n)]
            if verb in predicates:
                arguments += [("Pnom", found) for found in self._phrases(predicates[verb])][:1]
            fillers = [self._filler(verb, role, phrase) for role, phrase in arguments if role]
            if fillers and verb.lemma:
                yield sorted(fillers)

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
            own = (child.lemma for child in word.children if _is(child, scheme.markers_below))
            phrase = Phrase(word, label or word.label, next(own, marker))
            yield phrase
            for child in word.children:
                # A clause in apposition, or coordinated with a noun, fills no slot of its own.
                if _is(child, scheme.followers) and (child.kind == "verb") == (word.kind == "verb"):
                    yield from self._phrases(child, phrase.label, phrase.marker)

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

    def _role(self, phrase: Phrase) -> str | None:
        roles = self.scheme.roles
        return roles.get(f"{phrase.label}[{phrase.word.inflection}]") or roles.get(phrase.label)

    def _filler(self, verb: Word, role: str, phrase: Phrase) -> Filler:
        word = phrase.word
        lemma = normalise(word.lemma, self.language)
        marker = f"({normalise(phrase.marker, self.language)})" if phrase.marker else ""
        inflection = f"[{word.inflection}]" if word.inflection else ""
        slot = f"{'P' if verb.passive else 'A'}_{marker}{role}{inflection}"
        kind = "pronoun" if lemma in LANGUAGES[self.language].pronouns else word.kind
        return Filler(slot, normalise(verb.lemma, self.language), lemma, kind)


def _is(word: Word, labels_or_tags: tuple[str, ...]) -> bool:
    return word.label in labels_or_tags or word.tag in labels_or_tags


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
