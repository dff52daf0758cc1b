"""The pages of verbs and nouns, as plain lists and dictionaries."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.dictionaries import english_forms
from selpref.core.grammars import ENGLISH
from selpref.core.relations import PREPOSITIONAL, slot_name
from selpref.indexing.counts import Notes
from selpref.indexing.marks import stretches
from selpref.indexing.tallies import IndexedTally, stored_measures
from selpref.io.queries import one_of, scan

SLOTS, PARTNERS = 6, 10  # of a word, and of a slot by each of logDice and count
MEASURES = {"verb": ["logDice", "count", "PMI", "SA"], "noun": ["logDice", "count", "PMI"]}


def commonest_words(tally: IndexedTally, notes: Notes, side: str, most: int) -> pd.Series:
    """Their hits, by word. Pronouns and numbers get no page."""
    words = tally.database.frame(f"""
        SELECT {side} AS word, sum(count)::BIGINT AS hits FROM {tally.margin(side)}
        WHERE NOT {one_of("relation", notes.other_heads)}
        GROUP BY ALL ORDER BY hits DESC, word LIMIT {2 * most + 1000}
    """)
    if side == "noun":
        words = words[~notes.is_function_word(words["word"])]
    return words.set_index("word")["hits"][:most]


def chosen_pairs(tally: IndexedTally, notes: Notes, side: str, words: pd.Index) -> pd.DataFrame:
    """Those on the pages of one side, with their `word`, `partner`, MEASURES and examples."""
    of_others = one_of("relation", notes.other_heads)
    found = list(_best_pairs(tally, notes, side, words, f"NOT {of_others}"))
    if side == "verb":
        found = [own.assign(SA=tally.measures(own)["SA"]) for own in found]
    elif notes.other_heads:  # a noun is the head of its adjectives
        found += _best_pairs(tally, notes, "verb", words, of_others)
    pairs = pd.concat(found, ignore_index=True)
    kept = [*PAIR, "word", "partner", "slot_total", "is_hidden", *MEASURES[side]]
    return pairs[kept].join(tally.index.examples(pairs))


def _best_pairs(
    tally: IndexedTally, notes: Notes, side: str, words: pd.Index, relations: str
) -> Iterator[pd.DataFrame]:
    """Part by part, for the memory."""
    other = "noun" if side == "verb" else "verb"
    for part in tally.index.parts(side, "pairs", words):
        pairs = tally.database.frame(f"""
            SELECT *, {side} AS word, {other} AS partner, {side}_total AS slot_total,
                dense_rank() OVER (ORDER BY {side}, relation) AS slot
            FROM {tally.only(scan([part]), side, words)} WHERE {relations}
            QUALIFY {SLOTS} >= dense_rank()
                OVER (PARTITION BY word ORDER BY slot_total DESC, relation)
            ORDER BY slot, partner
        """)
        pairs = pairs.join(stored_measures(pairs)[["logDice", "PMI"]])
        is_function_word = notes.is_function_word(pairs["noun"]) & (side == "verb")
        pairs["is_hidden"] = is_function_word | (pairs["count"] < 2)
        orders = ["is_hidden", "logDice"], ["is_hidden", "count"], ["count"]
        best = np.zeros(len(pairs), bool)
        for keys in orders:
            ordered = pairs[["slot", *keys]].sort_values(
                keys, ascending=[key == "is_hidden" for key in keys], kind="stable"
            )
            best[ordered.groupby("slot").head(PARTNERS).index] = True
        yield pairs[best]


def word_pages(pairs: pd.DataFrame, scores: pd.DataFrame, side: str) -> dict[str, list]:
    """Each word's slots as [relation, heading, hits, rows], the most frequent first.

    A row is [partner, count, whether it is hidden, the five stretches of its example, its scores].
    """
    values = [
        [float(f"{value:.3g}") if math.isfinite(value) else None for value in row]
        for row in scores.to_numpy(float).tolist()
    ]
    columns = (
        pairs[name].tolist()
        for name in ("word", "relation", "slot_total", "partner", "count", "is_hidden")
    )
    slots: dict[tuple[str, str, int], list] = defaultdict(list)
    for word, relation, total, partner, count, is_hidden, example, own in zip(
        *columns, stretches(pairs), values, strict=True
    ):
        slots[word, relation, total].append([partner, count, int(is_hidden), example, own])
    pages: dict[str, list] = defaultdict(list)
    of_heads = {*pairs.loc[pairs["word"] != pairs[side], "relation"]}
    for (word, relation, total), rows in sorted(slots.items(), key=lambda item: -item[0][2]):
        heading = _heading(relation, word, "verb" if relation in of_heads else side)
        pages[word].append([relation, heading, total, rows])
    return pages


def _heading(relation: str, word: str, side: str) -> str:
    name = slot_name(relation)
    if relation.startswith(PREPOSITIONAL):
        return f"{word} {name}" if side == "verb" else f"… {name.removesuffix(' …')} {word}"
    return f"{name} of {word}" if side == "verb" else f"{word} as {name} of …"


def inflected_forms(
    pairs: pd.DataFrame, side: str, words: pd.Index, language: str
) -> dict[str, Any]:
    """From a form to its lemmas: those that the examples show, and for English the dictionary's."""
    spans = (pairs[name].tolist() for name in ("sentence", f"{side}_start", f"{side}_end"))
    forms = [sentence[start:end].lower() for sentence, start, end in zip(*spans, strict=True)]
    seen = pd.DataFrame({"form": forms, "lemma": pairs[side].array}).value_counts().reset_index()
    # A phrasal verb shows only its first word, and a form that is seen once may be a parser's slip.
    is_sure = (seen["count"] > 1) | (seen["form"].str[:3] == seen["lemma"].str[:3])
    seen = seen[is_sure & ~seen["lemma"].str.contains(" ")]
    listed = pd.DataFrame(
        english_forms(side) if language == ENGLISH else [], columns=["form", "lemma"]
    )
    known = pd.concat([listed, seen[["form", "lemma"]]]).drop_duplicates()
    lemmas = defaultdict(list)
    for form, lemma in known[
        known["lemma"].isin(words) & (known["form"] != known["lemma"])
    ].to_numpy():
        lemmas[form].append(lemma)
    return lemmas
