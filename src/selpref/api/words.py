"""A user's words as the lemmas under which a corpus counts them."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd

from selpref.core.columns import SIDES
from selpref.core.grammars import ENGLISH
from selpref.core.relations import PREPOSITIONAL
from selpref.corpus.typography import normalise_typography
from selpref.errors import InputError
from selpref.indexing.counts import Notes
from selpref.indexing.tallies import Tally
from selpref.io.queries import literal, one_of
from selpref.lexicon.lemmas import NOUN, VERB, lemmas_of

logger = logging.getLogger(__name__)

NOUN_LEAD = 3  # how many times commoner a word must be as a noun, not to be taken for a verb


class Word(NamedTuple):
    side: str  # the column that has it
    lemma: str
    slots: pd.Series  # its counts by relation, the highest first


class UnknownWord(InputError):
    pass


def plain_word(word: str) -> str:
    return " ".join(normalise_typography(word)[0].lower().split())


def candidates(word: str, word_class: str, language: str) -> list[str]:
    """Its lemmas, the likeliest first, and last itself. "Found" is a lemma before it is a past."""
    word = plain_word(word)
    # "Gave up" inflects its first word, and "ice creams" its last.
    parts = word.split(" ")
    at = 0 if word_class == VERB or language != ENGLISH else len(parts) - 1
    lemmas = [
        " ".join([*parts[:at], lemma, *parts[at + 1 :]])
        for lemma in (lemmas_of(parts[at], word_class, language) if word else ())
    ]
    return list(dict.fromkeys([*lemmas, word]))


def one_word(word: str | None, verb: str | None, noun: str | None) -> tuple[str | None, list[str]]:
    """Whichever is given, and the sides on which to look for it."""
    given = [own for own in [(word, SIDES), (verb, ["verb"]), (noun, ["noun"])] if own[0]]
    if len(given) > 1:
        raise InputError("give one of word, verb and noun")
    return given[0] if given else (None, SIDES)


def find_word(
    tallies: list[Tally], notes: Notes, word: str, sides: list[str], slot: str | None = None
) -> Word:
    """In any of the corpora, with only the `slot` if one is given.

    A relation whose heads are no verbs counts only if it is the `slot`.
    """
    is_of_nouns = (slot or "").lower() in notes.other_heads
    relations = f"NOT {one_of('relation', notes.other_heads)}"
    if slot and is_of_nouns:
        relations = one_of("relation", [slot.lower()])
    readings: dict[str, list[Word]] = {}
    for side in sides:
        lemmas = candidates(word, NOUN if is_of_nouns else side, notes.language)
        totals = pd.concat(
            own.database.frame(f"FROM {own.totals(side, lemmas)} WHERE {relations}")
            for own in tallies
        )
        slots = (
            totals.groupby([side, "relation"])["count"]
            .sum()
            .sort_values(ascending=False, kind="stable")
        )
        if known := [
            Word(side, lemma, slots[lemma]) for lemma in lemmas if lemma in {*totals[side]}
        ]:
            readings[side] = known
    if not readings:
        near = _near_words(tallies[0], plain_word(word), sides, relations)
        raise UnknownWord(f"the corpus has no {' or '.join(sides)} {word!r}{did_you_mean(near)}")
    sizes = {side: own[0].slots.sum() for side, own in readings.items()}
    side = "noun" if sizes.get("noun", 0) > NOUN_LEAD * sizes.get("verb", 0) else "verb"
    chosen = readings[side][0]
    if not is_of_nouns:
        _say_which(plain_word(word), chosen, [own for alike in readings.values() for own in alike])
    return (
        chosen._replace(slots=chosen.slots[[spelt_slot(slot, chosen.slots.index, chosen.lemma)]])
        if slot
        else chosen
    )


def spelt_slot(slot: str, known: Iterable[str], lemma: str) -> str:
    """A preposition alone stands for its slot."""
    spelling, asked = {name.lower(): name for name in known}, "_".join(slot.lower().split())
    if found := spelling.get(asked) or spelling.get(PREPOSITIONAL + asked):
        return found
    raise InputError(
        f"{lemma!r} has no slot {slot!r}; it has {', '.join([*spelling.values()][:20])}"
    )


def did_you_mean(near: list[str]) -> str:
    return f"; did you mean {', '.join(near)}?" if near else ""


def _say_which(word: str, chosen: Word, readings: list[Word]) -> None:
    def described(own: Word) -> str:
        hits = own.slots.sum()
        return f"the {own.side} {own.lemma} ({hits:,} {'hit' if hits == 1 else 'hits'})"

    least = chosen.slots.sum() / 100  # rarer ones are mostly the parser's mistakes
    others = [own for own in readings if own is not chosen and own.slots.sum() > least]
    said = f"{word}: taken as {described(chosen)}"
    if others:
        said += f", and not as {' or '.join(map(described, others))}"
    logger.log(logging.INFO if word == chosen.lemma else logging.WARNING, "%s", said)


def _near_words(tally: Tally, word: str, sides: list[str], relations: str) -> list[str]:
    asked, most = literal(word), 1 if len(word) < 5 else 2
    words = " UNION ALL ".join(
        f"SELECT {side} AS word, count FROM {tally.margin(side)} WHERE {relations}"
        for side in sides
    )
    # The cheap tests spare most words the dear one.
    return tally.database.frame(f"""
        SELECT word FROM ({words})
        WHERE abs(length(word) - length({asked})) <= {most}
            AND (word[1] = {asked}[1] OR right(word, 2) = right({asked}, 2))
        GROUP BY word
        HAVING damerau_levenshtein(strip_accents(word), strip_accents({asked})) <= {most}
        ORDER BY ln(sum(count)) - 5 * damerau_levenshtein(word, {asked}) DESC, word LIMIT 5
    """)["word"].tolist()
