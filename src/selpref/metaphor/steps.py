"""The evaluation's two jobs, from files to files."""

from pathlib import Path

import pandas as pd

from selpref.config.schema import MetaphorSettings
from selpref.metaphor import evaluation
from selpref.metaphor.analysis import error_table, true_positives
from selpref.metaphor.classifier import assign_folds
from selpref.metaphor.datasets import Dataset, split_items
from selpref.metaphor.evaluation import Trial
from selpref.metaphor.paper import Paper
from selpref.metaphor.systems import HEADLINE, System, paper_systems
from selpref.statistics.bootstrap import Bootstrap
from selpref.storage import read_table, write_table

DECIMALS = 3


def evaluate(
    item_table: Path,
    scores: list[Path],
    paper: Path,
    settings: MetaphorSettings,
    seed: int,
    datasets: Path,
    results: Path,
    controls: Path,
    generalisation: Path,
    coverage: Path,
    errors: Path,
    predictions: Path,
    hits: Path,
) -> None:
    data, systems, bootstrap = _prepare(item_table, scores, settings, seed)
    published = Paper.read(paper)
    trials = [
        Trial.run(dataset, assign_folds(dataset, settings.folds, seed), systems, settings.c)
        for dataset in data
    ]
    judged = pd.concat(
        trial.dataset.items.assign(predicted=trial.predicted[HEADLINE]) for trial in trials
    ).astype({"text": "str"})
    tables = {
        datasets: evaluation.dataset_table(data, published),
        results: evaluation.score_table(trials, bootstrap, published),
        controls: evaluation.control_table(trials, bootstrap),
        generalisation: evaluation.generalisation_table(trials, bootstrap),
        coverage: evaluation.coverage_table(trials),
        errors: error_table(judged, settings.light_verbs, published),
        predictions: evaluation.prediction_table(trials),
        hits: true_positives(judged, settings.light_verbs),
    }
    for path, table in tables.items():
        write_table(table.round(DECIMALS), path)


def vary_protocol(
    item_table: Path, scores: list[Path], settings: MetaphorSettings, seed: int, variants: Path
) -> None:
    data, systems, bootstrap = _prepare(item_table, scores, settings, seed)
    table = evaluation.variant_table(data, systems, settings, bootstrap, seed)
    write_table(table.round(DECIMALS), variants)


def _prepare(
    item_table: Path, scores: list[Path], settings: MetaphorSettings, seed: int
) -> tuple[list[Dataset], list[System], Bootstrap]:
    table, models = read_table(item_table), {path.stem: read_table(path) for path in scores}
    bootstrap = Bootstrap(table["text"].nunique(), settings.resamples, seed)
    return split_items(table, models), paper_systems(models), bootstrap
