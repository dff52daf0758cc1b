"""The claims of McGillivray (2010, section 4)."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.indexing.frames import training_frames
from selpref.io.tables import read_table, write_table
from selpref.lexicon.wordnet import read_wordnet
from selpref.models.profiles import Profiles
from selpref.models.settings import Reading
from selpref.studies.latin import published
from selpref.studies.latin.description import entropies
from selpref.studies.verdicts import LEAD, Claim

PAPER = "McGillivray (2010)"
SMALL = Claim("Most constructions have under four frames", "percent of them", "above", 50)
ENTROPY = Claim(
    "Profiles have less entropy than uniform", "bits by which the flattest is below it", "above"
)
RANKS = {
    "mean": "percent above the mean",
    "median": "percent above the median",
    "quartile": "percent in the top quarter",
}
VERB_BLIND = {
    "frequency": "noun frequency",
    "properties": "number of properties",
    "all-verbs": "all verbs pooled",
    "other-verb": "another verb's profile",
}


def judge_ranks(heldout: pd.DataFrame, differences: pd.DataFrame) -> Iterator[dict]:
    """The paper's three tests, from latin_heldout and latin_differences."""
    scores = heldout.set_index(["test", "model"])
    leads = differences[differences["model"] == "constructions"].set_index(["test", "against"])

    def against_chance(test: str, model: str, papers: float | None = None) -> dict:
        row = scores.loc[test, model]
        claim = Claim("Unseen fillers rank high", RANKS[test], "above", row["chance"])
        return claim.judge(papers, *row[["percent", "low", "high"]])

    for test, successes in published.SUCCESSES.items():
        yield against_chance(test, "constructions", 100 * successes / published.PAIRS)
        for model, name in VERB_BLIND.items():
            lead = zip(LEAD, leads.loc[test, model][["points", "low", "high"]], strict=True)
            yield against_chance(test, model) | {"control": name} | dict(lead)


def judge_shapes(
    sizes: pd.Series, deficits: pd.Series, resamples: int, seed: int
) -> Iterator[dict]:
    """From each construction's frames, and each verb's least deficit of entropy."""
    small = Bootstrap(len(sizes), resamples, seed).means(range(len(sizes)), sizes < 4)
    yield SMALL.judge(None, *with_interval("ours", 100 * small).values())  # "the vast majority"

    is_drawn = Bootstrap(len(deficits), resamples, seed).weights > 0
    least = np.where(is_drawn, deficits, np.inf).min(axis=1)
    papers = published.SUMMARY["entropy_uniform"] - published.SUMMARY["entropy_greatest"]
    yield ENTROPY.judge(papers, *with_interval("ours", least).values())


def write_claims(
    frames: Path,
    wordnet: Path,
    constructions: Path,
    heldout: Path,
    differences: Path,
    table: Path,
    reading: Reading,
    resamples: int,
    seed: int,
) -> None:
    assigned = read_table(constructions).set_index("frame")["construction"]
    profiles = Profiles.fit(training_frames(frames), read_wordnet(wordnet), reading, assigned)
    deficits = pd.Series(np.log2(len(profiles.wordnet.classes)) - entropies(profiles))
    by_verb = deficits.groupby(profiles.slots["verb"]).min()
    rows = [
        *judge_shapes(assigned.value_counts(), by_verb, resamples, seed),
        *judge_ranks(read_table(heldout), read_table(differences)),
    ]
    write_table(pd.DataFrame({"paper": PAPER} | row for row in rows).round(2), table)
