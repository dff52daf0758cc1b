"""A verb's fillers, or the verbs that take a noun, slot by slot."""

import logging

import pandas as pd

from selpref.api.arguments import Where, checked
from selpref.api.models import open_model
from selpref.api.stores import Source, Store
from selpref.api.treebanks import treebank_profile, treebank_uses, treebank_verbs_near
from selpref.api.words import UnknownWord, Word, did_you_mean, find_word, one_word
from selpref.core.columns import PAIR, SIDES
from selpref.errors import InputError
from selpref.indexing.counts import Notes
from selpref.indexing.tallies import IndexedTally, Tally, stored_measures
from selpref.io.queries import one_of, open_database
lazy from selpref.indexing.early_examples import find_examples

logger = logging.getLogger(__name__)

MEASURES = ["logDice", "count", "CP", "SA", "PMI"]
SLOTS = 6  # that are shown unless one is asked for


@checked
def profile(
    word: str | None = None,
    source: Source = None,
    slot: str | None = None,
    measure: str = "logDice",
    top: int = 10,
    treebank: bool = False,
    model: str | None = None,
    *,
    verb: str | None = None,
    noun: str | None = None,
    where: Where = None,
    min_count: int | None = None,
    all_words: bool = False,
) -> pd.DataFrame:
    """The `top` partners of a word by `measure`, in one slot or in its six most frequent.

    Give the word as `verb` or as `noun` to settle which it is. With a `model`, the order is that of
    its plausibility. Pronouns, numbers and pairs seen once are left out, but for `all_words`.
    """
    store, (word, sides) = Store.open(source), one_word(word, verb, noun)
    if word is None:
        raise InputError("word: name a verb or a noun")
    by_name = {name.lower(): name for name in MEASURES}
    if measure.lower() not in by_name:
        raise InputError(f"no measure is called {measure!r}; choose one of {', '.join(MEASURES)}")
    if treebank or (store.has("latin.json") and not store.has_counts):
        return treebank_profile(store, word, slot, top, model, where)
    with open_database() as database:
        if (slot or "").lower() in store.notes.other_heads and noun:
            sides = SIDES  # a noun is the head of its adjectives
        if not (found := _find(store, store.tally(database), word, sides, slot)):
            return treebank_profile(store, word, slot, top, model, where)
        tally = store.tally(database, where)
        pairs = _worth_showing(tally, store.notes, found, min_count, all_words)
        slots = pairs.groupby("relation")[f"{found.side}_total"].first().nlargest(SLOTS)
        pairs = pairs[pairs["relation"].isin(slots.index)].reset_index(drop=True)
        scores = _scores(store, tally, pairs, by_name[measure.lower()], model)
    pairs = pairs.assign(**{str(scores.name): scores}).dropna(subset=scores.name)
    best = best_partners(pairs, slots, str(scores.name), top)
    table = best[list(dict.fromkeys([*PAIR, "count", scores.name]))]
    if isinstance(tally, IndexedTally):
        return table.assign(example=tally.index.examples(best)["sentence"])
    if store.has("corpus.json"):
        return table.assign(example=find_examples(table, store.manifest("corpus.json", "counts")))
    return table


def _find(store: Store, tally: Tally, word: str, sides: list[str], slot: str | None) -> Word | None:
    """None for a verb of the study's treebanks that the corpus has at most as a rarer noun."""
    uses = treebank_uses(store, word) if "verb" in sides else 0
    try:
        found = find_word([tally], store.notes, word, sides, None if uses else slot)
    except UnknownWord as error:
        if uses:
            return None
        near = [] if "did you mean" in str(error) else treebank_verbs_near(store, word)
        raise InputError(f"{error}{did_you_mean(near)}") from None
    if uses and found.side == "noun" and found.slots.sum() < uses:
        return None
    return find_word([tally], store.notes, word, sides, slot) if uses and slot else found


def _worth_showing(
    tally: Tally, notes: Notes, word: Word, min_count: int | None, all_words: bool
) -> pd.DataFrame:
    """What is hidden by default is shown where there is nothing else."""
    in_slots = one_of("relation", word.slots.index)
    rows = f"FROM {tally.pairs(word.side, [word.lemma])} WHERE {in_slots}"
    for least in [min_count] if min_count else [1] if all_words else [2, 1]:
        pairs = tally.database.frame(f"{rows} AND count >= {least}")
        hides_words = word.side == "verb" and not all_words
        shown = pairs[~notes.is_function_word(pairs["noun"])] if hides_words else pairs
        if len(shown):
            break
    if pairs.empty:
        often = f" {min_count} times" if min_count and min_count > 1 else ""
        raise InputError(f"no pair of the {word.side} {word.lemma} occurs{often} in these texts")
    hidden = ["pronouns and numbers"] if 0 < len(shown) < len(pairs) else []
    hidden += ["pairs seen once"] if least == 2 and not min_count else []
    if hidden:
        logger.info("without %s; --all shows them", ", or ".join(hidden))
    return shown if len(shown) else pairs


def _scores(
    store: Store, tally: Tally, pairs: pd.DataFrame, measure: str, model: str | None
) -> pd.Series:
    if model and model != "counts":
        fitted, _ = open_model(store, model, pairs["relation"])
        return fitted.score(pairs[PAIR])[fitted.plausibility]
    if model or measure == "SA":  # which alone needs all pairs of each verb
        return tally.measures(pairs)["CP" if model else "SA"]
    return stored_measures(pairs).assign(count=pairs["count"])[measure]


def best_partners(pairs: pd.DataFrame, slots: pd.Series, measure: str, top: int) -> pd.DataFrame:
    """The slots in their order, and in each the `top` pairs by `measure`."""
    near_top = pairs.groupby("relation")[measure].rank("min", ascending=False) <= top
    ordered = pairs[near_top].assign(slot=lambda rows: slots.index.get_indexer(rows["relation"]))
    ordered = ordered.sort_values(
        ["slot", measure, "verb", "noun"], ascending=[True, False, True, True]
    )
    return ordered.groupby("slot").head(top).reset_index(drop=True)
