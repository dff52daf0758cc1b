"""How pairs differ between two corpora, or between groups of one corpus's texts."""

import logging
from pathlib import Path

import pandas as pd

from selpref.api.arguments import Location, Where, checked
from selpref.api.groups import groups_by, groups_of_two
from selpref.api.models import spelt_relations
from selpref.api.stores import Source, Store
from selpref.api.words import find_word, one_word
from selpref.core.columns import PAIR, SIDES
from selpref.core.relations import ARCS
from selpref.errors import InputError
from selpref.indexing.contrasts import (
    HITS,
    SLOT,
    WORDS,
    Groups,
    Question,
    commonest_pairs,
    contrast,
    group_examples,
)
from selpref.indexing.counts import Notes, counted_arguments
from selpref.io.queries import open_database
lazy from selpref.api.plots import check_figure, draw_comparison

logger = logging.getLogger(__name__)

EFFECT = ["log_ratio", "log_ratio_low", "log_ratio_high"]
BASES = {SLOT: "shares of each slot", HITS: "shares of all hits", WORDS: "rates"}


@checked
def compare(
    word: str | None = None,
    source: Source = None,
    target: Source = None,
    slot: str | None = None,
    top: int = 20,
    *,
    verb: str | None = None,
    noun: str | None = None,
    by: str | None = None,
    period: int | None = None,
    where: Where = None,
    rates: bool = False,
    min_count: int | None = None,
    all_words: bool = False,
    plot: Location | None = None,
) -> pd.DataFrame:
    """The `top` pairs of a word, or of all words, that differ most. `plot` is a file for a figure.

    `source` is set against `target`, or divided `by` a field: "party", "party=A,B", or "year" with
    a `period`. A word's pairs are compared as shares of its hits, unless `rates` is set.
    """
    if (target is None) == (by is None):
        raise InputError("compare needs either another corpus (--to), or a field (--by)")
    if period and not by:
        raise InputError("a period needs a field (--by)")
    if plot:
        check_figure(Path(plot))
    stores = [Store.open(own) for own in ([source] if by else [source, target])]
    word, sides = one_word(word, verb, noun)
    if not by:
        _check_alike(*stores)
    notes = stores[0].notes
    with open_database() as database:
        if word:
            sides = SIDES if (slot or "").lower() in notes.other_heads else sides
            found = find_word([own.tally(database) for own in stores], notes, word, sides, slot)
            base = WORDS if rates else SLOT if found.side == "verb" else HITS
            question = Question(found.side, [found.lemma], list(found.slots.index), base)
        else:
            question = Question("verb", None, _relations(stores, notes, slot), WORDS)
        if by:
            corpora, labels = groups_by(database, stores[0], by, period, where)
        else:
            corpora, labels = groups_of_two(database, stores, where)
        hidden = None if word or all_words else notes
        table, question = _contrast(corpora, question, min_count, hidden, top)
        examples = pd.concat(group_examples(own, question.side, table) for own in corpora)
    logger.info("log_ratio and the test compare %s", BASES[question.base])
    if question.base == WORDS:
        del table["percent"]
    if "sentence" in examples:
        table["example"] = examples["sentence"]
    if plot:
        draw_comparison(table, labels, question, Path(plot))
    return _by_group(table, labels) if by else _side_by_side(table)


def _relations(stores: list[Store], notes: Notes, slot: str | None) -> list[str]:
    known = sorted({name for store in stores for name in store.relations})
    if slot:
        return spelt_relations(pd.Series([slot], dtype="str"), known).tolist()
    return [name for name in known if name not in notes.other_heads]


def _contrast(
    corpora: list[Groups], question: Question, min_count: int | None, hidden: Notes | None, top: int
) -> tuple[pd.DataFrame, Question]:
    """With the question that could be answered. Pronouns and numbers are `hidden` by some notes."""
    pairs = commonest_pairs(corpora, question, min_count or 1)
    if hidden:
        usual = pairs[~hidden.is_function_word(pairs["noun"])]
        repeated = usual[usual["count"] >= (min_count or 2)]
        pairs = next((own for own in (repeated, usual) if len(own)), pairs)
    if pairs.empty:
        often = f" {min_count} times" if min_count and min_count > 1 else ""
        of_word = f" of the {question.side} {question.words[0]}" if question.words else ""
        raise InputError(f"no pair{of_word} occurs{often} in these texts")
    has_words = all(own.words.all() for own in corpora)
    if question.base == WORDS and not has_words:
        if question.words:
            raise InputError("rates need the number of words, which these counts lack; count again")
        question = question._replace(base=HITS)
    table = contrast(corpora, question, pairs, top)
    if table.empty and has_words:  # only one group has the word, so it has no shares to compare
        question = question._replace(base=WORDS)
        table = contrast(corpora, question, pairs, top)
    if table.empty:
        raise InputError("there is no slot that both corpora fill")
    return table, question


def _by_group(table: pd.DataFrame, labels: pd.CategoricalIndex) -> pd.DataFrame:
    named = table.assign(group=labels.astype("str")[table["group"]])
    return named.rename(columns={"group": "group" if labels.name in table else labels.name})


def _side_by_side(table: pd.DataFrame) -> pd.DataFrame:
    """A row for each pair. The effect is that of the second corpus."""
    first, second = (table[table["group"] == number].reset_index(drop=True) for number in (0, 1))

    def both(*names: str) -> dict[str, pd.Series]:
        ends = {"from": first, "to": second}
        return {
            f"{name}_{end}": own[name]
            for name in names
            if name in table
            for end, own in ends.items()
        }

    effect = {name: second[name] for name in ["log_ratio", "G2", "p", *EFFECT[1:]]}
    wide = first[PAIR].assign(**both("count", "percent"), **effect, **both("per_million"))
    if "example" in table:
        commoner = second["example"].where(second["log_ratio"] > 0, first["example"])
        wide["example"] = commoner.fillna(first["example"]).fillna(second["example"])
    return wide


def _check_alike(*stores: Store) -> None:
    """Between full arguments and single arcs, the largest differences are those of the method."""
    full, arcs = sorted(stores, key=lambda store: counted_arguments(store.counts) == ARCS)
    if counted_arguments(full.counts) == counted_arguments(arcs.counts):
        return
    remedy = "count both alike, as with --arguments"
    if arcs.notes.arguments:
        raise InputError(f"{full.name} has full arguments, and {arcs.name} single arcs; {remedy}")
    logger.warning(
        "%s has full arguments; if %s is from before 0.5.0, %s", full.name, arcs.name, remedy
    )
