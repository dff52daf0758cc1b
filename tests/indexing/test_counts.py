import numpy as np
import pandas as pd
import pytest

import selpref
from selpref.core.columns import PAIR
from selpref.corpus.pages import Page
from selpref.corpus.shards import write_shards
from selpref.errors import InputError
from selpref.indexing import parsing
from selpref.indexing.counts import read_counts, read_verb_counts
from selpref.indexing.merge import merge_bigrams, merge_counts
from selpref.indexing.selection import count_pairs
from selpref.indexing.summary import corpus_statistics
from selpref.io.tables import read_table, write_table
from selpref.jobs.study import load_study

PARSERS = ["parser_head", "parser_dependent"]
PAIR_OF_OCCURRENCE = ["relation", "head", "dependent"]


@pytest.mark.parametrize("batch", [1, 1000])
def test_a_shard_keeps_occurrences_and_bigrams(pipeline, paper, tmp_path, monkeypatch, batch):
    monkeypatch.setattr(parsing, "BATCH", batch)
    texts = ["Hello", "", "The dog slept\nOh. The  dogs ate up the meat"]
    write_shards([Page("", "", text) for text in texts], [shard := tmp_path / "own.parquet"])
    outputs = [tmp_path / "occurrences.parquet", tmp_path / "bigrams.parquet"]
    parsing.parse_shard(shard, pipeline("sm"), *outputs, paper.parser)
    found = read_table(outputs[0]).merge(read_table(shard), on=["shard", "document", "digest"])
    assert found[[*PAIR_OF_OCCURRENCE, "particle", "via", "dependent_pos"]].values.tolist() == [
        ["subject", "sleep", "dog", "", "arc", "NOUN"],
        ["subject", "eat up", "dog", "up", "arc", "NOUN"],
        ["object", "eat up", "meat", "up", "arc", "NOUN"],
    ]
    assert [
        [row["text"][row[f"{span}_start"] : row[f"{span}_end"]] for _, row in found.iterrows()]
        for span in ("sentence", "head", "dependent")
    ] == [
        ["The dog slept", *["The  dogs ate up the meat"] * 2],
        ["slept", "ate", "ate"],
        ["dog", "dogs", "meat"],
    ]
    bigrams = read_table(outputs[1]).set_index(["left", "right"])["count"]
    assert bigrams.sum() == 9 and ("the", "dogs") in bigrams and ("slept", "oh") not in bigrams


@pytest.mark.parametrize("arguments", ["full", "arcs"])
def test_merging_agrees_with_pandas_whatever_the_words_and_paths(tmp_path, paper, arguments):
    words, random = ["nan", "null", '"', "it's", "é", "a,b"], np.random.default_rng(0)
    rows = pd.DataFrame(random.choice(words, (900, 5)), columns=[*PAIR_OF_OCCURRENCE, *PARSERS])
    rows["full"] = random.random(900) < 0.5
    rows["via"] = random.choice(["arc", "inherited"], 900)
    folder = tmp_path / "it's [a] *"
    for start in (0, 300, 600, 900):
        write_table(rows[start:][:300], folder / f"{start}.parquet")
    merge_counts(folder, folder / "counts.parquet", 2, paper.parser, arguments)
    arcs = rows.assign(head=rows["parser_head"], dependent=rows["parser_dependent"])
    expected = count_pairs(
        rows.query("full") if arguments == "full" else arcs.query("via == 'arc'")
    )
    pd.testing.assert_frame_equal(read_table(folder / "counts.parquet"), expected)
    assert len(list(folder.iterdir())) == 5


def test_the_heads_of_adjectives_are_no_verbs(tmp_path):
    rows = [("adjective", "drink", "cold"), ("object", "drink", "tea"), ("adjective", "tea", "hot")]
    table = pd.DataFrame(rows, columns=PAIR_OF_OCCURRENCE).assign(full=True)
    write_table(table, tmp_path / "rows/0.parquet")
    merge_counts(
        tmp_path / "rows",
        counts := tmp_path / "counts.parquet",
        1,
        load_study({"study": "sample"}).parser,
        "full",
    )
    assert read_counts(counts)["noun"].tolist() == ["tea", "cold", "hot"]
    assert read_verb_counts(counts)["noun"].tolist() == ["tea"]
    assert selpref.profile("drink", counts)["noun"].tolist() == ["tea"]
    assert selpref.profile("drink", counts, "Adjective")["noun"].tolist() == ["cold"]


def test_bigram_counts_add_up(tmp_path):
    part = tmp_path / "part.parquet"
    write_table(pd.DataFrame({"left": ["b", "a"], "right": ["a", "b"], "count": [1, 3]}), part)
    merge_bigrams([part, part], tmp_path / "all.parquet", threads=1)
    assert read_table(tmp_path / "all.parquet").values.tolist() == [["a", "b", 6], ["b", "a", 2]]


def test_no_pairs_is_an_error_and_leaves_no_counts(tmp_path, paper):
    write_table(
        pd.DataFrame(columns=PAIR_OF_OCCURRENCE, dtype="str").assign(full=True),
        tmp_path / "part.parquet",
    )
    with pytest.raises(InputError, match="yields no pairs"):
        merge_counts(tmp_path, tmp_path / "counts.parquet", 1, paper.parser, "full")
    assert [path.name for path in tmp_path.iterdir()] == ["part.parquet"]


def test_statistics():
    rows = [("object", "eat", "pie", 3), ("object", "eat", "dog", 1), ("subject", "nap", "dog", 2)]
    rows += [("prep_in", "sit", "bed", 5), ("prep_on", "sit", "bed", 2)]
    table = corpus_statistics(pd.DataFrame(rows, columns=[*PAIR, "count"]), documents=1, words=50)
    assert table["value"].tolist() == [1, 50, 4, 2, 7, 2, 2, 1, 2, 2]
    assert table.set_index("measure")["paper"]["object pairs"] == 67_000_000
