"""The works of a study into one table of frames, with a check that held-out works are new."""

import logging
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.languages import LANGUAGES, normalise_pairs
from selpref.errors import InputError
from selpref.indexing.frames import frames_of, notation
from selpref.io.tables import write_table
from selpref.studies.latin.overlap import is_repeated, word_runs
from selpref.studies.latin.reading import MOST_FRAMES, read_work

logger = logging.getLogger(__name__)

HELD_OUT = ("development", "test")
TOLERATED = 0.02  # the share of a held-out work's sentences that may be quotations or formulas
COLUMNS = ["part", "work", "sentence", "frame", *PAIR, "kind"]
COUNTED = ["sentences", "tokens", "frames", "elided", "dangling_heads", "cycles", "repeated"]


def read_works(parts: dict[str, list[Path]], language: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row for each filler of each frame, and a row of counts for each work.

    A sentence that repeats an earlier work is left out.
    """
    tables, works = [], []
    earlier_works: set[int] = set()
    total: Counter[str] = Counter()
    for part, paths in parts.items():
        earlier_parts = set(earlier_works)
        for path in paths:
            work, counts, own = f"{path.parent.name}/{path.name}", Counter[str](), set[int]()
            for sentences, occurrences, faults in read_work(path, language):
                runs = list(map(word_runs, sentences))
                own.update(*runs)
                repeats = np.array([is_repeated(each, earlier_works) for each in runs], bool)
                frames = _spelt_frames(occurrences[~repeats[occurrences["document"]]], language)
                before = total + counts
                frames["sentence"] = frames["document"] + before["sentences"] + 1
                frames["frame"] += before["frames"]
                tables.append(frames.assign(part=part, work=work)[COLUMNS])
                counts.update(
                    faults,
                    sentences=len(sentences),
                    tokens=sum(map(len, sentences)),
                    frames=frames["frame"].nunique(),
                    repeated=int(repeats.sum()),
                    testable=sum(map(bool, runs)),
                    leaked=sum(is_repeated(each, earlier_parts) for each in runs),
                )
                if total["frames"] + counts["frames"] > MOST_FRAMES:
                    raise InputError(f"{path}: takes the works past {MOST_FRAMES:,} frames")
            _check(path, part, counts)
            earlier_works |= own
            total += counts
            works.append({"part": part, "work": work} | {name: counts[name] for name in COUNTED})
            logger.info("%s", works[-1])
    return pd.concat(tables, ignore_index=True), pd.DataFrame(works)


def _spelt_frames(occurrences: pd.DataFrame, language: str) -> pd.DataFrame:
    """With the spelling under which treebanks and WordNet meet, and the language's pronouns."""
    frames = normalise_pairs(frames_of(occurrences), language)
    is_pronoun = frames["noun"].isin(LANGUAGES[language].pronouns)
    frames["kind"] = frames["kind"].mask(is_pronoun, "pronoun")
    return frames.sort_values(["frame", *PAIR, "kind"])


def _check(path: Path, part: str, counts: Counter[str]) -> None:
    if part in HELD_OUT and counts["leaked"] > TOLERATED * counts["testable"]:
        raise InputError(
            f"{path}: this {part} work shares {counts['leaked']} of its {counts['sentences']} "
            "sentences with the works that the models learn from; list each text in one part only"
        )
    if not counts["frames"] and not counts["repeated"]:
        raise InputError(f"{path}: no verb with an argument, in {counts['sentences']} sentences")


def valency_lexicon(frames: pd.DataFrame) -> pd.DataFrame:
    """Each distinct frame in the paper's notation, with its count, by verb."""
    verbs = frames.groupby("frame")["verb"].first()
    entries = pd.DataFrame({"verb": verbs, "frame": notation(frames)}).value_counts().reset_index()
    return entries.sort_values(["verb", "count", "frame"], ascending=[True, False, True])


def write_frames(
    training: list[Path],
    development: list[Path],
    test: list[Path],
    frames: Path,
    lexicon: Path,
    works: Path,
    language: str,
    extra: list[Path] | None = None,
) -> None:
    parts = {"training": training, "extra": extra or [], "development": development, "test": test}
    found, counts = read_works(parts, language)
    write_table(found, frames)
    write_table(valency_lexicon(found[found["part"] == "training"]), lexicon)
    write_table(counts, works)
