"""Pseudo-disambiguation: a pair of held-out text against its verb with nouns of like frequency."""

import numpy as np
import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.studies.plausibility.ratings import lowest_if_missing, split_of

# The most frequent fillers are mostly pronouns, and no other noun is nearly as frequent.
SKIPPED = 50
LEAST_COUNT = 5  # rarer fillers are mostly names and errors


def draw_contests(
    held_out: pd.DataFrame, counts: pd.DataFrame, rivals: int, seed: int
) -> pd.DataFrame:
    """Rows of relation, verb, noun, rival and `seen`, whether the corpus has the real pair.

    Rivals are the next nouns on each side in order of frequency. A seen pair meets any of them
    that the held-out text lacks; an unseen pair only those that the corpus lacks too.
    """
    known = pd.MultiIndex.from_frame(counts[PAIR])
    attested = pd.MultiIndex.from_frame(held_out[PAIR])
    contests = []
    for relation, own in counts.groupby("relation"):
        totals = own.groupby("noun")["count"].sum().sample(frac=1, random_state=seed)
        ranked = (
            totals[totals >= LEAST_COUNT]
            .sort_values(ascending=False, kind="stable")
            .index.astype(str)
        )
        ranked = ranked[min(SKIPPED, len(ranked) // 10) :]
        pairs = held_out.loc[
            held_out["relation"].eq(relation) & held_out["verb"].isin(own["verb"].unique()), PAIR
        ]
        places = ranked.get_indexer(pairs["noun"])
        for step in range(1, rivals + 1):
            # Both or neither, so that frequency wins exactly as often as it loses.
            inside = (places >= step) & (places + step < len(ranked))
            both = [
                pairs[inside].assign(rival=ranked[places[inside] + side]) for side in (-step, step)
            ]
            seen = pd.MultiIndex.from_frame(pairs[inside]).isin(known)
            made_up = [pd.MultiIndex.from_frame(one[["relation", "verb", "rival"]]) for one in both]
            fair = ~np.any(
                [one.isin(attested) | (one.isin(known) & ~seen) for one in made_up], axis=0
            )
            contests += [one.assign(seen=seen)[fair] for one in both]
    return pd.concat(contests, ignore_index=True)


def contest_table(
    contests: pd.DataFrame, real: pd.DataFrame, rival: pd.DataFrame, resamples: int, seed: int
) -> pd.DataFrame:
    """The percent that each model wins, a tie counting half, with intervals over verbs."""
    rows = []
    kinds = contests.assign(
        split=split_of(contests["verb"]), pairs=np.where(contests["seen"], "seen", "unseen")
    )
    for (split, relation, kind), own in kinds.groupby(["split", "relation", "pairs"]):
        verbs, names = pd.factorize(own["verb"])
        bootstrap = Bootstrap(len(names), resamples, seed)
        for model in real:
            ours, theirs = (lowest_if_missing(side.loc[own.index, model]) for side in (real, rival))
            wins = (ours > theirs) + (ours == theirs) / 2
            percent = 100 * bootstrap.means(verbs, wins)
            row = {"relation": relation, "pairs": kind, "model": model, "contests": len(own)}
            rows.append(row | with_interval("percent", percent) | {"split": split})
    return pd.DataFrame(rows)
