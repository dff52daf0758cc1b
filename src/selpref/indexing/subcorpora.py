"""Documents chosen and grouped by their metadata. Arrays here have an item for each document."""

from collections import defaultdict
from collections.abc import Iterable
from fnmatch import translate

import numpy as np
import pandas as pd

from selpref.core.arrays import Flags
from selpref.errors import InputError
from selpref.indexing.catalogue import Catalogue
from selpref.indexing.fields import as_numbers, as_years, folded, within
from selpref.io.cells import column_name

FOLDER = "folder"  # a field that follows from `file`
MOST_GROUPS = 100
Condition = tuple[str, str]  # a field, and a value or range


def field_values(catalogue: Catalogue, asked: str) -> tuple[str, pd.Series]:
    """A field's own name, and its values as categories."""
    names = {column_name(name): name for name in catalogue.fields}
    if name := names.get(column_name(asked)):
        values = catalogue.values(name)
    elif column_name(asked) == FOLDER:
        places, files = pd.factorize(catalogue.values("file").fillna(""))
        folders = files.str.replace(r"/?[^/]*$", "", regex=True).str.replace(
            r"^.*/", "", regex=True
        )
        name, values = FOLDER, pd.Series(folders[places])
    else:
        filled = [own for own in catalogue.fields if catalogue.values(own).notna().any()]
        raise InputError(f"no field is called {asked!r}; the corpus has {_some([*filled, FOLDER])}")
    values = values.mask(values.str.strip() == "")
    if values.isna().all():
        raise InputError(f"no document has a value for {name}")
    return name, values.astype("category")


def select(catalogue: Catalogue, conditions: Iterable[Condition]) -> Flags:
    """A document must meet one condition on each field that has any."""
    by_field: dict[str, list[Flags]] = defaultdict(list)
    for asked, wanted in conditions:
        name, values = field_values(catalogue, asked)
        by_field[name].append(_matches(values, wanted, name))
    chosen = np.all([np.any(own, axis=0) for own in by_field.values()], axis=0)
    if not chosen.any():
        raise InputError(f"no document meets the conditions on all of {', '.join(by_field)}")
    return chosen


def group(catalogue: Catalogue, by: str, period: int | None, among: Flags) -> pd.Series:
    """Each document's group as a category, under the field's name. `by` is FIELD or FIELD=A,B."""
    asked, _, listed = by.partition("=")
    name, values = field_values(catalogue, asked)
    if listed and period:
        raise InputError("give either a period or a list of groups")
    if listed:
        groups = _listed(values, [own.strip() for own in listed.split(",")], name)
    else:
        values = values.where(among).cat.remove_unused_categories()
        groups = _periods(values, period, name) if period else _by_value(values)
    groups = groups.where(among).cat.remove_unused_categories().rename(name)
    if (number := len(groups.cat.categories)) < 2:
        raise InputError(f"{name} gives fewer than two groups to compare")
    if number > MOST_GROUPS:
        raise InputError(
            f"{name} has {number:,} values, past the limit of {MOST_GROUPS} groups; "
            f"join them with --period, or choose some, as in {name}=A,B"
        )
    return groups


def _matches(values: pd.Series, wanted: str, name: str) -> Flags:
    distinct = values.cat.categories.to_series().reset_index(drop=True)
    plain, key = folded(distinct), " ".join(wanted.lower().split())
    found = plain == key
    if name == "file":
        found |= plain.str.endswith(f"/{key}")
    low, dots, high = (own.strip() for own in wanted.partition(".."))
    if not found.any() and dots and (low or high):
        found = within(distinct, low, high, name)
    elif "*" in key and not found.any():
        found = plain.astype(object).str.match(translate(key))
    elif key[:1].isdecimal() and not dots:
        found |= _equals(distinct, key, name)
    if not found.any():
        usual = values.value_counts().index
        raise InputError(f"no document has {name}={wanted}; its values are {_some(usual)}")
    return np.append(found.to_numpy(bool), False)[values.cat.codes]


def _equals(distinct: pd.Series, wanted: str, name: str) -> pd.Series:
    """2009 is also "2009.0", and any date of that year."""
    try:
        return within(distinct, wanted, wanted, name)
    except InputError:  # the values are names that only begin like numbers
        return pd.Series(False, distinct.index)


def _listed(values: pd.Series, wanted: list[str], name: str) -> pd.Series:
    members = np.array([_matches(values, own, name) for own in wanted])
    if len(twice := values[members.sum(axis=0) > 1]):
        raise InputError(f"{name}={twice.iloc[0]} would be in two groups")
    spelling = _spelling(values)
    labels = [spelling.get(" ".join(own.lower().split()), own) for own in wanted]
    codes = np.where(members.any(axis=0), members.argmax(axis=0), -1)
    return pd.Series(
        pd.Categorical.from_codes(codes, labels, ordered=all(".." in own for own in wanted))
    )


def _by_value(values: pd.Series) -> pd.Series:
    """Numbers are ordered."""
    labels = pd.Series(_spelling(values), dtype="str")
    numbers = as_numbers(labels)
    labels = labels.loc[numbers.sort_index().sort_values(kind="stable").index]
    own = folded(values.cat.categories.to_series()).map(labels)
    return _relabelled(values, own, labels, ordered=numbers.notna().all())


def _periods(values: pd.Series, length: int, name: str) -> pd.Series:
    starts = as_years(values.cat.categories.to_series(), name) // length * length
    labels = {
        start: f"{start:.0f}..{start + length - 1:.0f}" if length > 1 else f"{start:.0f}"
        for start in sorted(starts.dropna().unique())
    }
    return _relabelled(values, starts.map(labels), labels.values(), ordered=True)


def _relabelled(
    values: pd.Series, of_each: pd.Series, labels: Iterable[str], ordered: bool
) -> pd.Series:
    """`of_each` is the label of each category of the `values`, which are far more than those."""
    distinct = pd.Categorical(of_each, list(labels), ordered)
    return pd.Series(distinct.take(values.cat.codes, allow_fill=True))


def _spelling(values: pd.Series) -> dict[str, str]:
    """From each folded value to its commonest form."""
    forms = values.value_counts().index.to_series().astype("str")[::-1]
    return dict(zip(folded(forms), forms.str.strip(), strict=True))


def _some(names: Iterable[str]) -> str:
    listed = [name[:40] for name in names]
    return ", ".join(listed[:12]) + (f" and {len(listed) - 12:,} more" if listed[12:] else "")
