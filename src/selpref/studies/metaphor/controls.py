"""Systems that do not see a verb's real arguments. What they reach is no merit of preferences."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.arrays import Flags
from selpref.core.relations import RELATIONS
from selpref.core.statistics.bootstrap import Bootstrap, pool, with_interval
from selpref.core.statistics.f1 import resampled_f1, summarise
from selpref.core.statistics.shuffles import shuffle_within
from selpref.indexing.counts import read_counts
from selpref.io.tables import read_table, write_table
from selpref.models.counts import CountModel
from selpref.studies.metaphor.cells import our_cells, write_cells
from selpref.studies.metaphor.classifier import Folds, Trial, assign_folds, predict
from selpref.studies.metaphor.datasets import Dataset, distinct_pairs, split_items, text_bootstrap
from selpref.studies.metaphor.settings import MetaphorSettings
from selpref.studies.metaphor.systems import HEADLINE, VERB_ONLY


def predict_by_rules(dataset: Dataset, folds: Folds) -> dict[str, Flags]:
    items, by_rate = dataset.items, np.zeros(len(folds), bool)
    for fold in np.unique(folds):
        training, held_out = items[folds != fold], items[folds == fold]
        rates = training.groupby("verb")["metaphor"].mean()
        by_rate[folds == fold] = held_out["verb"].map(rates) > training["metaphor"].mean()
    return {"all but be and modals": ~dataset.be_or_modal, "verb's rate in training": by_rate}


def shuffle_arguments(items: pd.DataFrame, seed: int) -> pd.DataFrame:
    """Within each data set, the verbs exchange their subjects at random, and their objects."""
    random = np.random.default_rng(seed)
    shuffled = {name: shuffle_within(items[name], items["dataset"], random) for name in RELATIONS}
    return items.assign(**shuffled)


def score_items(items: pd.DataFrame, model: CountModel) -> list[Dataset]:
    """The data sets, scored by the counts of words and by the verb's log frequency."""
    pairs = distinct_pairs(items)
    scores = model.score(pairs).assign(frequency=np.log1p(model.verb_frequency(pairs)))
    return split_items(items, {HEADLINE.model: pairs.join(scores)})


def run_controls(
    items: pd.DataFrame, model: CountModel, settings: MetaphorSettings, seed: int
) -> Iterator[tuple[Trial, dict[str, list[Flags]]]]:
    """For each data set, the headline system, and each control's predictions in each repeat."""
    seeds = range(seed, seed + settings.seeds)
    shuffles = [score_items(shuffle_arguments(items, each), model) for each in seeds]
    for dataset, *shuffled in zip(score_items(items, model), *shuffles, strict=True):
        folds = assign_folds(dataset, settings.folds, seed)
        controls = {name: [flags] for name, flags in predict_by_rules(dataset, folds).items()}
        controls["verb-only"] = [predict(dataset, VERB_ONLY, folds, settings.c)]
        controls["shuffled-arguments"] = [
            predict(each, HEADLINE, folds, settings.c) for each in shuffled
        ]
        yield Trial.run(dataset, folds, [HEADLINE], settings.c), controls


def describe_control(headline: Trial, repeats: list[Flags], bootstrap: Bootstrap) -> dict:
    items = headline.dataset.items
    own = pool(resampled_f1(items, predicted, bootstrap) for predicted in repeats)
    headline_f1 = resampled_f1(items, headline.predicted[HEADLINE], bootstrap)
    means = pd.DataFrame(summarise(items, predicted, bootstrap) for predicted in repeats).mean()
    return (
        means.to_dict()
        | with_interval("f1", own)
        | {"headline_f1": headline_f1[0]}
        | with_interval("headline_lead", headline_f1 - own)
    )


def write_controls(
    item_table: Path, counts: Path, table: Path, cells: Path, settings: MetaphorSettings, seed: int
) -> None:
    items, model = read_table(item_table), CountModel.of_counts(read_counts(counts, RELATIONS))
    bootstrap = text_bootstrap(items, settings.resamples, seed)
    rows, trials = [], defaultdict(list)
    for headline, controls in run_controls(items, model, settings, seed):
        for name, repeats in controls.items():
            described = describe_control(headline, repeats, bootstrap)
            rows.append({"dataset": headline.dataset.name, "control": name} | described)
            # In its cells, a control stands in the place of the headline system.
            trials[name].append(
                [replace(headline, predicted={HEADLINE: flags}) for flags in repeats]
            )
    write_table(pd.DataFrame(rows).round(3), table)
    protocols = {
        name: [our_cells(repeat, bootstrap) for repeat in zip(*by_dataset, strict=True)]
        for name, by_dataset in trials.items()
    }
    write_cells(protocols, cells)
