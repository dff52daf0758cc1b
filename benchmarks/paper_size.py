"""Generate a corpus of the paper's size from a study's, and time its counts and its index.

python benchmarks/paper_size.py results/sample NEW_FOLDER    # needs 35 GB
"""

import multiprocessing
import os
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from timing import timed

from selpref.core.relations import RELATIONS
from selpref.indexing.counts import read_counts
from selpref.indexing.merge import merge_counts
from selpref.indexing.sampling import list_documents
from selpref.indexing.sorting import build_index
from selpref.indexing.summary import PAPER
from selpref.io.tables import read_table, shard_files, write_table
from selpref.jobs.study import load_study
from selpref.models.counts import CountModel

THREADS = os.cpu_count() or 1
UNREAD = ["particle", "via", "parser_head", "parser_dependent", "head_pos", "dependent_tag"]
# In each copy, these shares of the words and pairs that occur once become new ones.
NEW_WORDS, NEW_PAIRS = 0.2, 0.4


def generate(study: Path, folder: Path) -> str:
    """Copies of the study's shards, whose rare words and pairs differ, with made-up metadata."""
    words = list_documents(study / "documents")["words"].sum()
    copies = round(PAPER["words"] / words)
    (folder / "documents").mkdir(parents=True)
    shards = sorted(shard_files(study / "documents"), key=lambda own: own.stat().st_size)[::-1]
    with ProcessPoolExecutor(THREADS) as processes:
        list(processes.map(partial(_copy_shard, folder, copies), shards, range(len(shards))))
    return f"{copies * words:,} words"


def _copy_shard(folder: Path, copies: int, shard: Path, seed: int) -> None:
    documents, random = pq.read_table(shard), np.random.default_rng(seed)
    found = read_table(shard.parents[1] / "occurrences" / shard.name, where=[("full", "=", True)])
    found = found.drop(columns=UNREAD).reset_index(drop=True)
    is_rare = {side: ~found[side].duplicated(keep=False) for side in ("head", "dependent")}
    is_rare["pair"] = ~found.duplicated(["relation", "head", "dependent"], keep=False)
    for copy in range(copies):
        name = f"{copy}-{shard.name}"
        own = _relabelled(documents, Path(name).stem, random)
        pq.write_table(own, folder / "documents" / name, compression="zstd")
        varied = _varied(found, is_rare, copy, random).assign(shard=Path(name).stem)
        size = str(documents["words"].to_numpy().sum())
        write_table(varied, folder / "occurrences" / name, words=size)


def _relabelled(documents: pa.Table, name: str, random: np.random.Generator) -> pa.Table:
    metadata = [
        {"party": random.choice(["left", "right"]), "year": str(random.integers(1900, 2020))}
        for _ in range(len(documents))
    ]
    changed = {
        "shard": [name] * len(metadata),
        "file": [name] * len(metadata),
        "metadata": metadata,
    }
    columns = {column: documents[column] for column in documents.column_names}
    return pa.table(columns | changed, documents.schema)


def _varied(
    found: pd.DataFrame, is_rare: dict[str, pd.Series], copy: int, random: np.random.Generator
) -> pd.DataFrame:
    moved = np.flatnonzero(is_rare["pair"] & (random.random(len(found)) < NEW_PAIRS))
    order = np.arange(len(found))
    order[moved] = random.permutation(moved)
    words = {}
    for side in ("head", "dependent"):
        is_new = is_rare[side] & (random.random(len(found)) < NEW_WORDS)
        words[side] = found[side].mask(is_new, found[side] + f"x{copy}")
    return found.assign(head=words["head"], dependent=words["dependent"].array.take(order))


def merge(study: Path, folder: Path) -> str:
    counts, settings = folder / "counts.parquet", load_study({"study": "sample"}).parser
    merge_counts(folder / "occurrences", counts, THREADS, settings, "full")
    pairs = read_table(counts, columns=["count"])["count"]
    return f"{pairs.sum():,} pairs of {len(pairs):,} types"


def index(study: Path, folder: Path) -> str:
    files = ["occurrences", "documents", "counts.parquet", "index", "corpus.json"]
    build_index(*(folder / name for name in files), THREADS)
    return f"{sum(file.stat().st_size for file in (folder / 'index').iterdir()) / 1e9:.1f} GB"


def metrics(study: Path, folder: Path) -> str:
    counts = read_counts(folder / "counts.parquet", RELATIONS)
    scored = CountModel.of_counts(counts).score(counts)["SA"].notna().sum()
    return f"{scored:,} types of subjects and objects"


def with_peak_memory(step, *folders: Path) -> str:
    seconds, result = timed(step, *folders)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return f"{step.__name__}: {seconds:.0f} s, {peak:.1f} GB; {result}"


if __name__ == "__main__":
    folders = [Path(name) for name in sys.argv[1:3]]
    for step in (generate, merge, index, metrics):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            print(process.submit(with_peak_memory, step, *folders).result(), flush=True)
