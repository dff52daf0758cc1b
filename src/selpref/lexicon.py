"""How a lower-cased lemma is found among the cased word forms of vectors and clusterings."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

MISSING = -1


def look_up(lemmas: Iterable[str], entries: pd.Series) -> NDArray[np.int64]:
    """Each lemma's number in `entries`, which are indexed by word, the most frequent first.

    The lemma's own spelling wins, then the most frequent word that differs from it only in case.
    A lemma with neither gets MISSING.
    """
    spellings = pd.concat([entries, entries.set_axis(entries.index.str.lower())])
    spellings = spellings[~spellings.index.duplicated()]
    return spellings.reindex(pd.Index(lemmas), fill_value=MISSING).to_numpy(np.int64)
