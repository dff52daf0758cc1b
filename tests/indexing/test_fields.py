import pandas as pd
import pytest

from selpref.errors import InputError
from selpref.indexing.fields import as_dates, within


def series(*values):
    return pd.Series(values, dtype="str")


def test_dates_keep_what_is_certain():
    written = {
        "2009-12-09 10:30:00": "2009-12-09",
        "2009/3/4": "2009-03-04",
        "9.12.2009": "2009-12-09",
        "2009-12": "2009-12",
        "12/9/2009": "2009",
        "January 8, 1790": "1790",
        "2009-2010": "",
        "unknown": "",
    }
    assert as_dates(series(*written)).fillna("").tolist() == list(written.values())


@pytest.mark.parametrize(
    ("values", "low", "high", "expected"),
    [
        (["9", "10", "100", "n/a"], "9", "10", [1, 1, 0, 0]),
        (["3,5", "4.25", "-1"], "", "3.5", [1, 0, 1]),
        (["2008-12-31", "31.12.2009", "1/1/2010", "2009.0"], "2009", "2009", [0, 1, 0, 1]),
        (["2009-05-31 23:59", "1.6.2009", "2010", "2008"], "2009-02", "2009-05", [1, 0, 0, 0]),
        (["2009-05-31", "2010", "none"], "2009-06-01", "", [0, 1, 0]),
    ],
)
def test_a_range_has_both_its_ends(values, low, high, expected):
    assert within(series(*values), low, high, "x").tolist() == expected


@pytest.mark.parametrize(
    ("values", "low", "message"),
    [
        (["900", "1,200"], "500", "'1,200', which is no number or date"),
        (["2009-01-01", "12/9/2009"], "2009-10", "'12/9/2009', which is no date of the form"),
        (["left", "right"], "1", "'left', which is no number"),
        (["left"], "a", "a range has numbers, or dates"),
    ],
)
def test_a_value_that_is_open_to_doubt_is_named(values, low, message):
    with pytest.raises(InputError, match=message):
        within(series(*values), low, "", "x")
