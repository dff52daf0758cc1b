"""Which strings are words of a language, and of which lemma."""

import gzip
from bisect import bisect_left
from functools import cache
from importlib.metadata import distribution

lazy from simplemma.strategies import DictionaryLookupStrategy

SIMPLEMMA_CODES = {"hr": "hbs"}


def lemma_of(form: str, language: str) -> str:
    """By simplemma's dictionary, which has one lemma for each form, whatever its word class.

    It is "" for a string that is no word.
    """
    try:
        code = SIMPLEMMA_CODES.get(language, language)
        return DictionaryLookupStrategy().get_lemma(form, code) or ""
    except ValueError:  # it has no dictionary of the language
        return ""


def english_lemmas(form: str, word_class: str) -> list[str]:
    """Those of a noun or verb in the SPECIALIST Lexicon, with the likeliest first."""
    entry = _entry("lemma", form, word_class)
    return entry.split("/") if entry else []


def english_forms(word_class: str) -> list[tuple[str, str]]:
    """Every form of that lexicon, with each of its lemmas."""
    return [
        (form, lemma)
        for form, own_class, lemmas in (line.split(",") for line in _specialist("lemma"))
        if own_class == word_class
        for lemma in lemmas.split("/")
    ]


def english_past(verb: str) -> tuple[str, str] | None:
    """The past tense and the past participle of a verb that either dictionary has."""
    if not (entry := _entry("infl", verb, "verb")):  # a newer verb, such as "blog", is regular
        regular = (verb + ending for ending in ("ed", "d", f"{verb[-1:]}ed"))
        return next(
            ((form, form) for form in regular if verb and lemma_of(form, "en") == verb), None
        )
    past, participle, *_ = (forms.partition("/")[0] for forms in entry.split(","))
    return past, participle or past


def _entry(kind: str, word: str, word_class: str) -> str:
    """The rest of the word's line in that table, or "" if it has none."""
    lines, key = _specialist(kind), f"{word},{word_class},"
    line = lines[bisect_left(lines, key, hi=len(lines) - 1)]
    return line.removeprefix(key) if line.startswith(key) else ""


@cache
def _specialist(kind: str) -> list[str]:
    """Sorted lines of word,class,lemmas or forms. Every query loads them, and a dict is slower."""
    # LemmInflect's own table, since to import that package is to import spaCy.
    table = distribution("lemminflect").locate_file(f"lemminflect/resources/{kind}_lu.csv.gz")
    with gzip.open(str(table), "rt", encoding="utf-8") as lines:
        return sorted(lines.read().splitlines())
