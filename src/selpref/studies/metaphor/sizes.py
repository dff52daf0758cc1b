"""F1 as the corpus grows. Only the counts come from a sample: the classes stay as they are."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.relations import ARCS
from selpref.core.statistics.bootstrap import pool, with_interval
from selpref.indexing.sampling import list_documents, sample_documents
from selpref.io.tables import read_table, write_table
from selpref.lexicon.classes.stored import read_classes
from selpref.models.counts import ClassModel, CountModel
from selpref.studies.metaphor.cells import our_cells
from selpref.studies.metaphor.classifier import Trial, assign_folds
from selpref.studies.metaphor.datasets import (
    distinct_pairs,
    read_scores,
    split_items,
    text_bootstrap,
)
from selpref.studies.metaphor.settings import MetaphorSettings
from selpref.studies.metaphor.systems import HEADLINE, paper_systems

Curve = Mapping[int, pd.DataFrame]  # from the words of a corpus to its cells


def pool_samples(samples: list[tuple[int, pd.DataFrame]]) -> tuple[int, pd.DataFrame]:
    """The mean words and the pooled cells of samples of one size."""
    words, cells = zip(*samples, strict=True)
    return round(np.mean(words)), pd.DataFrame(pool(cells), cells[0].index)


def size_rows(curve: Curve) -> Iterator[dict]:
    for words, cells in curve.items():
        for (dataset, generalisation, k, *_), f1 in cells.iterrows():
            system = {"dataset": dataset, "generalisation": generalisation, "k": k or None}
            yield {"words": words} | system | with_interval("f1", f1.to_numpy())


def mean_rows(curve: Curve) -> Iterator[dict]:
    """Means over the data sets and over k, so that no best case is picked."""
    means = {
        words: cells.groupby("generalisation", sort=False).mean() for words, cells in curve.items()
    }
    whole = means[max(means)]
    for words, own in means.items():
        for method, f1 in own.iterrows():
            yield (
                {"words": words, "generalisation": method}
                | with_interval("f1", f1.to_numpy())
                | with_interval("over_words", (f1 - own.loc[HEADLINE.generalisation]).to_numpy())
                | with_interval("below_whole", (whole.loc[method] - f1).to_numpy())
            )


def write_sizes(
    item_table: Path,
    scores: list[Path],
    classes: list[Path],
    documents: Path,
    occurrences: Path,
    table: Path,
    means: Path,
    replace: str,
    settings: MetaphorSettings,
    seed: int,
) -> None:
    """`scores` are those of the whole corpus, with which the curve ends."""
    items = read_table(item_table)
    pairs, bootstrap = distinct_pairs(items), text_bootstrap(items, settings.resamples, seed)
    clusterings = {path.stem: read_classes(path) for path in classes}
    systems = [HEADLINE, *(system for system in paper_systems(clusterings) if system.k)]

    def score(counts: pd.DataFrame) -> dict[str, pd.DataFrame]:
        models = {HEADLINE.model: CountModel.of_counts(counts)} | {
            name: ClassModel.of_classes(counts, own, replace) for name, own in clusterings.items()
        }
        return {name: pairs.join(model.score(pairs)) for name, model in models.items()}

    def evaluate(scored: dict[str, pd.DataFrame]) -> pd.DataFrame:
        trials = (
            Trial.run(dataset, assign_folds(dataset, settings.folds, seed), systems, settings.c)
            for dataset in split_items(items, scored)
        )
        return our_cells(trials, bootstrap)

    whole = list_documents(documents)["words"].sum()
    sizes = sorted(size for size in settings.sizes if size < whole)
    samples = defaultdict(list)
    for own_seed in range(seed, seed + settings.seeds) if sizes else ():
        drawn = sample_documents(documents, occurrences, ARCS, sizes, own_seed)
        cells = {words: evaluate(score(counts)) for words, counts in drawn.items()}
        for size in sizes:
            reached = min(words for words in cells if words >= size)
            samples[size].append((reached, cells[reached]))
    curve = dict(map(pool_samples, samples.values())) | {whole: evaluate(read_scores(scores))}
    write_table(pd.DataFrame(size_rows(curve)).astype({"k": "Int64"}).round(3), table)
    write_table(pd.DataFrame(mean_rows(curve)).round(3), means)
