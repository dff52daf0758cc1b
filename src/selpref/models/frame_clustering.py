"""Incremental Bayesian clustering of frames into constructions (McGillivray 2010, section 3.1).

All three scores of the paper have one form: the share of a set of the new frame's features that
a frame of the construction has too, averaged over those frames. So a frame is here a list of
sets: its verb's synsets, its slots, and its fillers' properties.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cache
from itertools import count

import numpy as np
import pandas as pd
from numba import njit

from selpref.core.arrays import Numbers
from selpref.indexing.frames import shown_fillers
from selpref.lexicon.wordnet import WordNet
from selpref.models.settings import Reading

Features = list[frozenset[Hashable]]

# Footnote 3's "very small constant". It cannot lift a construction of fewer than a billion
# frames over the least threshold, so a frame never joins one with which a set shares nothing.
SMOOTHING = 1e-12


def find_constructions(
    frames: pd.DataFrame, wordnet: WordNet, reading: Reading, seed: int
) -> pd.Series:
    """The number of each frame's construction, indexed by frame."""
    features = dict(frame_features(frames, wordnet, reading))
    order = np.array(list(features))
    if reading.order == "shuffled":
        np.random.default_rng(seed).shuffle(order)
    assigned = cluster([features[frame] for frame in order.tolist()], reading.threshold)
    return pd.Series(assigned, pd.Index(order, name="frame"), name="construction").sort_index()


def frame_features(
    frames: pd.DataFrame, wordnet: WordNet, reading: Reading
) -> Iterator[tuple[int, Features]]:
    @cache
    def properties(slot: str, filler: str, is_noun: bool) -> frozenset[Hashable]:
        itself = [f"={filler}"] if reading.unlisted_fillers == "match" else []
        words = wordnet.properties.get(filler, itself) if is_noun else itself
        return frozenset((slot, word) for word in words) if slot else frozenset(words)

    slots: dict[tuple[int, str], set[str]] = defaultdict(set)
    meanings: dict[int, dict[str, frozenset[Hashable]]] = defaultdict(dict)
    columns = frames["frame"], frames["verb"], frames["relation"], frames["kind"]
    for frame, verb, slot, kind, filler in zip(*columns, shown_fillers(frames), strict=True):
        slots[frame, verb].add(slot)
        position = slot if reading.semantics == "per_slot" else ""
        found, earlier = properties(position, filler, kind == "noun"), meanings[frame].get(position)
        meanings[frame][position] = earlier | found if earlier else found
    for (frame, verb), filled in slots.items():
        matches = verb in wordnet.synsets or reading.unlisted_verbs == "match"
        synsets = wordnet.senses(verb) if matches else frozenset()
        yield frame, [synsets, frozenset(filled), *meanings[frame].values()]


def cluster(frames: list[Features], threshold: float) -> Numbers:
    """Give each frame in turn to the k with the largest n_k P(F|k), the earliest among equals.

    A frame for which none reaches `threshold` starts a construction.
    """
    numbers: dict[Hashable, int] = defaultdict(count().__next__)

    @cache
    def numbered(features: frozenset[Hashable]) -> Numbers:
        return np.array([numbers[feature] for feature in features], np.int64)

    sets = [numbered(features) for frame in frames for features in frame]
    set_starts = np.cumsum([0, *map(len, sets)])
    frame_starts = np.cumsum([0, *map(len, frames)])
    return _assign(np.concatenate(sets), set_starts, frame_starts, len(numbers), threshold)


@njit(cache=True)
def _assign(
    features: Numbers, set_starts: Numbers, frame_starts: Numbers, width: int, threshold: float
) -> Numbers:
    frames = len(frame_starts) - 1
    assigned, sizes = np.empty(frames, np.int64), np.zeros(frames, np.int64)
    counts = {-1: 0}  # at k * width + feature: the frames of k that have the feature
    founded = [[0][:0] for _ in range(width)]  # by feature: constructions whose first frame has it
    grown = [[0][:0] for _ in range(width)]  # by synset: those of several frames that have it
    founding_synsets = [features[:0]][:0]
    tried_for = np.full(frames, -1)
    constructions = 0
    for frame in range(frames):
        bounds = set_starts[frame_starts[frame] : frame_starts[frame + 1] + 1]
        synsets = features[bounds[0] : bounds[1]]
        best, best_score = constructions, threshold
        own = features[bounds[0] : bounds[-1]]
        candidates = [grown[synset] for synset in synsets]
        if threshold < 1:
            candidates += [founded[synset] for synset in synsets]
        elif len(own):
            # A lone frame scores 1 at most, and only if it has every feature: ask the rarest.
            candidates.append(founded[own[np.array([len(founded[each]) for each in own]).argmin()]])
        for group in candidates if np.diff(bounds).all() else candidates[:0]:
            for k in group:
                if tried_for[k] == frame:
                    continue
                tried_for[k] = frame
                score = float(sizes[k])
                for at in range(len(bounds) - 1):
                    if score < best_score:  # no factor is above 1
                        break
                    # Count down from a full overlap, and stop once k can no longer win.
                    shared = full = sizes[k] * (bounds[at + 1] - bounds[at])
                    needed = full * (best_score / score - 1e-9)
                    for place in range(bounds[at], bounds[at + 1]):
                        shared -= sizes[k] - counts.get(k * width + features[place], 0)
                        if shared < needed:
                            break
                    score *= (shared / full + SMOOTHING) / (1 + SMOOTHING)
                if score > best_score or (score == best_score and k < best):
                    best, best_score = k, score
        if sizes[best] == 0:
            founding_synsets.append(synsets)
            for feature in own:
                founded[feature].append(best)
        else:
            for synset in founding_synsets[best] if sizes[best] == 1 else synsets[:0]:
                grown[synset].append(best)
            for synset in synsets:
                if best * width + synset not in counts:
                    grown[synset].append(best)
        for feature in own:
            counts[best * width + feature] = counts.get(best * width + feature, 0) + 1
        assigned[frame] = best
        sizes[best] += 1
        constructions = max(constructions, best + 1)
    return assigned
