"""Any fitted model's scores for a user's pairs, seen or unseen."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.api.stores import Location, Store
from selpref.api.words import as_lemma
from selpref.core.columns import PAIR
from selpref.core.relations import PREPOSITIONAL
from selpref.errors import InputError
from selpref.indexing.counts import OTHER_HEADS, counted_language, counted_relations, read_counts
from selpref.io.tables import read_note
from selpref.io.user_tables import read_user_table
from selpref.lexicon.lemmas import NOUN, VERB
from selpref.models.counts import CountModel
from selpref.models.interface import Model

logger = logging.getLogger(__name__)


def score(
    pairs: pd.DataFrame | Location,
    source: Location,
    model: str = "counts",
    relation: str = "object",
    encoding: str = "utf-8",
) -> pd.DataFrame:
    """`pairs`, a table or its file with `verb` and `noun`, with the model's measures beside them.

    `relation` is that of pairs which have none of their own. Words are scored as their lemmas.
    """
    store = Store.open(source)
    if not isinstance(pairs, pd.DataFrame):
        pairs = read_user_table(Path(pairs), ["verb", "noun"], encoding, optional=["relation"])
        pairs = pairs.reset_index(drop=True)
    elif missing := {"verb", "noun"} - {*pairs}:
        raise InputError(f"the pairs have no column {min(missing)}")
    given = pairs.reindex(columns=PAIR).astype("str").fillna("").reset_index(drop=True)
    relations = given["relation"].str.strip().replace("", relation)
    fitted, relations = open_model(store, model, relations)
    asked = given.assign(relation=relations, **_lemmas(given, relations, store, model))
    scores, status = fitted.score(asked), _unknown_words(asked, store, model)
    if model == "counts":
        # Smoothing gives a figure to any misspelling, and lets a rare pair outrank a usual one.
        scores[status != ""] = np.nan
        scores.loc[scores["seen"] == 0, ["PMI", "logDice"]] = np.nan
        status[scores["seen"] == 0] = "unseen pair"
    status[status.eq("") & scores[fitted.plausibility].isna()] = "not scored"
    status = status.replace("", "scored")
    lemmas = asked[["verb", "noun"]].add_suffix("_lemma")
    added = pd.concat([scores, lemmas.assign(status=status)], axis=1)
    # A user's own column of the same name stays.
    added = added.rename(columns=lambda name: f"{model}_{name}" if name in pairs else name)
    return pd.concat([pairs.assign(relation=relations.array), added.set_axis(pairs.index)], axis=1)


def _lemmas(given: pd.DataFrame, relations: pd.Series, store: Store, model: str) -> dict:
    if model.startswith("latin"):  # whose treebanks have lemmas of their own
        return {side: given[side].str.strip().str.lower() for side in ("verb", "noun")}
    language = counted_language(store.counts)
    of_nouns = relations.isin(read_note(store.counts, OTHER_HEADS).split())
    classes = {"verb": np.where(of_nouns, NOUN, VERB).tolist(), "noun": [NOUN] * len(given)}
    lemmas = {}
    for side, own in classes.items():
        look_up = cache(partial(as_lemma, language=language, counted=store.words[side]))
        lemmas[side] = pd.array(list(map(look_up, given[side].tolist(), own)), "str")
    return lemmas


def _unknown_words(asked: pd.DataFrame, store: Store, name: str) -> pd.Series:
    """Which word of each pair the corpus lacks, if any."""
    unknown = pd.Series("", asked.index, "str")
    for side in () if name.startswith("latin") else ("noun", "verb"):
        lacking = set(asked[side].unique()) - store.words[side]
        unknown[asked[side].isin(lacking)] = f"unknown {side}"
    return unknown


def open_model(store: Store, name: str, relations: pd.Series) -> tuple[Model, pd.Series]:
    """The model, ready for the `relations`, and those in its own spelling.

    A model that can score none of them is refused. If it cannot score some, that is logged.
    """
    model: Model
    if name == "counts":  # which needs no study
        relations = _spelt(relations, counted_relations(store.counts))
        return CountModel.of_counts(read_counts(store.counts, relations.unique())), relations
    stored = store.models(name)
    if "counts" in stored.entries[name].files:
        relations = _spelt(relations, counted_relations(store.counts))
        model = replace(stored, relations=list(relations.unique())).load(name)
    else:
        model = stored.load(name)
        relations = _spelt(relations, model.relations or ())
    if beyond := [relation for relation in relations.unique() if not model.can_score(relation)]:
        said = f"the model {name} cannot score {', '.join(beyond)}"
        if len(beyond) == relations.nunique():
            raise InputError(f"{said}; it scores {', '.join(sorted(model.relations or ()))}")
        logger.warning("%s", said)
    return model, relations


def _spelt(asked: pd.Series, known: Iterable[str]) -> pd.Series:
    """A preposition that the corpus lacks is no mistake."""
    spelling = {name.lower(): name for name in known}
    lower = asked.str.lower()
    if len(unknown := asked[~lower.isin(list(spelling)) & ~lower.str.startswith(PREPOSITIONAL)]):
        choices = dict.fromkeys(
            "prep_WORD" if name.startswith(PREPOSITIONAL) else name for name in spelling.values()
        )
        raise InputError(
            f"no relation is called {unknown.iloc[0]!r}; choose from {', '.join(choices)}"
        )
    return lower.map(spelling).fillna(lower).astype("str")
