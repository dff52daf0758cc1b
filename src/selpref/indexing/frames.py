"""A frame is one use of a verb, with the fillers of its argument slots."""

from pathlib import Path

import pandas as pd

from selpref.io.tables import read_table

FROM_OCCURRENCES = [
    "document",
    "head_start",
    "relation",
    "head",
    "dependent",
    "dependent_pos",
    "dependent_tag",
]
PLACEHOLDERS = {"pronoun": "PR", "name": "NP"}

UNIVERSAL_KINDS = {
    "VERB": "verb",
    "AUX": "verb",
    "NOUN": "noun",
    "PROPN": "name",
    "PRON": "pronoun",
    "DET": "pronoun",
}
_PENN_TAGS = {
    "noun": "NN NNS",
    "name": "NNP NNPS",
    "pronoun": "PRP WP WDT DT",
    "other": "EX PDT PRP$ WP$ MD VB VBD VBG VBN VBP VBZ",
}
PENN_KINDS = {tag: kind for kind, tags in _PENN_TAGS.items() for tag in tags.split()}


def frames_of(occurrences: pd.DataFrame) -> pd.DataFrame:
    """Frames are a group-by on the head's place. There is a row for each filler.

    A filler's `kind` follows from its Penn tag, or else from its universal part of speech.
    """
    universal = occurrences["dependent_pos"].map(UNIVERSAL_KINDS).astype("str").fillna("other")
    frames = {
        "document": occurrences["document"],
        "frame": occurrences.groupby(["document", "head_start"]).ngroup(),
        "relation": occurrences["relation"],
        "verb": occurrences["head"],
        "noun": occurrences["dependent"],
        "kind": occurrences["dependent_tag"].map(PENN_KINDS).astype("str").fillna(universal),
    }
    return pd.DataFrame(frames).sort_values("frame", kind="stable", ignore_index=True)


def shown_fillers(frames: pd.DataFrame) -> pd.Series:
    """Each filler's lemma, or PR for a pronoun and NP for a name."""
    return frames["kind"].map(PLACEHOLDERS).fillna(frames["noun"])


def notation(frames: pd.DataFrame) -> pd.Series:
    """Each frame as the paper prints it: `induco + A_(in)Obj[acc]{effectus}, Obj[acc]{forma}`."""
    slots: dict[tuple[int, str, str], dict[str, list[str]]] = {}
    for frame, verb, slot, filler in zip(
        frames["frame"], frames["verb"], frames["relation"], shown_fillers(frames), strict=True
    ):
        slots.setdefault((frame, verb, slot[:2]), {}).setdefault(slot[2:], []).append(filler)
    printed = {
        frame: f"{verb} + {voice}"
        + ", ".join(f"{slot}{{{', '.join(fillers)}}}" for slot, fillers in filled.items())
        for (frame, verb, voice), filled in slots.items()
    }
    return pd.Series(printed, dtype="str")


def training_frames(path: Path) -> pd.DataFrame:
    return read_table(path, where=[("part", "==", "training")])
