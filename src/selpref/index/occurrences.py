"""The table of occurrences. A row is one argument in one place."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.relations import ARC
from selpref.io.tables import read_table
from selpref.syntax.arguments import find_particles
from selpref.syntax.schemes import Scheme
from selpref.syntax.trees import NONE, Trees, containing

OFFSETS = [
    f"{span}_{edge}" for span in ("sentence", "head", "dependent") for edge in ("start", "end")
]


def describe_arguments(arguments: pd.DataFrame, trees: Trees, scheme: Scheme) -> pd.DataFrame:
    """The occurrences of what `find_arguments` found, with each of the trees' texts a document.

    Words are lower-cased lemmas, and the OFFSETS count characters of the document.
    """
    heads, dependents = arguments["head"].to_numpy(), arguments["dependent"].to_numpy()
    sentences = containing(trees.sentence_starts, heads)
    particles = find_particles(trees, scheme)[heads]
    head_start, head_end = trees.spans(heads)
    dependent_start, dependent_end = trees.spans(dependents)
    return pd.DataFrame(
        {
            "document": trees.texts_of(heads),
            "relation": arguments["relation"].array,
            "head": trees.lower_lemmas(heads),
            "dependent": trees.lower_lemmas(dependents),
            "particle": trees.read("LOWER", particles).where(particles != NONE, ""),
            "via": arguments["via"].array,
            "head_pos": trees.read("POS", heads),
            "dependent_pos": trees.read("POS", dependents),
            "dependent_tag": trees.read("TAG", dependents),
            "sentence_start": trees.spans(trees.sentence_starts[sentences])[0],
            "sentence_end": trees.spans(trees.sentence_starts[sentences + 1] - 1)[1],
            "head_start": head_start,
            "head_end": head_end,
            "dependent_start": dependent_start,
            "dependent_end": dependent_end,
        }
    )


def read_arcs(shard: Path, relations: Sequence[str], columns: list[str]) -> pd.DataFrame:
    """The occurrences of some relations that have an arc of their own."""
    where = [("relation", "in", list(relations)), ("via", "==", ARC)]
    return read_table(shard, where=where, columns=columns)


def count_pairs(occurrences: pd.DataFrame) -> pd.DataFrame:
    """Counts are a group-by. They call a head `verb`, and a dependent `noun`."""
    pairs = occurrences.rename(columns={"head": "verb", "dependent": "noun"})
    return pairs.groupby(PAIR).size().reset_index(name="count")
