"""Any fitted model's scores for a user's pairs, seen or unseen."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import pandas as pd

from selpref.api.stores import Location, Store
from selpref.core.relations import PREPOSITIONAL
from selpref.errors import InputError
from selpref.index.counts import counted_relations, read_counts
from selpref.io.user_tables import read_user_table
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
    """`pairs`, a table or a CSV with `verb` and `noun`, with the model's measures beside them.

    `relation` is that of pairs which have none of their own.
    """
    store = Store.open(source)
    if not isinstance(pairs, pd.DataFrame):
        pairs = read_user_table(Path(pairs), ["verb", "noun"], encoding).reset_index(drop=True)
    elif missing := {"verb", "noun"} - {*pairs}:
        raise InputError(f"the pairs have no column {min(missing)}")
    given = pairs.get("relation", pd.Series("", pairs.index)).astype("str").fillna("").str.strip()
    words = {
        side: pairs[side].astype("str").fillna("").str.strip().str.lower()
        for side in ("verb", "noun")
    }
    asked = pd.DataFrame({"relation": given.where(given != "", relation), **words})
    asked = asked.reset_index(drop=True)
    fitted, asked["relation"] = open_model(store, model, asked["relation"])
    scores = fitted.score(asked).set_axis(pairs.index)
    # A user's own column of the same name stays.
    scores = scores.rename(columns=lambda name: f"{model}_{name}" if name in pairs else name)
    return pd.concat([pairs.assign(relation=asked["relation"].array), scores], axis=1)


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
