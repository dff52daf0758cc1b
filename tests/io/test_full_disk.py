"""Each kind of writer, on a disk that takes a thousand bytes of a file."""

import resource

import numpy as np
import pandas as pd
import pytest

from selpref.corpus.pages import Page
from selpref.corpus.shards import write_shards
from selpref.indexing.merge import merge_counts
from selpref.io.tables import write_table
from selpref.io.weights import save_weights
from selpref.jobs.study import load_study

PARSER = load_study({"study": "paper"}).parser
TABLE = pd.DataFrame(
    np.random.default_rng(0).random((999, 3)), columns=["relation", "head", "dependent"]
).astype("str")
WRITERS = {
    "a.csv": lambda path, _: write_table(TABLE, path),
    "a.parquet": lambda path, _: write_table(TABLE, path),
    "a.safetensors": lambda path, _: save_weights({"a": np.ones(999)}, path),
    "shard.parquet": lambda path, _: write_shards((Page(*row) for row in TABLE.values), [path]),
    "counts.parquet": lambda path, rows: merge_counts(rows.parent, path, 1, PARSER, "full"),
}


@pytest.mark.parametrize("name", WRITERS)
def test_the_error_names_the_file_and_the_old_one_stays(tmp_path, name):
    write_table(TABLE.assign(full=True), rows := tmp_path / "rows/0.parquet")
    (path := tmp_path / name).write_text("old")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, usual[1]))
    try:
        with pytest.raises(OSError, match=f"{name}: could not be written: .*File too large"):
            WRITERS[name](path, rows)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert path.read_text() == "old" and {*tmp_path.iterdir()} == {path, rows.parent}
    WRITERS[name](path, rows)
    assert path.stat().st_mode == rows.stat().st_mode
