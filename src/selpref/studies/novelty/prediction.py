"""Cross-validated predictors of a metaphor's novelty, and of which verbs are novel metaphors."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.model_selection import GroupKFold

from selpref.detectors.features import Features
from selpref.detectors.ridge import LightModel
from selpref.detectors.settings import LightSettings
from selpref.errors import TooSmall

# The groups of measures that each model of boosted trees reads.
WORDS = ["frequency", "words", "syntax", "vectors"]
TREES = {
    "frequency": ["frequency"],
    "preferences": ["preferences"],
    "frequency+verb-only": ["frequency", "verb-only"],
    "frequency+shuffled-arguments": ["frequency", "shuffled-arguments"],
    "frequency+preferences": ["frequency", "preferences"],
    "frequency+preferences+generalised": ["frequency", "preferences", "generalised"],
    "words": WORDS,
    "words+preferences": [*WORDS, "preferences"],
}
# What each comparison asks, by the model with it and the model without.
GAINS = {
    "preferences, over frequency": ("frequency+preferences", "frequency"),
    "the verb's measures, over frequency": ("frequency+verb-only", "frequency"),
    "the pair's measures, over the verb's": ("frequency+preferences", "frequency+verb-only"),
    "real arguments, over shuffled": ("frequency+preferences", "frequency+shuffled-arguments"),
    "generalisation, over preferences": (
        "frequency+preferences+generalised",
        "frequency+preferences",
    ),
    "preferences, over all else": ("words+preferences", "words"),
}


def folds_of(
    verbs: pd.DataFrame, group: str, folds: int, seed: int
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The training rows and the held-out rows of each."""
    splitter = GroupKFold(folds, shuffle=True, random_state=seed)
    return splitter.split(verbs, groups=verbs[group].astype(str))


def predict_fold(
    features: Features,
    lemmas: pd.Series,
    targets: np.ndarray,
    training: np.ndarray,
    held_out: np.ndarray,
    light: LightSettings,
    seed: int,
    models: dict[str, list[str]] = TREES,
) -> pd.DataFrame:
    """Each model's predictions for the rows `held_out`, after it has seen the rows `training`."""
    known = targets[training]
    means = pd.Series(known).groupby(lemmas.to_numpy()[training]).mean()
    found = {"lemma-mean": lemmas.iloc[held_out].map(means).fillna(known.mean()).to_numpy()}

    verb_vectors = features.vectors[:, 0]
    axes = PCA(min(32, len(training), verb_vectors.shape[1]), random_state=seed).fit(
        verb_vectors[training]
    )
    components = pd.concat({"vectors": pd.DataFrame(axes.transform(verb_vectors))}, axis=1)
    measures = pd.concat([features.measures, components], axis=1)
    measures = measures.loc[:, measures.iloc[training].notna().any()]
    if empty := set().union(*models.values()) - set(measures.columns.get_level_values(0)):
        raise TooSmall(f"it gives the metaphors' verbs no measure of the group {min(empty)}")
    for name, groups in models.items():
        columns = measures[groups].to_numpy()
        trees = HistGradientBoostingRegressor(
            learning_rate=0.05,
            max_iter=150,
            max_leaf_nodes=15,
            max_features=0.5,
            max_bins=64,
            min_samples_leaf=min(30, len(training) // 8 + 1),
            early_stopping=False,
            random_state=seed,
        )
        found[name] = trees.fit(columns[training], known).predict(columns[held_out])

    further = {*features.measures.columns.get_level_values(0)} - {*WORDS, "preferences"}
    own = features.without(*further)
    found["light"] = LightModel.fit(own.take(training), known, light, seed).predict(
        own.take(held_out)
    )
    found["combined"] = (found["words+preferences"] + found["light"]) / 2
    return pd.DataFrame(found, index=held_out)
