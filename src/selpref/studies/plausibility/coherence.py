"""Are the word classes coherent? Their nouns' nearness in WordNet, against random classes'."""

from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.errors import TooSmall
from selpref.indexing.sampling import sample_clauses
from selpref.io.tables import write_table
from selpref.lexicon.classes.stored import read_classes
from selpref.lexicon.lookup import MISSING, look_up
from selpref.lexicon.wordnet import load_wordnet
from selpref.models.ranking import incidence

PARTNERS = 20  # drawn for each noun from its class


def coherence(
    labels: np.ndarray, hypernyms: list[frozenset[str]], resamples: int, seed: int
) -> np.ndarray:
    """The mean Jaccard overlap of a noun's synsets and hypernyms with those of its classmates.

    The estimate comes first, then its value in each resample of the classes.
    """
    sets, _ = incidence(hypernyms)
    sizes = sets.sum(axis=1)
    random = np.random.default_rng(seed)
    classes = [rows for rows in pd.Series(labels).groupby(labels).indices.values() if len(rows) > 1]
    if not classes:
        return np.full(1 + resamples, np.nan)
    places = [np.repeat(np.arange(len(rows)), PARTNERS) for rows in classes]
    left = np.concatenate([rows[at] for rows, at in zip(classes, places, strict=True)])
    right = np.concatenate(
        [
            rows[(at + random.integers(1, len(rows), len(at))) % len(rows)]
            for rows, at in zip(classes, places, strict=True)
        ]
    )
    shared = (sets[left] * sets[right]).sum(axis=1)
    owner = np.repeat(np.arange(len(classes)), [len(at) for at in places])
    overlaps = shared / (sizes[left] + sizes[right] - shared)
    return Bootstrap(len(classes), resamples, seed).means(owner, overlaps)


def write_coherence(
    classes: list[Path],
    occurrences: Path,
    table: Path,
    arguments: str,
    clauses: int,
    resamples: int,
    seed: int,
) -> None:
    """All clusterings are judged on the same nouns, which come from a sample of `clauses`."""
    attested = set(sample_clauses(occurrences, arguments, clauses, seed)["dependent"])
    nouns = load_wordnet("english", attested).classes
    by_model = {path.stem: look_up(nouns, read_classes(path)) for path in classes}
    labels = pd.DataFrame(by_model, list(nouns))
    labels = labels[labels.ne(MISSING).all(axis=1)]
    if labels.empty:
        raise TooSmall("none of its nouns has a class in every clustering; see vectors.clustered")
    hypernyms = [nouns[noun] for noun in labels.index]
    rows = []
    for name, own in labels.items():
        method, k = name.split("-")
        shuffled = np.random.default_rng(seed).permutation(own.to_numpy())
        rows.append(
            {"method": method, "k": int(k), "nouns": len(own)}
            | with_interval("coherence", coherence(own.to_numpy(), hypernyms, resamples, seed))
            | with_interval("random", coherence(shuffled, hypernyms, resamples, seed))
        )
    write_table(pd.DataFrame(rows).round(4), table)
