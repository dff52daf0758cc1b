"""Time the workflow from text to counts, on a tenth of enwiki-sample up to all of it.

    python benchmarks/scaling.py

Run it after `fetch` of the study `sample`, in the same folder.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from timing import timed

from selpref.config.study import ROOT
from selpref.corpus.sources.catalog import find_files
from selpref.io.tables import read_table, write_table

SHARES = [0.1, 0.25, 0.5, 1]
SHARD_MB = 13  # a tenth of the text is then two shards, one for each core
RULES = ["extract", "parse", "merge_counts", "merge_bigrams", "build_index"]


def measure(files: list[Path], folder: Path) -> dict:
    (folder / "texts").mkdir()
    for number, file in enumerate(files):
        (folder / "texts" / f"{number:03}").symlink_to(file.absolute())
    study = {
        "corpus": {"inputs": ["texts"], "shard_mb": SHARD_MB},
        "parser": {"pipeline": str(Path("resources/en_core_web_sm").absolute())},
        "parts": ["models"],  # for the bigrams; no model is fitted
        "brown": {"input": None},
    }
    (folder / "own.yaml").write_text(json.dumps(study))
    command = [Path(sys.executable).with_name("selpref"), "run", "--study", "own.yaml"]
    command += ["describe_corpus", *RULES[2:], "--quiet", "all"]
    seconds, _ = timed(lambda: subprocess.run(command, cwd=folder, check=True))
    words = read_table(folder / "results/own/tables/corpus.csv").set_index("measure")["value"][
        "words"
    ]
    row = {"words": words, "seconds": round(seconds), "words_a_second": round(words / seconds)}
    for rule in RULES:
        paths = (path for path in folder.rglob("*.tsv") if f"/benchmarks/{rule}" in str(path))
        row[f"{rule}_mb"] = round(max(pd.read_csv(path, sep="\t")["max_rss"][0] for path in paths))
    return row


if __name__ == "__main__":
    texts, rows = find_files("resources/enwiki-sample"), []
    for share in SHARES:
        with TemporaryDirectory() as scratch:
            rows.append(measure(texts[: round(share * len(texts))], Path(scratch)))
    write_table(table := pd.DataFrame(rows), ROOT / "results/reference/tables/scaling.csv")
    print(table.to_string(index=False))
