import pandas as pd
import pytest

from selpref.errors import InputError
from selpref.io import tables
from selpref.io.atomic import atomic


@pytest.mark.parametrize("name", ["table.csv", "table.parquet"])
def test_words_that_look_like_missing_values_survive(tmp_path, name):
    table = pd.DataFrame({"word": ["nan", "null", '"', "NA", "é"], "count": range(5)})
    tables.write_table(table, tmp_path / name)
    pd.testing.assert_frame_equal(tables.read_table(tmp_path / name), table)


def test_a_failed_write_leaves_the_old_file_alone(tmp_path):
    (tmp_path / "file").write_text("old")
    with pytest.raises(OSError, match="full"), atomic(tmp_path / "file") as scratch:
        scratch.write_text("ne")
        raise OSError("full")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_cut_or_newer_file_is_refused_by_name(tmp_path, monkeypatch):
    path = tmp_path / "counts.parquet"
    with monkeypatch.context() as later:
        later.setattr(tables, "FORMAT_VERSION", 99)
        tables.write_table(pd.DataFrame({"count": [1]}), path)
    with pytest.raises(InputError, match="format 99"):
        tables.read_table(path)
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"counts\.parquet"):
        tables.read_table(path)


def test_text_cannot_be_a_formula_in_any_csv_and_comes_back_whole(tmp_path):
    words = ["=1+1", "-x", "@a", "'+", "'s", "a=b"]
    table = pd.DataFrame({"=text": words, "number": -1, "mixed": [-1, 2.5, "=", None, 1, 1]})
    tables.write_table(table, tmp_path / "table.csv")
    assert (tmp_path / "table.csv").read_text().split() == [
        "'=text,number,mixed",
        *["'=1+1,-1,-1", "'-x,-1,2.5", "'@a,-1,'=", "''+,-1,", "'s,-1,1", "a=b,-1,1"],
    ]
    assert tables.read_table(tmp_path / "table.csv")["=text"].tolist() == words
