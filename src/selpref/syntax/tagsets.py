"""How each treebank writes parts of speech, cases, moods and voice."""

import re

from selpref.corpus.conll import Word
from selpref.syntax.schemes import ELIDED

_CASES = {"n": "nom", "g": "gen", "d": "dat", "a": "acc", "b": "abl", "v": "voc", "l": "loc"}
_MOODS = {"i": "ind", "s": "sub", "n": "inf", "m": "imp"}
_PERSEUS_CLASSES = {"v": "VERB", "t": "VERB", "n": "NOUN", "p": "PRON"}

# One letter for the singular or the active, another for the plural or the passive.
_THOMISTIC_CASES = dict(
    zip("ABCDEFJKLMNO", ["nom", "gen", "dat", "acc", "voc", "abl"] * 2, strict=True)
)
_THOMISTIC_MOODS = dict(zip("ABCHJKLQ", ["ind", "sub", "imp", "inf"] * 2, strict=True))
_THOMISTIC_CLASSES = {"1": "NOUN", "2": "VERB", "3": "VERB"}

_PROIEL_CLASSES = {"V": "VERB", "Nb": "NOUN", "Ne": "PROPN", "P": "PRON"}


def decode_perseus(word: Word) -> None:
    """The Latin Dependency Treebank's nine places, as in `v3sisa---`."""
    part_of_speech, _, _, _, mood, voice, _, case = tuple(word.tag.ljust(8)[:8])
    word.part_of_speech = _PERSEUS_CLASSES.get(part_of_speech, "X")
    if word.part_of_speech == "NOUN" and word.lemma[:1].isupper():
        word.part_of_speech = "PROPN"
    word.inflection = _CASES.get(case) or _MOODS.get(mood, "")
    word.passive = voice in "pd"
    _split_prague_label(word)


def decode_thomistic(word: Word, features: str) -> None:
    """Features such as `modJ|tem1|gen6`. Adjectives and names are tagged as nouns."""
    codes = {feature[:3]: feature[3:] for feature in features.split("|")}
    case, mood = codes.get("cas", ""), codes.get("mod", "")
    word.part_of_speech = _THOMISTIC_CLASSES.get(word.part_of_speech, "X")
    word.inflection = _THOMISTIC_CASES.get(case) or _THOMISTIC_MOODS.get(mood, "")
    word.passive = mood >= "J"
    _split_prague_label(word)


def decode_proiel(word: Word, features: str) -> None:
    """Features such as `NUMBs|CASEn`."""
    codes = {feature[:4]: feature[4:] for feature in features.split("|")}
    word.part_of_speech = _PROIEL_CLASSES.get(word.tag) or _PROIEL_CLASSES.get(
        word.part_of_speech, "X"
    )
    word.inflection = _CASES.get(codes.get("CASE", "")) or _MOODS.get(codes.get("MOOD", ""), "")
    word.passive = codes.get("VOIC") == "p"
    # obj(9)obj is a conjunct of an omitted conjunction; obj(9)pred the object of an omitted verb.
    labels = set(re.split(r"\(\d+\)", word.label))
    word.label = labels.pop() if len(labels) == 1 else ELIDED


def decode_universal(word: Word, features: str) -> None:
    """Features such as `Case=Nom|Number=Sing`."""
    codes = dict(feature.partition("=")[::2] for feature in features.lower().split("|"))
    infinitive = "inf" if codes.get("verbform") == "inf" else ""
    word.inflection = codes.get("case") or codes.get("mood", infinitive)
    word.passive = codes.get("voice") == "pass"
    if word.label == "orphan":
        word.label = ELIDED


def _split_prague_label(word: Word) -> None:
    label, *suffixes = word.label.lower().split("_")
    word.conjunct = "co" in suffixes or "ap" in suffixes
    word.label = ELIDED if any(part.startswith(ELIDED) for part in [label, *suffixes]) else label
