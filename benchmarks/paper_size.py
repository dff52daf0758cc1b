"""Merge counts and compute the metrics at the paper's size, on generated pairs.

python benchmarks/paper_size.py SCRATCH_FOLDER
"""

import multiprocessing
import os
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from timing import timed

from selpref.core.columns import PAIR
from selpref.indexing.merge import merge_counts
from selpref.indexing.summary import PAPER
from selpref.io.tables import read_table, write_table
from selpref.jobs.study import load_study
from selpref.models.counts import CountModel

SHARDS = 160
TYPES = {"subject": 14_100_000, "object": 7_900_000}


def zipf(random: np.random.Generator, ranks: int, size: int) -> np.ndarray:
    return (ranks ** random.random(size)).astype(np.int64) - 1


def generate(folder: Path) -> None:
    random = np.random.default_rng(0)
    verbs, nouns = (
        pd.array([f"{kind}{rank}" for rank in range(PAPER[f"{kind} lemmas"])], "str")
        for kind in ("verb", "noun")
    )
    types = {}
    for relation, size in TYPES.items():
        draws = zipf(random, len(verbs), 2 * size) * len(nouns) + zipf(random, len(nouns), 2 * size)
        types[relation] = pd.unique(draws)[:size]
    for shard in range(SHARDS):
        parts = []
        for relation, keys in types.items():
            repeats = (PAPER[f"{relation} pairs"] - len(keys)) // SHARDS
            tokens = np.append(keys[shard::SHARDS], keys[zipf(random, len(keys), repeats)])
            verb, noun = verbs.take(tokens // len(nouns)), nouns.take(tokens % len(nouns))
            parts.append(
                pd.DataFrame({"relation": relation, "head": verb, "dependent": noun, "full": True})
            )
        write_table(
            pd.concat(parts).sample(frac=1, random_state=shard),
            folder / f"occurrences/{shard}.parquet",
        )


def merge(folder: Path) -> str:
    settings, threads = load_study({"study": "paper"}).parser, os.cpu_count() or 1
    merge_counts(folder / "occurrences", folder / "counts.parquet", threads, settings, "full")
    return f"{(folder / 'counts.parquet').stat().st_size / 1e6:.0f} MB of counts"


def metrics(folder: Path) -> str:
    counts = read_table(folder / "counts.parquet", categories=tuple(PAIR))
    scored = CountModel.of_counts(counts).score(counts)["SA"].notna().sum()
    return f"{counts['count'].sum():,} pairs of {scored:,} types"


def with_peak_memory(step, folder: Path) -> str:
    seconds, result = timed(step, folder)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return f"{step.__name__}: {seconds:.0f} s, {peak:.1f} GB; {result or 'done'}"


if __name__ == "__main__":
    with TemporaryDirectory(dir=sys.argv[1]) as scratch:
        for step in (generate, merge, metrics):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                print(process.submit(with_peak_memory, step, Path(scratch)).result(), flush=True)
