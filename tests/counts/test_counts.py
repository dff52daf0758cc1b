import numpy as np
import pandas as pd
import pytest

from selpref.core.columns import PAIR
from selpref.errors import InputError
from selpref.index import occurrences as shards
from selpref.index.counts import merge_bigrams, merge_counts
from selpref.index.summary import corpus_statistics
from selpref.io.tables import read_table, write_table


@pytest.mark.parametrize("batch", [1, 1000])
def test_a_shard_keeps_arguments_places_and_bigrams(pipeline, paper, tmp_path, monkeypatch, batch):
    monkeypatch.setattr(shards, "BATCH", batch)
    texts = ["The dog slept\nThe  dog ate meat", "", "Hello"]
    write_table(pd.DataFrame({"id": ["7", "8", "9"], "text": texts}), tmp_path / "shard.parquet")
    outputs = [tmp_path / name for name in ["arguments.parquet", "bigrams.parquet", "rows.parquet"]]
    shards.parse_shard(tmp_path / "shard.parquet", pipeline("sm"), *outputs, paper.parser)
    assert read_table(outputs[0]).drop(columns="digest").values.tolist() == [
        [0, "subject", "sleep", "dog", "NN", 8, 4],
        [0, "subject", "eat", "dog", "NN", 23, 19],
        [0, "object", "eat", "meat", "NN", 23, 27],
    ]
    assert read_table(outputs[1]).values.tolist() == [
        ["the", "dog", 2],
        ["dog", "slept", 1],
        ["dog", "ate", 1],
        ["ate", "meat", 1],
    ]
    documents = read_table(outputs[2])
    assert documents["words"].tolist() == [7, 0, 1] and documents["digest"].is_unique
    assert set(read_table(outputs[0])["digest"]) == {documents["digest"][0]}


def test_merging_agrees_with_pandas_whatever_the_words_and_paths(tmp_path):
    words = ["nan", "null", '"', "it's", "é", "a,b"]
    rows = pd.DataFrame(np.random.default_rng(0).choice(words, (900, 3)), columns=PAIR)
    folder = tmp_path / "it's [a] *"
    parts = [folder / f"{start}.parquet" for start in (0, 300, 600, 900)]
    for part in parts:
        write_table(rows[int(part.stem) :][:300], part)
    merge_counts(parts, folder / "counts.parquet", threads=2)
    expected = rows.value_counts().sort_index().reset_index()
    pd.testing.assert_frame_equal(read_table(folder / "counts.parquet"), expected)
    assert len(list(folder.iterdir())) == 5


def test_bigram_counts_add_up(tmp_path):
    part = tmp_path / "part.parquet"
    write_table(pd.DataFrame({"left": ["b", "a"], "right": ["a", "b"], "count": [1, 3]}), part)
    merge_bigrams([part, part], tmp_path / "all.parquet", threads=1)
    assert read_table(tmp_path / "all.parquet").values.tolist() == [["a", "b", 6], ["b", "a", 2]]


def test_no_pairs_is_an_error_and_leaves_no_counts(tmp_path):
    write_table(pd.DataFrame(columns=PAIR, dtype="str"), tmp_path / "part.parquet")
    with pytest.raises(InputError, match="yields no pairs"):
        merge_counts([tmp_path / "part.parquet"], tmp_path / "counts.parquet", threads=1)
    assert [path.name for path in tmp_path.iterdir()] == ["part.parquet"]


def test_statistics():
    rows = [("object", "eat", "pie", 3), ("object", "eat", "dog", 1), ("subject", "nap", "dog", 2)]
    rows += [("prep_in", "sit", "bed", 5), ("prep_on", "sit", "bed", 2)]
    table = corpus_statistics(pd.DataFrame(rows, columns=[*PAIR, "count"]), documents=1, words=50)
    assert table["value"].tolist() == [1, 50, 4, 2, 7, 2, 2, 1, 2, 2]
    assert table.set_index("measure")["paper"]["object pairs"] == 67_000_000
