"""The profile of a verb in a study's treebanks: its frames, fillers and WordNet classes."""

from difflib import get_close_matches
from typing import cast

import pandas as pd

from selpref.api.arguments import Where, conditions
from selpref.api.stores import Store
from selpref.api.words import did_you_mean, spelt_slot
from selpref.core.languages import normalise
from selpref.errors import InputError
from selpref.indexing.frames import notation, training_frames
lazy from selpref.models.constructions import TreebankModel


def treebank_frames(store: Store) -> tuple[pd.DataFrame, str]:
    """With their language."""
    manifest = store.manifest("latin.json", "latin")
    frames = store.once("frames", lambda: training_frames(manifest.file("frames")))
    return frames, manifest.settings["language"]


def treebank_uses(store: Store, verb: str) -> int:
    if not store.has("latin.json"):
        return 0
    frames, language = treebank_frames(store)
    return int(frames["verb"].eq(normalise(verb.strip(), language)).sum())


def treebank_verbs_near(store: Store, verb: str) -> list[str]:
    if not store.has("latin.json"):
        return []
    frames, language = treebank_frames(store)
    return get_close_matches(normalise(verb, language), frames["verb"].unique(), n=5, cutoff=0.8)


def treebank_profile(
    store: Store, word: str, slot: str | None, top: int, model: str | None, where: Where
) -> pd.DataFrame:
    """Rows of the `kind` frame, filler and class. A class has its probability in the profile."""
    frames, language = treebank_frames(store)
    verb = normalise(word.strip(), language)
    if (own := frames[frames["verb"] == verb]).empty:
        near = did_you_mean(treebank_verbs_near(store, verb))
        raise InputError(f"the treebanks have no verb {word!r} (their verbs are lemmas){near}")
    if model not in (None, "latin"):
        raise InputError(f"{word!r} is a verb of the treebanks; use score for {model}")
    if conditions(where):
        raise InputError(f"{word!r} is a verb of the treebanks, which have no sub-corpora")
    slots = (
        own["relation"]
        .value_counts()
        .sort_index()
        .sort_values(ascending=False, kind="stable")
        .index
    )
    slots = [spelt_slot(slot, slots, verb)] if slot else list(slots)
    with_slots = own["frame"].isin(own.loc[own["relation"].isin(slots), "frame"])
    written = notation(own[with_slots]).value_counts()[:top]
    parts = [_rows("frame", None, written, "count")]
    fitted = store.once(("model", "latin"), lambda: store.models("latin").load("latin"))
    profiles = cast(TreebankModel, fitted).profiles
    asked = pd.DataFrame({"relation": slots, "verb": verb})
    for relation, row in zip(slots, profiles.over_properties(asked), strict=True):
        fillers = own[own["relation"] == relation].groupby("noun").size().nlargest(top)
        classes = pd.Series(row, profiles.properties).dropna().nlargest(top)
        parts.append(_rows("filler", relation, fillers, "count"))
        parts.append(_rows("class", relation, classes[classes > row.min()], "probability"))
    table = pd.concat(parts, ignore_index=True).assign(verb=verb)
    table = table.astype({"relation": "str", "count": "Int64"})
    return table[["relation", "verb", "kind", "entry", "count", "probability"]]


def _rows(kind: str, relation: str | None, entries: pd.Series, column: str) -> pd.DataFrame:
    return (
        entries.rename_axis("entry").reset_index(name=column).assign(kind=kind, relation=relation)
    )
