"""The works of a study into one table of frames, with a check that held-out works are new."""

import logging
from collections import Counter
from pathlib import Path

import pandas as pd

from selpref.corpus.words import link
from selpref.errors import InputError
from selpref.index.frames import Filler, FrameFinder, notation
from selpref.io.tables import write_table
from selpref.studies.latin.overlap import is_repeated, word_runs
from selpref.syntax.schemes import ELIDED
from selpref.syntax.treebanks import read_treebank

logger = logging.getLogger(__name__)

HELD_OUT = ("development", "test")
TOLERATED = 0.02  # the share of a held-out work's sentences that may be quotations or formulas
MOST_FRAMES = 500_000  # clustering grows faster than its input
COUNTED = ["sentences", "tokens", "frames", "elided", "dangling_heads", "cycles", "repeated"]


def read_works(parts: dict[str, list[Path]], language: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row for each filler of each frame, and a row of counts for each work.

    A sentence that repeats an earlier work is left out.
    """
    rows, works = [], []
    earlier_works: set[int] = set()
    total: Counter[str] = Counter()
    for part, paths in parts.items():
        earlier_parts = set(earlier_works)
        for path in paths:
            work = f"{path.parent.name}/{path.name}"
            scheme, sentences = read_treebank(path)
            finder, counts, own = FrameFinder(scheme, language), Counter[str](), set[int]()
            for sentence in sentences:
                counts.update(link(sentence), sentences=1, tokens=len(sentence))
                counts["elided"] += sum(word.label == ELIDED for word in sentence)
                own |= (runs := word_runs(sentence))
                counts["testable"] += bool(runs)
                counts["leaked"] += is_repeated(runs, earlier_parts)
                if is_repeated(runs, earlier_works):
                    counts["repeated"] += 1
                    continue
                for frame in finder.frames(sentence):
                    place = [total[unit] + counts[unit] for unit in ("sentences", "frames")]
                    rows += [(part, work, *place, *filler) for filler in frame]
                    counts["frames"] += 1
                if total["frames"] + counts["frames"] > MOST_FRAMES:
                    raise InputError(f"{path}: takes the works past {MOST_FRAMES:,} frames")
            _check(path, part, counts)
            earlier_works |= own
            total += counts
            works.append({"part": part, "work": work} | {name: counts[name] for name in COUNTED})
            logger.info("%s", works[-1])
    columns = ["part", "work", "sentence", "frame", *Filler._fields]
    return pd.DataFrame(rows, columns=columns), pd.DataFrame(works)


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
