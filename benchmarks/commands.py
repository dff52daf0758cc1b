"""Time the commands as a user calls them, on `sample` or on what paper_size.py made of it.

python benchmarks/commands.py sample results/sample
python benchmarks/commands.py paper-size FOLDER
"""

import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from selpref.config.study import ROOT
from selpref.corpus.documents import read_documents
from selpref.io.tables import read_table, write_table

PAIRS = 1_000_000
BOOK = "../../resources/enwiki-sample/AC/wiki_46"  # as long as a long novel
# {by} is a field that divides the corpus in two.
QUERIES = [
    "profile drink",
    "profile take",
    "profile economy",
    "concordance --verb drink --noun wine",
    "concordance --noun economy --sample 100",
    "compare economy --by {by}",
    "compare take --by {by}",
    "score pair.csv",
    "profile drink --where {where}",
    "compare --slot object --by {by}",
]
FIELDS = {
    "sample": {"by": "folder=AA,AB", "where": "folder=AA"},
    "paper-size": {"by": "party", "where": "party=left"},
}
TABLE = ROOT / "results/reference/tables/command_times.csv"
OF_A_STUDY = ["score million.csv", "detect sentence.txt", "detect book.txt"]
# A child's peak memory begins at its parent's, so a small process stands between.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e3)
"""


def write_inputs(results: Path, scratch: Path) -> None:
    counts = read_table(results / "counts.parquet").query("relation in ['subject', 'object']")
    pairs = counts.sample(PAIRS, replace=True, random_state=0).drop(columns="count")
    # Half of them get another pair's noun, so that most of those are unseen.
    pairs.iloc[::2, 2] = np.roll(pairs["noun"].to_numpy()[::2], 1)
    write_table(pairs, scratch / "million.csv")
    book = "\n\n".join(
        document.text.replace("\n", "\n\n") for document in read_documents(results / BOOK)
    )
    (scratch / "book.txt").write_text(book, encoding="utf-8")
    (scratch / "sentence.txt").write_text("The inflation devoured their savings.")


def seconds_and_mb(command: list[str | Path], scratch: Path) -> list[float]:
    """The medians of five calls."""
    call = [sys.executable, "-c", MEASURE, *command]
    runs = [subprocess.run(call, cwd=scratch, check=True, capture_output=True) for _ in range(5)]
    return np.median([[*map(float, run.stdout.split())] for run in runs], axis=0).tolist()


def measure(corpus: str, folder: Path, scratch: Path) -> pd.DataFrame:
    queries = [query.format(**FIELDS[corpus]) for query in QUERIES]
    (scratch / "pair.csv").write_text("verb,noun\ndrank,wines\n")
    if (folder / "detector.json").exists():
        write_inputs(folder, scratch)
        queries += OF_A_STUDY
    # Any script that asks DuckDB for a DataFrame needs this long to start.
    start, _ = seconds_and_mb([sys.executable, "-c", "import duckdb, pandas"], scratch)
    rows = []
    for query in queries:
        command = [Path(sys.executable).with_name("selpref"), *shlex.split(query), "--from", folder]
        seconds, mb = seconds_and_mb(command, scratch)
        rows.append((corpus, query, seconds, round(mb), seconds / start))
        print(rows[-1], flush=True)
    return pd.DataFrame(rows, columns=["corpus", "command", "seconds", "mb", "over_imports"])


if __name__ == "__main__":
    name, path = sys.argv[1:]
    with TemporaryDirectory() as temporary:
        table = measure(name, Path(path).resolve(), Path(temporary)).round(2)
    others = read_table(TABLE).query("corpus != @name") if TABLE.exists() else None
    write_table(pd.concat([others, table]), TABLE)
