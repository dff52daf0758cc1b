import numpy as np
import pandas as pd
import pytest

from selpref.config.study import ROOT
from selpref.corpus.sources.catalog import find_files
from selpref.io.tables import read_table, write_table
from selpref.jobs.study import load_study
from selpref.lexicon.vectors.table import Vectors
from selpref.studies.detection.extraction import extract_targets

DEMO = ROOT / "resources/demo"


@pytest.fixture(scope="session")
def demo():
    return load_study({"study": "demo"})


@pytest.fixture(scope="session")
def inputs(tmp_path_factory, pipeline, demo):
    """The demo's parsed targets, with random vectors and the literal training pairs as counts."""
    folder = tmp_path_factory.mktemp("detection")
    paths = {name: folder / f"{name}.parquet" for name in ("targets", "counts", "vectors")}
    extract_targets(
        find_files(str(DEMO / "shared-task")),
        pipeline("sm"),
        paths["targets"],
        demo.detection.development,
        {"own": [DEMO / "sentences.csv"]},
        demo.parser,
    )
    literal = read_table(paths["targets"]).query("is_verb and split == 'training' and not metaphor")
    pairs = literal.melt("verb", ["subject", "object"], "relation", "noun").query("noun != ''")
    write_table(pairs.value_counts().reset_index(), paths["counts"])
    words = sorted({*pairs["verb"], *pairs["noun"]})
    matrix = np.random.default_rng(0).normal(size=(len(words), 8)).astype(np.float32)
    Vectors(matrix, pd.Series(range(len(words)), words)).save(paths["vectors"])
    return paths | {"norms": DEMO / "concreteness.txt"}
