"""The paper's evaluation, from files to files."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from selpref.io.tables import read_table, write_table
from selpref.studies.metaphor import evaluation
from selpref.studies.metaphor.analysis import error_table, true_positives
from selpref.studies.metaphor.cells import our_cells, write_cells
from selpref.studies.metaphor.classifier import Trial, assign_folds
from selpref.studies.metaphor.datasets import read_scores, split_items, text_bootstrap
from selpref.studies.metaphor.paper import Paper
from selpref.studies.metaphor.settings import MetaphorSettings
from selpref.studies.metaphor.systems import HEADLINE, further_systems, paper_systems

DECIMALS = 3


def evaluate(
    item_table: Path,
    scores: list[Path],
    further: list[Path],
    paper: Path,
    settings: MetaphorSettings,
    seed: int,
    datasets: Path,
    results: Path,
    generalisation: Path,
    comparison: Path,
    coverage: Path,
    errors: Path,
    predictions: Path,
    hits: Path,
    cells: Path,
) -> None:
    """`scores` are those of the paper's models, and `further` those of all others."""
    items, models, others = read_table(item_table), read_scores(scores), read_scores(further)
    data, systems = split_items(items, models | others), paper_systems(models)
    bootstrap = text_bootstrap(items, settings.resamples, seed)
    published = Paper.read(paper)
    trials = [
        Trial.run(dataset, assign_folds(dataset, settings.folds, seed), systems, settings.c)
        for dataset in data
    ]
    beyond = [
        Trial.run(trial.dataset, trial.folds, further_systems(others), settings.c)
        for trial in trials
    ]
    beside_headline = [
        replace(other, predicted={HEADLINE: trial.predicted[HEADLINE]} | other.predicted)
        for trial, other in zip(trials, beyond, strict=True)
    ]
    judged = pd.concat(
        trial.dataset.items.assign(predicted=trial.predicted[HEADLINE]) for trial in trials
    ).astype({"text": "str"})
    tables = {
        datasets: evaluation.dataset_table(data, published),
        results: evaluation.score_table(trials + beyond, bootstrap, published),
        generalisation: evaluation.generalisation_table(trials, bootstrap),
        comparison: evaluation.generalisation_table(beside_headline, bootstrap, ["all"]),
        coverage: evaluation.coverage_table(trials),
        errors: error_table(judged, settings.light_verbs, published),
        predictions: evaluation.prediction_table(trials + beyond),
        hits: true_positives(judged, settings.light_verbs),
    }
    for path, table in tables.items():
        write_table(table.round(DECIMALS), path)
    write_cells({"paper": [our_cells(trials, bootstrap)]}, cells)
