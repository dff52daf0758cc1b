"""Any fitted model's scores for a user's pairs, seen or unseen."""

from pathlib import Path

import pandas as pd

from selpref.api.stores import Location, Store
from selpref.core.languages import normalise
from selpref.errors import InputError
from selpref.index.frames import training_frames
from selpref.io.tables import read_table
from selpref.io.user_tables import read_user_table
from selpref.models.counts import CountModel
from selpref.models.interface import PreferenceModel, read_counts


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
    asked = pd.DataFrame({"relation": given.where(given != "", relation), **words}).reset_index(
        drop=True
    )

    if model == "latin":
        from selpref.models.stored import latin_profiles

        manifest = store.manifest("latin.json", "latin")
        for side in words:
            asked[side] = asked[side].map(
                lambda word: normalise(word, manifest.settings["language"])
            )
        profiles = latin_profiles(manifest, training_frames(manifest.file("frames")))
        asked["relation"] = _known(asked["relation"], profiles.slots["relation"])
        fitted: PreferenceModel = profiles.ranking()
    else:
        relations = read_table(store.counts, ("relation",), columns=["relation"])["relation"]
        asked["relation"] = _known(asked["relation"], relations)
        fitted = _load(store, model, [*asked["relation"].unique()])
    scores = fitted.score(asked).set_axis(pairs.index)
    # A user's own column of the same name stays.
    scores = scores.rename(columns=lambda name: f"{model}_{name}" if name in pairs else name)
    return pd.concat([pairs.assign(relation=asked["relation"].array), scores], axis=1)


def _load(store: Store, model: str, relations: list[str]) -> PreferenceModel:
    if model == "counts":
        return CountModel.fit(read_counts(store.counts, relations))
    from selpref.models.stored import StoredModels

    return StoredModels(store.manifest("models.json", "models"), relations).load(model)


def _known(asked: pd.Series, relations: pd.Series) -> pd.Series:
    """Relations in the model's own spelling. A preposition that it never saw is no mistake."""
    spelling = {name.lower(): name for name in relations.unique()}
    lower = asked.str.lower()
    if len(unknown := asked[~lower.isin(list(spelling)) & ~lower.str.startswith("prep_")]):
        choices = dict.fromkeys(
            "prep_WORD" if name.startswith("prep_") else name for name in spelling.values()
        )
        raise InputError(
            f"no relation is called {unknown.iloc[0]!r}; choose from {', '.join(choices)}"
        )
    return lower.map(spelling).fillna(lower).astype("str")
