"""McGillivray's constructions on a corpus's own parses, as one more model of its verbs."""

from pathlib import Path

import pandas as pd

from selpref.config.latin import Reading
from selpref.constructions import find_constructions
from selpref.storage import read_table, write_table
from selpref.treebanks.tagsets import PENN_KINDS
from selpref.wordnet import read_wordnet


def sample_frames(arguments: list[Path], frames: Path, most: int, seed: int) -> None:
    """Some clauses of each shard, `most` in all, with their subjects and objects."""
    parts, first = [], 0
    for path in arguments:
        rows = read_table(path, where=[("relation", "in", ["subject", "object"])])
        clauses = rows.groupby(["document", "verb_offset"]).ngroup()
        chosen = clauses.drop_duplicates().sample(frac=1, random_state=seed)[
            : -(-most // len(arguments))
        ]
        parts.append(rows.assign(frame=first + clauses)[clauses.isin(chosen)])
        first += len(rows)
    found = pd.concat(parts).assign(
        kind=lambda rows: rows["noun_tag"].map(PENN_KINDS).fillna("other")
    )
    write_table(found[["frame", "relation", "verb", "noun", "kind"]], frames)


def cluster_frames(
    frames: Path, wordnet: Path, clustered: Path, reading: Reading, seed: int
) -> None:
    table = read_table(frames)
    constructions = find_constructions(table, read_wordnet(wordnet), reading, seed)
    write_table(table.join(constructions, on="frame"), clustered)
