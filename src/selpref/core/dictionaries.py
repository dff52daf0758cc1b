"""Which strings are words of a language, and of which lemma."""

import gzip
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
    lemmas = _specialist().get(f"{form},{word_class}")
    return lemmas.split("/") if lemmas else []


def english_forms(word_class: str) -> list[tuple[str, str]]:
    """Every form of that lexicon, with each of its lemmas."""
    return [
        (key.removesuffix(f",{word_class}"), lemma)
        for key, lemmas in _specialist().items()
        if key.endswith(f",{word_class}")
        for lemma in lemmas.split("/")
    ]


@cache
def _specialist() -> dict[str, str]:
    """By "form,class". Every query loads it, and a key of one string halves that time."""
    # LemmInflect's own table, since to import that package is to import spaCy.
    table = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    with gzip.open(str(table), "rt", encoding="utf-8") as lines:
        return dict(line.rsplit(",", 1) for line in lines.read().splitlines())
