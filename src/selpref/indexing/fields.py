"""Metadata is text. Here it is read as names, numbers or dates, as people write those."""

import re

import pandas as pd

from selpref.errors import InputError

# "1,200" may be either of two numbers, so it is none.
NUMBER = r"[-+]?(\d+(\.\d*)?|\d+,(\d{1,2}|\d{4,})|\.\d+)([eE][-+]?\d+)?"
DATE = r"\d{4}(-\d\d(-\d\d)?)?"


def folded(values: pd.Series) -> pd.Series:
    """Values that differ only in letter case or spaces are the same."""
    return values.str.strip().str.lower().str.replace(r"\s+", " ", regex=True)


def as_numbers(values: pd.Series) -> pd.Series:
    written = values.str.strip()
    return written.where(written.str.fullmatch(NUMBER)).str.replace(",", ".").astype(float)


def as_dates(values: pd.Series) -> pd.Series:
    """As YYYY-MM-DD, or as much of that as is certain: "12/9/2009" has only its year."""
    year_first = values.str.extract(r"^\s*(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?(?!\d)")
    day_first = values.str.extract(r"^\s*(\d\d?)\. ?(\d\d?)\. ?(\d{4})(?!\d)")
    year, month, day = (year_first[at].fillna(day_first[2 - at]) for at in range(3))
    month = ("-" + month.str.zfill(2)).where(month.astype(float).between(1, 12))
    day = ("-" + day.str.zfill(2)).where(month.notna())
    years = values.str.findall(r"(?<!\d)\d{4}(?!\d)")
    only_year = years.str[0].where(years.str.len() == 1).astype("str")
    return (year + month.fillna("") + day.fillna("")).fillna(only_year)


def as_years(values: pd.Series, name: str) -> pd.Series:
    """Numbers as they are, and of dates the year."""
    years = as_numbers(values).fillna(as_dates(values).str[:4].astype(float))
    _check_read(values, years, name, "number or date")
    return years


def within(values: pd.Series, low: str, high: str, name: str) -> pd.Series:
    """Both ends count, and either may be "". The year 2009 has every date in it."""
    ends = [end for end in (low, high) if end]
    are_dates = all(re.fullmatch(DATE, end) for end in ends)
    if not are_dates and not all(re.fullmatch(NUMBER, end) for end in ends):
        raise InputError(f"{name}={low}..{high}: a range has numbers, or dates as YYYY-MM-DD")
    if not are_dates or all(len(end) == 4 for end in ends):
        least, most = as_numbers(pd.Series([low, high], dtype="str"))
        return as_years(values, name).between(
            least if low else -float("inf"), most if high else float("inf")
        )
    dates = as_dates(values)
    is_vague = dates.map(
        lambda date: any(end != date and end.startswith(date) for end in ends), "ignore"
    )
    _check_read(values, dates.mask(is_vague.eq(True)), name, "date of the form YYYY-MM-DD")
    return (dates >= low) & (dates.str[: len(high)] <= high)


def _check_read(values: pd.Series, read: pd.Series, name: str, kind: str) -> None:
    """A value without a digit, such as "unknown", is a missing one."""
    unread = values[read.isna() & (values.str.contains(r"\d") | read.isna().all())]
    if len(unread):
        raise InputError(f"{name} has the value {unread.iloc[0][:60]!r}, which is no {kind}")
