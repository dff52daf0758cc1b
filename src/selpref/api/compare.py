"""How a verb's preferences differ between two corpora."""

import logging

import numpy as np
import pandas as pd
from scipy.special import chdtrc, rel_entr

from selpref.api.stores import Location, Store, in_slot, unknown_verb
from selpref.core.relations import ARCS
from selpref.errors import InputError
from selpref.indexing.counts import ARGUMENTS, counted_arguments
from selpref.io.tables import read_note

logger = logging.getLogger(__name__)


def compare(
    verb: str, source: Location, target: Location, slot: str | None = None, top: int = 20
) -> pd.DataFrame:
    """The fillers whose share of their slot differs most, by Dunning's (1993) log-likelihood G2.

    `log_ratio` is the binary logarithm of the share in `target` over that in `source`, with half
    a count for none. `p` allows for all fillers of the compared slots, by Holm's method.
    """
    verb, sides = verb.strip().lower(), {}
    stores = {"count_from": Store.open(source), "count_to": Store.open(target)}
    _check_alike(*stores.values())
    for name, store in stores.items():
        if (own := store.verb_counts(verb, slot)).empty:
            raise unknown_verb(verb, store.verbs(slot), store.path)
        sides[name] = own.set_index(["relation", "verb", "noun"])["count"]
    table = pd.concat(sides, axis=1).fillna(0).astype(int).reset_index()
    table = table[table.groupby("relation")[[*sides]].transform("sum").all(axis=1)]
    if table.empty:
        raise InputError(f"{verb!r} has no slot that both corpora fill")
    table = in_slot(table, slot, verb)
    counts = table[[*sides]].to_numpy()
    totals = table.groupby("relation")[[*sides]].transform("sum").to_numpy()
    pooled = counts.sum(axis=1, keepdims=True) / totals.sum(axis=1, keepdims=True)
    cells = rel_entr(counts, pooled * totals) + rel_entr(totals - counts, (1 - pooled) * totals)
    table[["percent_from", "percent_to"]] = 100 * counts / totals
    table["log_ratio"] = np.diff(np.log2(np.maximum(counts, 0.5) / totals))
    table["G2"] = (2 * cells.sum(axis=1)).clip(min=0)
    table = table.sort_values(
        ["G2", "relation", "noun"], ascending=[False, True, True], ignore_index=True
    )
    table["p"] = (chdtrc(1, table["G2"]) * np.arange(len(table), 0, -1)).cummax().clip(upper=1)
    return table[:top]


def _check_alike(*stores: Store) -> None:
    """Between full arguments and single arcs, the largest differences are those of the method."""
    full, arcs = sorted(stores, key=lambda store: counted_arguments(store.counts) == ARCS)
    if counted_arguments(full.counts) == counted_arguments(arcs.counts):
        return
    remedy = "count both alike, as with --arguments"
    if read_note(arcs.counts, ARGUMENTS):
        raise InputError(f"{full.path} has full arguments, and {arcs.path} single arcs; {remedy}")
    logger.warning(
        "%s has full arguments; if %s is from before 0.5.0, %s", full.path, arcs.path, remedy
    )
