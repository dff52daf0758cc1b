"""The models that the held-out evaluation compares."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.arrays import Floats
from selpref.core.columns import PAIR
from selpref.errors import InputError
from selpref.lexicon.wordnet import WordNet
from selpref.models.combined import combine, fit_weights
from selpref.models.frame_clustering import find_constructions
from selpref.models.generalised import Generaliser
from selpref.models.interface import Evidence
from selpref.models.profiles import Profiles
from selpref.models.ranking import Ranking
from selpref.models.registry import Entry
from selpref.models.settings import Reading, Smoothing
from selpref.models.stored import fit_model
from selpref.studies.latin import baselines
from selpref.studies.latin.events import Events
from selpref.studies.latin.heldout import margins

COMBINATIONS = {
    "verb-blind": ["slot", "polysemy"],
    "combined": ["slot", "ratio", "hierarchy", "company", "neighbours", "synonyms"],
}
ALONE = ["ratio", "resnik", "neighbours"]


def papers_models(
    frames: pd.DataFrame, wordnet: WordNet, reading: Reading, seed: int
) -> dict[str, Ranking]:
    """The paper's model, with each noun score and without clustering, and its controls."""
    constructions = find_constructions(frames, wordnet, reading, seed)
    profiles = Profiles.fit(frames, wordnet, reading, constructions)

    def scored_by(noun_score: str) -> Ranking:
        changed = reading.model_copy(update={"noun_score": noun_score})
        return replace(profiles, reading=changed).ranking()

    return {
        "uniform": baselines.uniform(wordnet.nouns),
        "frequency": baselines.frequency(frames, wordnet.nouns),
        "properties": baselines.properties(wordnet),
        "all-verbs": baselines.all_verbs(profiles),
        "other-verb": baselines.other_verb(profiles),
        "constructions": profiles.ranking(),
        "constructions-lemma": scored_by("lemma"),
        "constructions-overlap": scored_by("overlap"),
        "singletons": Profiles.fit(frames, wordnet, reading).ranking(),
    }


def generalisations(
    frames: pd.DataFrame, wordnet: WordNet, settings: Smoothing
) -> dict[str, Ranking]:
    generaliser = Generaliser(frames, wordnet, settings)
    names = set(ALONE).union(*COMBINATIONS.values())
    return {name: Ranking(wordnet.nouns, getattr(generaliser, name)) for name in names}


def fit_combinations(terms: dict[str, Ranking], development: Events) -> pd.DataFrame:
    """The weight of each term of each combination, from the matched and the swapped contests."""
    contests = {}
    for term in set().union(*COMBINATIONS.values()):
        scores = terms[term].rate(development.slots)
        contests[term] = np.r_[*(margins(scores, development, t) for t in ("matched", "swapped"))]
    rows = []
    for model, names in COMBINATIONS.items():
        weights = fit_weights(np.column_stack([contests[name] for name in names]))
        rows += [(model, *weighted) for weighted in zip(names, weights.round(4), strict=True)]
    return pd.DataFrame(rows, columns=["model", "term", "weight"])


def further_models(terms: dict[str, Ranking], weights: pd.DataFrame) -> dict[str, Ranking]:
    return {name: terms[name] for name in ALONE} | {
        str(model): combine([terms[term] for term in rows["term"]], rows["weight"].to_numpy())
        for model, rows in weights.groupby("model", sort=False)
    }


def registered(entry: Entry, code: Path | None, frames: pd.DataFrame, nouns: pd.Index) -> Ranking:
    """A model of the registry, fitted to the counts of the frames. What it cannot score is last."""
    counts = frames.groupby(PAIR).size().reset_index(name="count")
    model = fit_model(entry, Evidence({}, loaded={"counts": counts}), code)

    def rate(slots: pd.DataFrame) -> Floats:
        pairs = slots.merge(nouns.to_frame(name="noun"), how="cross")
        scores = model.score(pairs)[model.plausibility].astype(float)
        if scores.isna().all():
            raise InputError("latin.evaluation.models: one of them scores none of the slots")
        return scores.fillna(scores.min() - 1).to_numpy().reshape(len(slots), len(nouns))

    return Ranking(nouns, rate)
