"""Unseen events of held-out works, and the rival nouns that each has to outscore."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from selpref.core.arrays import Floats, Numbers
from selpref.core.columns import PAIR
from selpref.errors import InputError
from selpref.lexicon.wordnet import WordNet
from selpref.models.ranking import distinct_slots, listed_nouns
from selpref.studies.latin.baselines import noun_counts

Contests = tuple[Numbers, Numbers]  # events, and the place of a rival noun for each


@dataclass(frozen=True)
class Events:
    table: pd.DataFrame  # relation, verb, noun, count, work, new_pair
    slots: pd.DataFrame  # their distinct (relation, verb)
    rows: Numbers  # each event's place in `slots`
    columns: Numbers  # its noun's place in the inventory
    contests: dict[str, Contests]  # by test


def unseen_events(training: pd.DataFrame, held_out: pd.DataFrame, wordnet: WordNet) -> pd.DataFrame:
    """The distinct (slot, verb, noun) that training lacks, and that the paper's model can score.

    It can if WordNet has the noun, and a noun fills that slot of the verb or of a synonym.
    """
    seen, found = (listed_nouns(frames, wordnet.nouns) for frames in (training, held_out))
    events = found.groupby(PAIR).agg(count=("noun", "size"), work=("work", "first")).reset_index()
    profiled = {
        (relation, synset)
        for relation, verb in distinct_slots(seen)[0].itertuples(index=False)
        for synset in wordnet.senses(verb)
    }
    has_profile = [
        any((relation, synset) in profiled for synset in wordnet.senses(verb))
        for relation, verb in zip(events["relation"], events["verb"], strict=True)
    ]
    events["new_pair"] = ~_among(events, training, ["verb", "noun"])
    return events[np.array(has_profile, bool) & ~_among(events, seen, PAIR)].reset_index(drop=True)


def find_events(
    training: pd.DataFrame, held_out: pd.DataFrame, wordnet: WordNet, rivals: int, seed: int
) -> Events:
    table, nouns = unseen_events(training, held_out, wordnet), wordnet.nouns
    if table.empty:
        works = ", ".join(held_out["work"].unique())
        raise InputError(f"{works}: no unseen noun of WordNet in a slot that training has")
    slots, rows = distinct_slots(table)
    columns = nouns.get_indexer(table["noun"])
    attested = np.zeros((len(slots), len(nouns)), bool)
    known = listed_nouns(pd.concat([training, held_out]), nouns).merge(slots.reset_index())
    attested[known["index"], nouns.get_indexer(known["noun"])] = True
    draw = _Rivals(rows, columns, attested, noun_counts(training, nouns), rivals)
    random = np.random.default_rng(seed)
    contests = {
        "matched": draw.matched(random),
        "swapped": draw.swapped(table.groupby(["work", "relation"]).ngroup().to_numpy(), random),
        "frequent": draw.frequent(table["count"].to_numpy()),
    }
    return Events(table, slots, rows, columns, contests)


@dataclass(frozen=True)
class _Rivals:
    rows: Numbers
    columns: Numbers
    attested: NDArray[np.bool_]  # slots by nouns, in training or held out
    frequency: Floats
    reach: int  # rivals on each side

    def matched(self, random: np.random.Generator) -> Contests:
        """The nearest unattested nouns by frequency, as many above the filler as below."""
        order = np.lexsort([random.random(len(self.frequency)), self.frequency])
        ranks = order.argsort()
        contests = []
        for event, (row, column) in enumerate(zip(self.rows, self.columns, strict=True)):
            free = np.flatnonzero(~self.attested[row, order])
            at = free.searchsorted(ranks[column])
            reach = min(self.reach, at, len(free) - at)
            contests += [(event, rival) for rival in order[free[at - reach : at + reach]]]
        return _unzip(contests)

    def swapped(self, groups: Numbers, random: np.random.Generator) -> Contests:
        """Events of one group, near in frequency, take each other's filler as a rival.

        Every contest has its mirror image, so whatever ignores the verb wins exactly half.
        """
        rows, columns, attested = self.rows, self.columns, self.attested
        order = np.lexsort([random.random(len(rows)), self.frequency[columns], groups])
        steps = range(1, self.reach + 1)
        one, other = _unzip([two for by in steps for two in zip(order, order[by:], strict=False)])
        crossed = attested[rows[one], columns[other]] | attested[rows[other], columns[one]]
        kept = (groups[one] == groups[other]) & ~crossed
        return np.r_[one[kept], other[kept]], columns[np.r_[other[kept], one[kept]]]

    def frequent(self, counts: Numbers) -> Contests:
        """A filler that recurs in a slot, against the fillers that it has only once."""
        events = pd.DataFrame({"row": self.rows, "column": self.columns}).reset_index()
        pairs = events[counts > 1].merge(events[counts == 1], on="row")
        return pairs["index_x"].to_numpy(), pairs["column_y"].to_numpy()


def _unzip(pairs: list[tuple[int, int]]) -> Contests:
    first, second = np.array(pairs, np.int64).reshape(-1, 2).T
    return first, second


def _among(rows: pd.DataFrame, others: pd.DataFrame, columns: list[str]) -> NDArray[np.bool_]:
    return pd.MultiIndex.from_frame(rows[columns]).isin(pd.MultiIndex.from_frame(others[columns]))
