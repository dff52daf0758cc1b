import pandas as pd
import pytest

from selpref.api.printing import print_table


@pytest.mark.parametrize("at_once", [1, 2, 3, 5000])
def test_columns_keep_their_width_from_batch_to_batch(at_once, monkeypatch, capsys):
    monkeypatch.setattr("selpref.api.printing.AT_ONCE", at_once)
    print_table(pd.DataFrame({"noun": ["tea", "porridge"], "count": [123456, 7]}), "table")
    assert capsys.readouterr().out == "noun       count\ntea       123456\nporridge       7\n"
