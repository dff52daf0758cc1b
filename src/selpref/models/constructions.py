"""McGillivray's constructions on a corpus's own parses, as one more model of its verbs."""

from pathlib import Path

from selpref.index.sampling import sample_clauses
from selpref.io.tables import read_table, write_table
from selpref.lexicon.wordnet import read_wordnet
from selpref.models.frame_clustering import find_constructions
from selpref.models.settings import Reading
from selpref.syntax.tagsets import PENN_KINDS


def sample_frames(arguments: list[Path], frames: Path, most: int, seed: int) -> None:
    found = sample_clauses(arguments, most, seed)
    found["kind"] = found["noun_tag"].map(PENN_KINDS).fillna("other")
    write_table(found[["frame", "relation", "verb", "noun", "kind"]], frames)


def cluster_frames(
    frames: Path, wordnet: Path, clustered: Path, reading: Reading, seed: int
) -> None:
    table = read_table(frames)
    constructions = find_constructions(table, read_wordnet(wordnet), reading, seed)
    write_table(table.join(constructions, on="frame"), clustered)
