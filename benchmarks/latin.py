"""Cluster a study's training frames and compute every profile, then for ten times the frames.

python benchmarks/latin.py results/sample
"""

import resource
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from timing import timed

from selpref.io.tables import read_table
from selpref.jobs.study import load_study
from selpref.lexicon.wordnet import WordNet, read_wordnet
from selpref.models.frame_clustering import find_constructions
from selpref.models.profiles import Profiles
from selpref.models.settings import Reading
from selpref.studies.latin.description import entropies


def multiplied(frames: pd.DataFrame, times: int) -> pd.DataFrame:
    """Each further copy deals out each slot's fillers anew: mere repeats would be too easy."""
    random, copies = np.random.default_rng(0), [frames]
    places = pd.Series(range(len(frames)), frames.index).groupby(frames["relation"])
    for copy in range(1, times):
        dealt = frames.iloc[places.transform(random.permutation)].set_axis(frames.index)
        renumbered = frames["frame"] + copy * (frames["frame"].max() + 1)
        copies.append(dealt.assign(verb=frames["verb"], frame=renumbered))
    return pd.concat(copies, ignore_index=True)


def learn(frames: pd.DataFrame, wordnet: WordNet, reading: Reading) -> str:
    constructions = find_constructions(frames, wordnet, reading, seed=0)
    profiles = entropies(Profiles.fit(frames, wordnet, reading, constructions))
    return (
        f"{len(constructions):,} frames, {constructions.nunique():,} constructions, "
        f"{len(profiles):,} profiles"
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1]) / "latin"
    training = read_table(folder / "frames.parquet").query("part == 'training'")
    wordnet, study = read_wordnet(folder / "wordnet.parquet"), load_study({"study": "paper"})
    for times in (1, 10):
        seconds, size = timed(learn, multiplied(training, times), wordnet, study.latin.reading)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
        print(f"{size}: {seconds:.1f} s, {peak:.1f} GB", flush=True)
