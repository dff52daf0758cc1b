"""A verb's fillers, slot by slot."""

from typing import cast

import pandas as pd

from selpref.api.score import open_model
from selpref.api.stores import Location, Store, in_slot, unknown_verb
from selpref.core.languages import normalise
from selpref.errors import InputError
from selpref.indexing.examples import find_examples
from selpref.indexing.frames import notation, training_frames
from selpref.io.manifests import Manifest
from selpref.models.counts import CountModel

MEASURES = ["logDice", "count", "CP", "SA", "PMI"]
SLOTS = 6  # that are shown unless one is asked for


def profile(
    verb: str,
    source: Location,
    slot: str | None = None,
    measure: str = "logDice",
    top: int = 10,
    treebank: bool = False,
    model: str | None = None,
) -> pd.DataFrame:
    """The `top` fillers by `measure` of one slot of a verb, or of its six most frequent slots.

    With a `model`, they are in the order of its plausibility. A verb that only the study's
    treebanks have, or any with `treebank`, gets its frames, fillers and WordNet classes from those.
    """
    store, verb = Store.open(source), verb.strip().lower()
    by_name = {name.lower(): name for name in MEASURES}
    if measure.lower() not in by_name:
        raise InputError(f"no measure is called {measure!r}; choose one of {', '.join(MEASURES)}")
    known: list[str] = []
    if not treebank and (store.has_counts or not store.has("latin.json")):
        if len(own := store.verb_counts(verb, slot)):
            own = in_slot(own, slot, verb)
            return _from_counts(store, own, by_name[measure.lower()], top, model)
        known += store.verbs(slot)
    if treebank or store.has("latin.json"):
        manifest = store.manifest("latin.json", "latin")
        frames = training_frames(manifest.file("frames"))
        lemma = normalise(verb, manifest.settings["language"])
        if frames["verb"].eq(lemma).any():
            if model not in (None, "latin"):
                raise InputError(f"{verb!r} is a verb of the treebanks; use score for {model}")
            return _from_frames(manifest, frames, lemma, slot, top)
        known += list(frames["verb"].unique())
    raise unknown_verb(verb, dict.fromkeys(known), store.path)


def best_fillers(scored: pd.DataFrame, measure: str, top: int) -> pd.DataFrame:
    """The slots by their frequency, and in each the `top` nouns by `measure`."""
    totals = scored.groupby("relation")["count"].transform("sum")
    ordered = scored.assign(total=totals).sort_values(
        ["total", "relation", measure, "noun"], ascending=[False, True, False, True]
    )
    return ordered.groupby("relation").head(top).drop(columns="total").reset_index(drop=True)


def _from_counts(
    store: Store, own: pd.DataFrame, measure: str, top: int, model: str | None
) -> pd.DataFrame:
    own = own[own["relation"].isin(own.groupby("relation")["count"].sum().nlargest(SLOTS).index)]
    if model:
        fitted, _ = open_model(store, model, own["relation"])
        measure = fitted.plausibility
        own = own.join(fitted.score(own)[measure]).dropna(subset=measure)
    elif measure != "count":
        own = own.join(CountModel.of_counts(store.condensed(own)).score(own)[measure])
    best = best_fillers(own, measure, top)
    if store.has("corpus.json"):
        best["example"] = find_examples(best, store.manifest("corpus.json", "counts"))
    return best


def _from_frames(
    manifest: Manifest, frames: pd.DataFrame, verb: str, slot: str | None, top: int
) -> pd.DataFrame:
    """Rows of the `kind` frame, filler and class. A class has its probability in the profile."""
    from selpref.models.constructions import TreebankModel
    from selpref.models.stored import StoredModels

    own = frames[frames["verb"] == verb]
    fillers = in_slot(own, slot, verb)
    written = notation(own[own["frame"].isin(fillers["frame"])]).value_counts()[:top]
    counted = fillers.value_counts(["relation", "noun"]).reset_index()
    counted = best_fillers(counted, "count", top).rename(columns={"noun": "entry"})
    parts = [pd.DataFrame({"kind": "frame", "entry": written.index, "count": written.to_numpy()})]
    profiles = cast(TreebankModel, StoredModels(manifest).load("latin")).profiles
    slots = pd.DataFrame({"relation": counted["relation"].unique(), "verb": verb})
    for relation, row in zip(slots["relation"], profiles.over_properties(slots), strict=True):
        classes = pd.Series(row, profiles.properties).dropna().nlargest(top)
        classes = classes[classes > row.min()]
        parts.append(counted[counted["relation"] == relation].assign(kind="filler"))
        parts.append(
            pd.DataFrame(
                {
                    "kind": "class",
                    "relation": relation,
                    "entry": classes.index,
                    "probability": classes.to_numpy(),
                }
            )
        )
    table = pd.concat(parts, ignore_index=True).assign(verb=verb).astype({"count": "Int64"})
    return table[["relation", "verb", "kind", "entry", "count", "probability"]]
