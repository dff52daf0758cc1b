"""Time each heavy stage beside its peer, and write results/reference/tables/benchmarks.csv.

The code was tuned on the first hundred files of enwiki-sample and on en_core_web_md's vectors.
This takes its text from the last forty-eight files, and the vectors of en_core_web_lg.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain
from pathlib import Path

import brown
import detect
import kmeans
import network
import pandas as pd
import parse
import torch
from threadpoolctl import threadpool_limits
from timing import Row

from selpref.config.study import ROOT
from selpref.corpus.documents import read_documents
from selpref.corpus.sources.catalog import load_catalog, locate
from selpref.corpus.sources.download import download_source
from selpref.corpus.sources.pipelines import pipeline_folder
from selpref.indexing.parsing import parse_documents
from selpref.indexing.selection import count_pairs
from selpref.io.tables import read_table, write_table
from selpref.jobs.study import load_study
from selpref.lexicon.vectors.pipeline import read_pipeline
from selpref.models.network import make_examples
from selpref.syntax.engines import load_parser

STAGES = ["parse", "kmeans", "brown", "mlp", "detect"]
CORPUS = "enwiki-sample"
RESOURCES = ROOT / "resources"
PAPER = load_study({"study": "paper"})
DEVICES = ["cpu", *["cuda"] * torch.cuda.is_available()]
PARSED_FILES, TRAINING_FILES, BROWN_FILES = 12, 12, 6  # of about 160,000 words each
BROWN_TYPES, VECTORS, EPOCHS = 5_000, 12_000, 40


def measure(stages: list[str], wcluster: Path | None, novel: Path | None) -> Iterator[Row]:
    if "detect" in stages and novel:
        yield detect.measure(novel)
    if stages == ["detect"]:
        return
    files = list(locate(CORPUS, RESOURCES))[-48:]
    if not all(map(Path.exists, files)):
        download_source(CORPUS, load_catalog()[CORPUS], RESOURCES / CORPUS)
    pipeline = pipeline_folder(PAPER.parser.pipeline, RESOURCES)
    vectors = read_pipeline(pipeline_folder("en_core_web_lg", RESOURCES))

    def texts(count: int) -> list[str]:
        return [document.text for file in files[:count] for document in read_documents(file)]

    if "parse" in stages:
        with threadpool_limits(1):
            yield from parse.measure(texts(PARSED_FILES), pipeline, PAPER.parser)
    if "kmeans" in stages:
        for device in DEVICES:
            yield from kmeans.measure(
                vectors.matrix[:VECTORS], PAPER.classes.k, PAPER.kmeans.restarts, device
            )
    if "brown" in stages:
        # The peers cost types x k x k, so rare words become one.
        words = [text.lower().split() for text in texts(BROWN_FILES)]
        known = dict(Counter(chain(*words)).most_common(BROWN_TYPES - 1))
        words = [[word if word in known else "RARE" for word in text] for text in words]
        yield from brown.measure(words, 320, wcluster)
    if "mlp" in stages:
        batches = parse_documents(
            ((text, "") for text in texts(TRAINING_FILES)),
            cache(partial(load_parser, pipeline, PAPER.parser)),
            PAPER.parser,
        )
        counts = count_pairs(pd.concat(batch.occurrences for batch in batches).query("full"))
        objects = counts[counts["relation"] == "object"]
        settings = PAPER.network.model_copy(update={"epochs": EPOCHS, "held_out": 0.1})
        for device in DEVICES:
            yield from network.measure(
                make_examples(objects, vectors, torch.device(device)), settings
            )


if __name__ == "__main__":
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument(
        "--stages", nargs="+", choices=STAGES, default=STAGES, help="the other rows stay"
    )
    command.add_argument("--wcluster", type=Path, help="brown-cluster's program, as a peer")
    command.add_argument("--novel", type=Path, help="in plain text, for the stage detect")
    command.add_argument(
        "--output", type=Path, default=ROOT / "results/reference/tables/benchmarks.csv"
    )
    options = command.parse_args()
    table = read_table(options.output) if options.output.exists() else pd.DataFrame()
    for row in measure(options.stages, options.wcluster, options.novel):
        print(row, flush=True)
        table = pd.concat([table, pd.DataFrame([row])]).drop_duplicates(
            ["stage", "peer", "device"], keep="last"
        )
        write_table(
            table.round({"speedup": 2, "seconds": 2, "peer_seconds": 2, "quality": 5}),
            options.output,
        )
