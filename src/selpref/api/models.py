"""A study's model, ready for a user's relations."""

import logging
from collections.abc import Iterable
from dataclasses import replace

import pandas as pd

from selpref.api.stores import Store
from selpref.core.relations import PREPOSITIONAL
from selpref.errors import InputError
lazy from selpref.models.interface import Model

logger = logging.getLogger(__name__)


def open_model(store: Store, name: str, relations: pd.Series) -> tuple[Model, pd.Series]:
    """The model, and the `relations` in its own spelling.

    A model that can score none of them is refused. If it cannot score some, that is logged.
    """
    stored = store.models(name)
    if "counts" in stored.entries[name].files:
        relations = spelt_relations(relations, store.relations)
        # It is loaded again only for a relation that it has not yet been asked about.
        covered = store.once(("relations", name), set[str])
        covered |= {*relations.unique()}
        stored = replace(stored, relations=sorted(covered))
        model = store.once(("model", name), lambda: stored.load(name), version=len(covered))
    else:
        model = store.once(("model", name), lambda: stored.load(name))
        relations = spelt_relations(relations, model.relations or ())
    if beyond := [relation for relation in relations.unique() if not model.can_score(relation)]:
        said = f"the model {name} cannot score {', '.join(beyond)}"
        if len(beyond) == relations.nunique():
            raise InputError(f"{said}; it scores {', '.join(sorted(model.relations or ()))}")
        logger.warning("%s", said)
    return model, relations


def spelt_relations(asked: pd.Series, known: Iterable[str]) -> pd.Series:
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
