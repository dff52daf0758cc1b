"""The groups of texts that a comparison is between. They are numbered, and their labels apart."""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd

from selpref.api.arguments import Where, conditions
from selpref.api.stores import Store
from selpref.core.arrays import Numbers
from selpref.indexing.contrasts import Groups
from selpref.indexing.subcorpora import group
from selpref.io.queries import Database

logger = logging.getLogger(__name__)

Grouping = tuple[list[Groups], pd.CategoricalIndex]


def groups_by(
    database: Database, store: Store, by: str, period: int | None, where: Where
) -> Grouping:
    chosen = store.chosen(where, "groups")
    groups = group(store.needed_index("groups").catalogue, by, period, chosen)
    if "=" not in by and (lacking := (chosen & groups.isna()).sum()):
        logger.warning("documents without %s are left out: %s", groups.name, f"{lacking:,}")
    labels = pd.CategoricalIndex(groups.cat.categories, dtype=groups.dtype, name=groups.name)
    return _with_units([_of_index(database, store, groups.cat.codes.to_numpy())], labels)


def groups_of_two(database: Database, stores: list[Store], where: Where) -> Grouping:
    corpora = [
        _of_index(database, store, np.where(store.chosen(where), number, -1))
        if store.index or conditions(where)
        else Groups(store.tally(database), pd.Series({number: store.notes.words}))
        for number, store in enumerate(stores)
    ]
    names = [store.name.removesuffix(".parquet") for store in stores]
    return _with_units(
        corpora, pd.CategoricalIndex(["from", "to"] if names[0] == names[1] else names)
    )


def _of_index(database: Database, store: Store, numbers: Numbers) -> Groups:
    """`numbers` are each document's group, or -1."""
    catalogue = store.needed_index("groups").catalogue
    documents = pd.DataFrame(
        {name: catalogue.column(name) for name in ("document", "text", "words")}
    )
    documents = documents.assign(grp=numbers.astype(np.int32))[numbers >= 0]
    # A grouping by `id` may part the pieces of a text.
    documents["unit"] = (
        documents.pop("text").astype(np.int64) * (numbers.max() + 1) + documents["grp"]
    )
    tally = store.tally(database, chosen=numbers >= 0)
    return Groups(tally, documents.groupby("grp")["words"].sum(), documents)


def _with_units(corpora: list[Groups], labels: pd.CategoricalIndex) -> Grouping:
    """The test needs several texts in a group. Without them, it takes the next best unit."""
    tables = [own.documents for own in corpora if own.documents is not None]
    if len(tables) < len(corpora):
        logger.warning("counts have no texts, so p takes their pairs to be independent")
    groups = sum(own["grp"].nunique() for own in tables)
    if sum(own["unit"].nunique() for own in tables) > groups or not tables:
        return corpora, labels
    if sum(map(len, tables)) > groups:
        logger.warning("each group is one text, so p holds for these texts, and for no others")
        for own in tables:
            own["unit"] = own["document"]
        return corpora, labels
    logger.warning("each group is one short text, so p takes its pairs to be independent")
    return [replace(own, is_independent=True) for own in corpora], labels
