"""Any fitted model's scores for a user's pairs, seen or unseen."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from selpref.api.arguments import checked, wrong
from selpref.api.models import open_model, spelt_relations
from selpref.api.stores import Source, Store
from selpref.api.treebanks import treebank_frames
from selpref.api.words import candidates
from selpref.core.columns import PAIR, SIDES
from selpref.core.languages import normalise_pairs
from selpref.errors import InputError
from selpref.indexing.counts import Notes
from selpref.indexing.tallies import Tally
from selpref.io.cells import column_name
from selpref.io.queries import one_of, open_database
from selpref.io.user_tables import read_user_table
from selpref.lexicon.lemmas import NOUN


@checked
def score(
    pairs: Any,
    source: Source,
    model: str = "counts",
    relation: str = "object",
    encoding: str = "utf-8",
) -> pd.DataFrame:
    """`pairs` with the model's measures beside them. Words are scored as their lemmas.

    They are a table or its file with `verb` and `noun`, or tuples of a verb, a noun and perhaps a
    relation. `relation` is that of pairs which have none of their own.
    """
    store, pairs = Store.open(source), _as_table(pairs, encoding)
    given = pairs.reindex(columns=PAIR).astype("str").fillna("").reset_index(drop=True)
    relations = given["relation"].str.strip().replace("", relation)
    if model == "counts":  # which needs no study
        fitted, relations = None, spelt_relations(relations, store.relations)
    else:
        fitted, relations = open_model(store, model, relations)
    given["relation"] = relations
    with open_database() as database:
        if model.startswith("latin"):
            words = _in_treebanks(given, store)
        else:
            words = _in_corpus(given, store.tally(database), store.notes)
        asked = given.assign(verb=words["verb_lemma"], noun=words["noun_lemma"])
        scores = fitted.score(asked) if fitted else store.tally(database).measures(asked)
    status = pd.Series("", asked.index, "str")
    for side in reversed(SIDES):
        status[words[f"{side}_frequency"] == 0] = f"unknown {side}"
    if not fitted:
        words["count"] = scores.pop("count")
        # Smoothing gives a figure to any misspelling, and lets a rare pair outrank a usual one.
        scores[status != ""] = np.nan
        scores.loc[scores["seen"] == 0, ["PMI", "logDice"]] = np.nan
        status[scores["seen"] == 0] = "unseen pair"
    status[status.eq("") & scores[fitted.plausibility if fitted else "CP"].isna()] = "not scored"
    words.insert(2, "status", status.replace("", "scored"))
    added = pd.concat([scores, words], axis=1)
    # A user's own column of the same name stays.
    added = added.rename(columns=lambda name: f"{model}_{name}" if name in pairs else name)
    return pd.concat([pairs.assign(relation=relations.array), added.set_axis(pairs.index)], axis=1)


def _as_table(pairs: Any, encoding: str) -> pd.DataFrame:
    if isinstance(pairs, str | PathLike):
        if not (path := Path(pairs).expanduser()).exists():
            raise InputError(f"{path}: no such file of pairs")
        return read_user_table(path, SIDES, encoding, optional=["relation"]).reset_index(drop=True)
    if isinstance(pairs, dict):
        is_one = all(isinstance(own, str) for own in pairs.values())
        pairs = pd.DataFrame([pairs] if is_one else pairs)
    elif isinstance(pairs, Iterable) and not isinstance(pairs, pd.DataFrame):
        pairs = _from_tuples(pairs)
    if not isinstance(pairs, pd.DataFrame):
        raise wrong("pairs", "a table, its file, or tuples of a verb and a noun", pairs)
    names = {name: column_name(str(name)) for name in pairs}
    pairs = pairs.rename(columns={name: own for name, own in names.items() if own in PAIR})
    if missing := {*SIDES} - {*pairs}:
        raise InputError(f"the pairs have no column {min(missing)}")
    if len(twice := pairs.columns[pairs.columns.duplicated()]):
        raise InputError(f"the pairs have two columns called {twice[0]}")
    return pairs


def _from_tuples(pairs: Iterable) -> pd.DataFrame:
    """One pair may stand alone, and a string such as "give up hope" is a pair too."""
    rows = list(pairs)
    if all(isinstance(own, str) and " " not in own for own in rows[1:]) and len(rows) in (2, 3):
        rows = [rows]
    rows = [own.strip().rsplit(" ", 1) if isinstance(own, str) else own for own in rows]
    for row in rows:
        if not isinstance(row, tuple | list) or len(row) not in (2, 3):
            raise wrong("pairs", "a verb, a noun and perhaps a relation in each", row)
    filled = [[*row, ""][:3] for row in rows]
    labels = pairs.index if isinstance(pairs, pd.Series) and len(pairs) == len(rows) else None
    return pd.DataFrame(filled, labels, [*SIDES, "relation"], dtype="str")


def _in_corpus(given: pd.DataFrame, tally: Tally, notes: Notes) -> pd.DataFrame:
    """Both lemmas and their frequencies. A relation whose heads are no verbs has its own."""
    family = given["relation"].where(given["relation"].isin(notes.other_heads), "")
    in_family = f"CASE WHEN {one_of('relation', notes.other_heads)} THEN relation ELSE '' END"
    found = {}
    for side in SIDES:
        asked = pd.DataFrame({"family": family, "word": given[side]})
        options = asked.drop_duplicates()
        lemmas = [
            candidates(word, NOUN if own else side, notes.language)
            for own, word in zip(options["family"].tolist(), options["word"].tolist(), strict=True)
        ]
        options = options.assign(lemma=lemmas).explode("lemma").astype("str")
        counted = tally.database.frame(f"""
            SELECT {in_family} AS family, {side} AS lemma, sum(count)::BIGINT AS frequency
            FROM {tally.totals(side, options["lemma"].unique())} GROUP BY ALL
        """)
        # The first lemma that the corpus has, or else the first of all.
        options = options.merge(counted, "left").sort_values(
            "frequency", key=pd.isna, kind="stable"
        )
        chosen = asked.merge(options.drop_duplicates(["family", "word"]), "left")
        found[f"{side}_lemma"] = chosen["lemma"]
        found[f"{side}_frequency"] = chosen["frequency"].fillna(0).astype(int)
    return pd.DataFrame(found).iloc[:, [0, 2, 1, 3]]


def _in_treebanks(given: pd.DataFrame, store: Store) -> pd.DataFrame:
    """They have lemmas of their own."""
    frames, language = treebank_frames(store)
    lemmas = normalise_pairs(given[SIDES].apply(lambda words: words.str.strip()), language)
    frequencies = {
        f"{side}_frequency": lemmas[side].map(frames[side].value_counts()).fillna(0).astype(int)
        for side in SIDES
    }
    return lemmas.add_suffix("_lemma").assign(**frequencies)
