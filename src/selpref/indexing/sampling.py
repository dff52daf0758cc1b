"""Random samples of the occurrences, which follow from the corpus's text and the seed alone."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.relations import RELATIONS
from selpref.indexing.frames import FROM_OCCURRENCES
from selpref.indexing.selection import count_pairs, read_arguments
from selpref.io.tables import read_table, shard_files


def sample_clauses(occurrences: Path, arguments: str, most: int, seed: int) -> pd.DataFrame:
    """The subjects and objects of `most` clauses, with their documents numbered by digest."""
    kept = []
    for shard, path in enumerate(shard_files(occurrences)):
        rows = read_arguments(path, arguments, RELATIONS, [*FROM_OCCURRENCES, "digest"])
        kept.append(rows.assign(shard=shard, lot=_lots(rows[["digest", "head_start"]], seed)))
        rows = pd.concat(kept, ignore_index=True)
        kept = [rows[rows.groupby(["lot", "shard", "document"]).ngroup() < most]]
    numbers = kept[0].groupby(["digest", "shard", "document"]).ngroup()
    return kept[0].assign(document=numbers)[FROM_OCCURRENCES]


def sample_documents(
    documents: Path,
    occurrences: Path,
    arguments: str,
    sizes: list[int],
    seed: int,
    relations: Sequence[str] = RELATIONS,
) -> dict[int, pd.DataFrame]:
    """The counts of nested samples of whole documents, by their words: `sizes` or just over."""
    table = list_documents(documents)
    words = table["words"].iloc[_lots(table[["digest"]], seed).argsort(kind="stable")].cumsum()
    ends = np.unique(words.iloc[words.searchsorted(sizes).clip(max=len(words) - 1)])
    pairs = []
    for shard, reached in words[words <= ends[-1]].groupby(level=0):
        rows = read_arguments(
            occurrences / shard, arguments, relations, ["document", "relation", "head", "dependent"]
        )
        pairs.append(rows.join(reached.droplevel(0), on="document", how="inner"))
    found = pd.concat(pairs)
    return {end: count_pairs(found[found["words"] <= end]) for end in ends}


def list_documents(documents: Path) -> pd.DataFrame:
    """Each document's digest and words, by its shard's file and its row."""
    shards = shard_files(documents)
    return pd.concat({path.name: read_table(path, columns=["digest", "words"]) for path in shards})


def _lots(keys: pd.DataFrame, seed: int) -> np.ndarray:
    # A second round, since the first only adds the seed's hash in.
    hashes = pd.util.hash_pandas_object(keys.assign(seed=seed), index=False)
    return pd.util.hash_array(hashes.to_numpy())
