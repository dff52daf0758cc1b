"""The claims of McGillivray (2010, section 4)."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.claims.verdicts import Claim
from selpref.config.latin import Reading
from selpref.latin import published
from selpref.latin.description import entropies
from selpref.models.profiles import Profiles
from selpref.statistics.bootstrap import Bootstrap, with_interval
from selpref.storage import read_table, write_table
from selpref.treebanks.frames import training_frames
from selpref.wordnet import read_wordnet

PAPER = "McGillivray (2010)"
SMALL = Claim("Most constructions have under four frames", "percent of them", "above", 50)
ENTROPY = Claim(
    "Profiles have less entropy than uniform", "bits by which the flattest is below it", "above"
)
# By the paper's tests, with the share that passes by chance as the threshold.
RANKS = {
    "median": Claim("Unseen fillers rank high", "percent above the median", "above", 50),
    "quartile": Claim("Unseen fillers rank high", "percent in the top quarter", "above", 25),
}


def judge(
    sizes: pd.Series, deficits: pd.Series, heldout: pd.DataFrame, resamples: int, seed: int
) -> Iterator[dict]:
    """From each construction's frames, each verb's least deficit of entropy, and latin_heldout."""
    small = Bootstrap(len(sizes), resamples, seed).means(range(len(sizes)), sizes < 4)
    yield SMALL.judge(None, *with_interval("ours", 100 * small).values())  # "the vast majority"

    is_drawn = Bootstrap(len(deficits), resamples, seed).weights > 0
    least = np.where(is_drawn, deficits, np.inf).min(axis=1)
    papers = published.SUMMARY["entropy_uniform"] - published.SUMMARY["entropy_greatest"]
    yield ENTROPY.judge(papers, *with_interval("ours", least).values())

    scores = heldout[heldout["model"] == "constructions"].set_index("test")
    for test, claim in RANKS.items():
        papers = 100 * published.SUCCESSES[test] / published.PAIRS
        yield claim.judge(papers, *scores.loc[test, ["percent", "low", "high"]])


def write_claims(
    frames: Path,
    wordnet: Path,
    constructions: Path,
    heldout: Path,
    table: Path,
    reading: Reading,
    resamples: int,
    seed: int,
) -> None:
    assigned = read_table(constructions).set_index("frame")["construction"]
    profiles = Profiles.fit(training_frames(frames), read_wordnet(wordnet), reading, assigned)
    deficits = pd.Series(np.log2(len(profiles.wordnet.classes)) - entropies(profiles))
    by_verb = deficits.groupby(profiles.slots["verb"]).min()
    rows = judge(assigned.value_counts(), by_verb, read_table(heldout), resamples, seed)
    write_table(pd.DataFrame({"paper": PAPER} | row for row in rows).round(2), table)
