"""Examples from a study of formats 1 to 3, which has no index, but one place for each pair."""

import re
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path

import pandas as pd
import pyarrow.dataset as ds
import pyarrow.parquet as pq

from selpref.core.columns import PAIR
from selpref.errors import reading
from selpref.indexing.hits import REACH
from selpref.io.manifests import Manifest

SENTENCE_END = re.compile(r"(?<=[a-z\d)\"”][.!?]) (?=[A-Z\"“])|\n")


def find_examples(pairs: pd.DataFrame, corpus: Manifest) -> pd.Series:
    """A sentence for each of `pairs`."""
    asked = pairs[PAIR].astype("str").reset_index(names="row")
    verbs = ds.field("verb")
    # The index is sorted by verb, so a range spares most of it; the rest streams past.
    with reading(index := corpus.file("examples")):
        batches = ds.dataset(index).to_batches(
            filter=(verbs >= asked["verb"].min()) & (verbs <= asked["verb"].max())
        )
        places = pd.concat(asked.merge(batch.to_pandas(), on=PAIR) for batch in batches)
    found = {}
    for shard, own in places.groupby("shard"):
        texts = _read_texts(corpus.files["shards"][shard], sorted(set(own["document"])))
        for row in own.itertuples():
            found[row.row] = excerpt(texts[row.document], row.verb_offset, row.noun_offset)
    return pd.Series(found, pairs.index, "str")


def excerpt(text: str, *offsets: int) -> str:
    """The sentence around the words at `offsets`, cut at whole words if it is long."""
    first, last = min(offsets), max(offsets)
    before, after = text[max(first - REACH, 0) : first + 1], text[last : last + REACH]
    *earlier, before = SENTENCE_END.split(before)
    after, *later = SENTENCE_END.split(after)
    if not earlier and first > REACH:
        before = "… " + before.partition(" ")[2]
    if not later and last + REACH < len(text):
        after = after.rsplit(" ", 1)[0] + " …"
    return before[:-1] + text[first:last] + after


def _read_texts(shard: Path, rows: list[int]) -> dict[int, str]:
    """Reads only the row groups that hold `rows`."""
    with reading(shard):
        file = pq.ParquetFile(shard)
        sizes = (file.metadata.row_group(group).num_rows for group in range(file.num_row_groups))
        starts = [0, *accumulate(sizes)]
        texts, current = {}, None
        for row in rows:
            if (group := bisect_right(starts, row) - 1) != current:
                current, column = group, file.read_row_group(group, ["text"])["text"]
            texts[row] = column[row - starts[group]].as_py()
    return texts
