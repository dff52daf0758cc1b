import pytest

from selpref.api.words import candidates
from selpref.lexicon.lemmas import phrasal_verb, real_lemma


@pytest.mark.parametrize(
    ("language", "word_class", "words"),
    [
        ("en", "noun", "taxes taxis tax, species specie species, leaves leave leaf"),
        ("en", "noun", "specimen speciman specimen, lenses lense lens, caves cave cave"),
        ("en", "noun", "abugidas abugida abugida, sales sale sale, data datum data"),
        ("en", "verb", "drank drank drink, singing singe sing, relaunched relaunche relaunch"),
        ("en", "verb", "found found found, found find find, programmed program program"),
        ("de", "verb", "fängt fängen fangen, gegessen gegessen essen, meine meinen meinen"),
        ("de", "noun", "Häusern Häusern haus, Ärztin Ärztin ärztin, Essen Essen essen"),
        ("fr", "verb", "porte porte porter, lu lire lire"),
        ("es", "verb", "come comar comer, llevé llevé llevar"),
        ("es", "noun", "años años año, chica chica chica"),
        ("xx", "noun", "Blorps blorp blorp"),
    ],
)
def test_a_lemma_is_a_real_word(language, word_class, words):
    for form, proposed, right in map(str.split, words.split(", ")):
        assert real_lemma(form, proposed, word_class, language) == right


@pytest.mark.parametrize(
    ("word", "word_class", "language", "lemma"),
    [
        ("Gave  up", "verb", "en", "give up"),
        ("found", "verb", "en", "found"),
        ("blorped", "verb", "en", "blorped"),
        ("ice creams", "noun", "en", "ice cream"),
        ("häuser", "noun", "de", "haus"),
    ],
)
def test_a_users_word_has_its_likeliest_lemma_first(word, word_class, language, lemma):
    assert candidates(word, word_class, language)[0] == lemma


def test_a_users_word_keeps_its_other_lemmas():
    assert candidates("lay", "verb", "en") == ["lay", "lie"]


def test_a_particle_joins_its_verb_once():
    assert phrasal_verb("uproot", "up", "en") == "uproot up"
    assert phrasal_verb("zucken", "zu", "de") == "zuzucken"
    assert phrasal_verb("roepen", "op", "nl") == phrasal_verb("oproepen", "op", "nl") == "oproepen"
