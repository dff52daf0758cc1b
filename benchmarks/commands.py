"""Time the commands as a user calls them, on a study and on what paper_size.py made of it.

python benchmarks/commands.py results/sample PAPER_SIZE_FOLDER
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
BOOK = ROOT / "resources/enwiki-sample/AC/wiki_46"  # as long as a long novel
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
    (scratch / "pair.csv").write_text("verb,noun\ndrank,wines\n")
    book = "\n\n".join(document.text.replace("\n", "\n\n") for document in read_documents(BOOK))
    (scratch / "book.txt").write_text(book, encoding="utf-8")
    (scratch / "sentence.txt").write_text("The inflation devoured their savings.")


def seconds_and_mb(command: list[str | Path], scratch: Path) -> list[float]:
    """The medians of three calls."""
    call = [sys.executable, "-c", MEASURE, *command]
    runs = [subprocess.run(call, cwd=scratch, check=True, capture_output=True) for _ in range(3)]
    return np.median([[*map(float, run.stdout.split())] for run in runs], axis=0).tolist()


def measure(study: Path, paper_size: Path, scratch: Path) -> pd.DataFrame:
    corpora = [
        ("sample", study, {"by": "folder=AA,AB", "where": "folder=AA"}, QUERIES + OF_A_STUDY),
        ("paper size", paper_size, {"by": "party", "where": "party=left"}, QUERIES),
    ]
    # No script that reads Parquet into a table can be quicker than this.
    floor = seconds_and_mb([sys.executable, "-c", "import duckdb, pandas"], scratch)
    rows = [("", "import duckdb, pandas", *floor)]
    for name, folder, fields, queries in corpora:
        for query in (own.format(**fields) for own in queries):
            command = [Path(sys.executable).with_name("selpref"), *shlex.split(query)]
            rows.append((name, query, *seconds_and_mb([*command, "--from", folder], scratch)))
            print(rows[-1], flush=True)
    table = pd.DataFrame(rows, columns=["corpus", "command", "seconds", "mb"])
    return table.assign(over_import=table["seconds"] / floor[0]).round(2).astype({"mb": int})


if __name__ == "__main__":
    study, paper_size = (Path(name).resolve() for name in sys.argv[1:3])
    with TemporaryDirectory() as folder:
        write_inputs(study, Path(folder))
        table = measure(study, paper_size, Path(folder))
    write_table(table, ROOT / "results/reference/tables/command_times.csv")
