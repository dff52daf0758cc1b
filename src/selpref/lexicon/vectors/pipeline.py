"""The vectors of a spaCy pipeline."""

from pathlib import Path

import numpy as np
import pandas as pd
lazy from spacy.vocab import Vocab

from selpref.errors import InputError, reading
from selpref.lexicon.vectors.table import Vectors


def read_pipeline(folder: Path) -> Vectors:
    """The pipeline's distinct vectors, in the order of their first keys.

    en_core_web_lg lists its keys by frequency, but its rows are shuffled. en_core_web_md keeps
    frequency in neither, and half of its rows repeat another.
    """
    if not (folder / "vocab").is_dir():
        raise InputError(f"{folder}: is no spaCy pipeline, as it has no folder `vocab`")
    with reading(folder):
        vocab = Vocab().from_disk(folder / "vocab")
    key_rows = vocab.vectors.key2row
    if not key_rows:
        raise InputError(f"{folder}: has no word vectors; en_core_web_md and en_core_web_lg do")
    table = np.asarray(vocab.vectors.data, np.float32)
    value_of_row, _ = pd.factorize(np.array([row.tobytes() for row in table], object))
    old_rows = np.array(list(key_rows.values()))
    new_rows, _ = pd.factorize(value_of_row[old_rows])
    _, first_keys = np.unique(new_rows, return_index=True)
    words = [vocab.strings[key] for key in key_rows]
    return Vectors(table[old_rows[first_keys]], pd.Series(new_rows, index=words))
