"""Time the commands as a user calls them, on a study's results.

python benchmarks/commands.py results/sample
"""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from timing import timed

from selpref.config.study import ROOT
from selpref.corpus.documents import read_documents
from selpref.io.tables import read_table, write_table

PAIRS = 1_000_000
BOOK = ROOT / "resources/enwiki-sample/AC/wiki_46"  # as long as a long novel


def seconds(*arguments: str | Path) -> float:
    def run() -> None:
        subprocess.run(
            [Path(sys.executable).with_name("selpref"), *arguments],
            check=True,
            stdout=subprocess.DEVNULL,
        )

    return median(timed(run)[0] for _ in range(3))


def measure(results: Path, scratch: Path) -> pd.DataFrame:
    counts = read_table(results / "counts.parquet").query("relation in ['subject', 'object']")
    pairs = counts.sample(PAIRS, replace=True, random_state=0).drop(columns="count")
    # Half of them get another pair's noun, so that most of those are unseen.
    pairs.iloc[::2, 2] = np.roll(pairs["noun"].to_numpy()[::2], 1)
    write_table(pairs, scratch / "pairs.csv")
    book = "\n\n".join(document.text.replace("\n", "\n\n") for document in read_documents(BOOK))
    (scratch / "book").write_text(book, encoding="utf-8")
    (scratch / "sentence").write_text("The inflation devoured their savings.")
    words, source = len(book.split()), ["--from", results]
    rows = [
        ("--help", "", seconds("--help"), 0.3),
        ("profile", "take, with examples", seconds("profile", "take", *source), 1),
        ("score", f"{PAIRS:,} pairs", seconds("score", scratch / "pairs.csv", *source), 10),
        ("detect", "one sentence", seconds("detect", scratch / "sentence", *source), 5),
        (
            "detect",
            f"{words:,} words",
            seconds("detect", scratch / "book", *source),
            words / 10_000,
        ),
    ]
    return pd.DataFrame(rows, columns=["command", "input", "seconds", "target_seconds"])


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        table = measure(Path(sys.argv[1]), Path(folder)).round(2)
    write_table(table, ROOT / "results/reference/tables/command_times.csv")
    print(table.to_string(index=False))
