"""Random samples of the parsed corpus, which follow from its text and the seed alone."""

from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.columns import PAIR
from selpref.io.tables import read_table
from selpref.models.interface import RELATIONS

WHERE = [("relation", "in", RELATIONS)]


def sample_clauses(arguments: list[Path], most: int, seed: int) -> pd.DataFrame:
    """The subjects and objects of `most` clauses, which `frame` numbers document by document."""
    kept = []
    for shard, path in enumerate(arguments):
        rows = read_table(path, where=WHERE).assign(shard=shard)
        kept.append(rows.assign(lot=_lots(rows[["digest", "verb_offset"]], seed)))
        rows = pd.concat(kept, ignore_index=True)
        kept = [rows[rows.groupby(["lot", "shard", "document"]).ngroup() < most]]
    frames = kept[0].groupby(["digest", "shard", "document", "verb_offset"]).ngroup()
    return kept[0].assign(frame=frames).sort_values("frame", kind="stable")


def sample_documents(
    documents: list[Path], arguments: list[Path], sizes: list[int], seed: int
) -> dict[int, pd.DataFrame]:
    """The counts of nested samples of whole documents, by their words: `sizes` or just over."""
    table = pd.concat(
        [read_table(path, columns=["digest", "words"]) for path in documents],
        keys=range(len(documents)),
    )
    words = table["words"].iloc[_lots(table[["digest"]], seed).argsort(kind="stable")].cumsum()
    ends = np.unique(words.iloc[words.searchsorted(sizes).clip(max=len(words) - 1)])
    pairs = []
    for shard, reached in words[words <= ends[-1]].groupby(level=0):
        rows = read_table(arguments[shard], where=WHERE, columns=[*PAIR, "document"])
        pairs.append(rows.join(reached.droplevel(0), on="document", how="inner"))
    found = pd.concat(pairs)
    return {
        end: found[found["words"] <= end].groupby(PAIR).size().reset_index(name="count")
        for end in ends
    }


def _lots(keys: pd.DataFrame, seed: int) -> np.ndarray:
    # A second round, since the first only adds the seed's hash in.
    hashes = pd.util.hash_pandas_object(keys.assign(seed=seed), index=False)
    return pd.util.hash_array(hashes.to_numpy())
