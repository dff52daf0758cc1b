"""Which strings are words of a language, and of which lemma."""

import csv
import gzip
from functools import cache
from importlib.metadata import distribution

SIMPLEMMA_CODES = {"hr": "hbs"}


def lemma_of(form: str, language: str) -> str:
    """By simplemma's dictionary, which has one lemma for each form, whatever its word class.

    It is "" for a string that is no word.
    """
    from simplemma.strategies import DictionaryLookupStrategy

    try:
        code = SIMPLEMMA_CODES.get(language, language)
        return DictionaryLookupStrategy().get_lemma(form, code) or ""
    except ValueError:  # it has no dictionary of the language
        return ""


def english_lemmas(form: str, word_class: str) -> list[str]:
    """Those of a noun or verb in the SPECIALIST Lexicon, with the likeliest first."""
    lemmas = _specialist().get((form, word_class))
    return lemmas.split("/") if lemmas else []


def english_forms(word_class: str) -> list[tuple[str, str]]:
    """Every form of that lexicon, with each of its lemmas."""
    return [
        (form, lemma)
        for (form, own_class), lemmas in _specialist().items()
        if own_class == word_class
        for lemma in lemmas.split("/")
    ]


@cache
def _specialist() -> dict[tuple[str, str], str]:
    # LemmInflect's own table, since to import that package is to import spaCy.
    table = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    with gzip.open(str(table), "rt", encoding="utf-8") as lines:
        return {(form, word_class): lemmas for form, word_class, lemmas in csv.reader(lines)}
