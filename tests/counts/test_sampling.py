"""Nothing that is drawn from the corpus depends on how its documents fall into shards."""

import numpy as np
import pandas as pd
import pytest

from selpref.index.counts import gather_clauses
from selpref.index.sampling import sample_clauses, sample_documents
from selpref.io.tables import read_table, write_table

# A document of ten words has two clauses of two arguments. The last ten repeat the first.
DIGESTS = np.arange(100) % 90


@pytest.fixture
def shard(tmp_path):
    def write(number):
        dealt = np.array_split(np.random.default_rng(number).permutation(DIGESTS), number)
        for at, digests in enumerate(dealt):
            rows = [
                (document, digest, relation, f"v{verb}", f"n{digest}", verb, verb + side)
                for document, digest in enumerate(digests)
                for verb in (5, 15)
                for side, relation in {-1: "subject", 1: "object"}.items()
            ]
            names = ["document", "digest", "relation", "verb", "noun", "verb_offset", "noun_offset"]
            write_table(pd.DataFrame(rows, columns=names), tmp_path / f"a{at}.parquet")
            write_table(pd.DataFrame({"digest": digests, "words": 10}), tmp_path / f"d{at}.parquet")
        return [[tmp_path / f"{kind}{at}.parquet" for at in range(number)] for kind in "da"]

    return write


def test_clauses(shard):
    def sample(shards, seed):
        return sample_clauses(shard(shards)[1], 50, seed)[["frame", "relation", "verb", "noun"]]

    one = sample(1, 0)
    assert one["frame"].tolist() == np.repeat(range(50), 2).tolist()
    assert one.values.tolist() == sample(7, 0).values.tolist() != sample(7, 1).values.tolist()


def test_documents(shard):
    one, seven = (sample_documents(*shard(shards), [95, 400, 5000], 0) for shards in (1, 7))
    assert {words: counts["count"].sum() for words, counts in one.items()} == {
        100: 40,
        400: 160,
        1000: 400,
    }
    assert set(one[100]["noun"]) < set(one[400]["noun"])
    assert all(one[words].equals(seven[words]) for words in one)


def test_gathered_clauses(shard, tmp_path):
    gather_clauses(shard(1)[1], tmp_path / "one.parquet", threads=1)
    gather_clauses(shard(7)[1], tmp_path / "seven.parquet", threads=2)
    one = read_table(tmp_path / "one.parquet")
    assert one["document"].tolist() == np.repeat(range(1, 101), 4).tolist()
    assert one.equals(read_table(tmp_path / "seven.parquet"))
