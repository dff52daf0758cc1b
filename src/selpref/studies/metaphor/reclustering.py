"""k-means again from another seed, to show how much of its F1 is the luck of one clustering."""

from pathlib import Path

import pandas as pd

from selpref.config.section import Device
from selpref.core.relations import RELATIONS
from selpref.indexing.counts import read_counts
from selpref.io.tables import read_table, write_table
from selpref.lexicon.classes.kmeans import partitions
from selpref.lexicon.classes.partition import load_head, word_classes
from selpref.lexicon.settings import ClassSettings, KMeansSettings
from selpref.models.counts import ClassModel


def score_reclustered(
    pairs: Path,
    counts: Path,
    vectors: Path,
    scores: Path,
    clustered: int,
    classes: ClassSettings,
    settings: KMeansSettings,
    seed: int,
    device: Device,
) -> None:
    head = load_head(vectors, clustered, max(classes.k))
    found_classes = partitions(head.matrix, classes.k, settings, seed, device)
    asked, table = read_table(pairs), read_counts(counts, RELATIONS)
    found = []
    for k, partition in zip(classes.k, found_classes, strict=True):
        model = ClassModel.of_classes(table, word_classes(head, partition), classes.replace)
        found.append(asked.join(model.score(asked)).assign(model=f"kmeans-{k}"))
    write_table(pd.concat(found), scores)
