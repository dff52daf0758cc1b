"""Nothing that is drawn from the corpus depends on how its documents fall into shards."""

import numpy as np
import pandas as pd
import pytest

from selpref.indexing.frames import frames_of
from selpref.indexing.sampling import sample_clauses, sample_documents
from selpref.io.tables import write_table

# A document of ten words has two clauses of two arguments. The last ten repeat the first.
DIGESTS = np.arange(100) % 90


@pytest.fixture
def shard(tmp_path):
    def write(number):
        documents, occurrences = tmp_path / f"d{number}", tmp_path / f"o{number}"
        dealt = np.array_split(np.random.default_rng(number).permutation(DIGESTS), number)
        for at, digests in enumerate(dealt):
            rows = [
                (document, digest, relation, f"v{verb}", f"n{digest}", verb)
                for document, digest in enumerate(digests)
                for verb in (5, 15)
                for relation in ("subject", "object")
            ]
            names = ["document", "digest", "relation", "head", "dependent", "head_start"]
            table = pd.DataFrame(rows, columns=names)
            table = table.assign(full=True, dependent_pos="NOUN", dependent_tag="")
            write_table(table, occurrences / f"{at}.parquet")
            write_table(pd.DataFrame({"digest": digests, "words": 10}), documents / f"{at}.parquet")
        return documents, occurrences

    return write


def test_clauses(shard):
    def sample(shards, seed):
        return frames_of(sample_clauses(shard(shards)[1], "full", 50, seed))

    one = sample(1, 0)
    assert one["frame"].tolist() == np.repeat(range(50), 2).tolist()
    assert one.values.tolist() == sample(7, 0).values.tolist() != sample(7, 1).values.tolist()


def test_documents(shard):
    one, seven = (sample_documents(*shard(shards), "full", [95, 400, 5000], 0) for shards in (1, 7))
    assert {words: counts["count"].sum() for words, counts in one.items()} == {
        100: 40,
        400: 160,
        1000: 400,
    }
    assert set(one[100]["noun"]) < set(one[400]["noun"])
    assert all(one[words].equals(seven[words]) for words in one)
