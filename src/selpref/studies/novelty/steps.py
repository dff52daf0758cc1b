"""The jobs of the novelty study, from files to files."""

from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.core.statistics.ranks import auc, spearman
from selpref.detectors.features import Features, Knowledge
from selpref.detectors.ridge import LightModel
from selpref.detectors.settings import LightSettings
from selpref.io.tables import read_table, write_table
from selpref.studies.detection.targets import read_verbs
from selpref.studies.metaphor.datasets import read_scores
from selpref.studies.novelty.controls import control_measures
from selpref.studies.novelty.correlations import correlation_table, model_measures
from selpref.studies.novelty.prediction import GAINS, folds_of, predict_fold
from selpref.studies.novelty.settings import NoveltySettings

NEGATIVES = 4000  # at most, of the verbs that are no novel metaphors, to train on in each fold


def study_novelty(
    verbs: Path,
    item_table: Path,
    scores: list[Path],
    further: list[Path],
    vectors: Path,
    norms: Path,
    counts: Path,
    results: Path,
    variants: Path,
    gains: Path,
    correlations: Path,
    settings: NoveltySettings,
    seed: int,
) -> None:
    """`scores` are those of the metaphor paper's models, and `further` those of all others."""
    table, knowledge = read_table(verbs), Knowledge.load(vectors, norms, counts)
    features = knowledge.featurise(table)
    controls = control_measures(table, features, knowledge, seed)
    items = read_table(item_table)
    by_model, by_further = (
        model_measures(table, items, read_scores(own)) for own in (scores, further)
    )
    generalised = by_model.loc[:, by_model.columns.isin(["LP", "P-LP", "SA"], level=2)].drop(
        columns="none", level=1
    )
    generalised.columns = pd.MultiIndex.from_product([["generalised"], map(" ".join, generalised)])
    features = Features(features.vectors, features.measures.join([generalised, controls]))
    table = table.astype({"text": "category"})
    bootstrap = Bootstrap(table["text"].nunique(), settings.resamples, seed)

    rows, differences = [], []
    for folds in ("text", "verb"):
        degrees, chances = cross_validate(table, features, folds, settings, seed)
        scored = table.loc[degrees.index]
        rho = {
            name: spearman(scored["text"], degrees[name], scored["novelty"], bootstrap)
            for name in degrees
        }
        for threshold in settings.thresholds:
            novel = (table["novelty"] >= threshold).to_numpy()
            area = {
                name: auc(table["text"], chances[name].to_numpy(), novel, bootstrap)
                for name in chances
            }
            protocol = {"folds": folds, "threshold": threshold}
            sizes = {"metaphors": len(scored), "novel": novel.sum(), "verbs": len(table)}
            rows += [
                {"model": name}
                | with_interval("spearman", rho[name])
                | with_interval("auc", area[name])
                | protocol
                | sizes
                for name in degrees
            ]
            differences += [
                {"gain_of": question}
                | protocol
                | with_interval("spearman", rho[more] - rho[less])
                | with_interval("auc", area[more] - area[less])
                for question, (more, less) in GAINS.items()
            ]
    every = pd.DataFrame(rows)
    main = (every["folds"] == "text") & (every["threshold"] == settings.thresholds[0])
    tables = {
        results: every[main],
        variants: every[~main],
        gains: pd.DataFrame(differences),
        correlations: correlation_table(
            table, by_model, by_further, features.measures["frequency"], bootstrap
        ),
    }
    for path, found in tables.items():
        write_table(found.round(4), path)


def cross_validate(
    verbs: pd.DataFrame,
    features: Features,
    group: str,
    settings: NoveltySettings,
    seed: int,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each model's novelty for the scored metaphors, and its chance of a novel one for all verbs.

    For the second, models learn at the lowest threshold, which has most examples.
    """
    novelty = verbs["novelty"].to_numpy()
    scored, novel = np.isfinite(novelty), novelty >= min(settings.thresholds)
    light, random = settings.light, np.random.default_rng(seed)
    degrees, chances = [], []
    for training, held_out in folds_of(verbs, group, settings.folds, seed):
        rows = training[scored[training]], held_out[scored[held_out]]
        degrees.append(predict_fold(features, verbs["verb"], novelty, *rows, light, seed))
        negatives = random.permutation(training[~novel[training]])[:NEGATIVES]
        rows = np.append(training[novel[training]], negatives), held_out
        chances.append(
            predict_fold(features, verbs["verb"], novel.astype(float), *rows, light, seed)
        )
    return pd.concat(degrees).sort_index(), pd.concat(chances).sort_index()


def train_scorer(
    verbs: Path,
    targets: Path,
    vectors: Path,
    norms: Path,
    counts: Path,
    weights: Path,
    settings: LightSettings,
    seed: int,
) -> None:
    """The model whose novelty `selpref detect` shows. It never sees the detectors' test texts."""
    tested = read_verbs(targets).query("split == 'test'")["text"]
    table = read_table(verbs).dropna(subset="novelty")
    table = table[~table["text"].isin(tested)]
    features = Knowledge.load(vectors, norms, counts).featurise(table)
    LightModel.fit(features, table["novelty"].to_numpy(), settings, seed).save(weights)
