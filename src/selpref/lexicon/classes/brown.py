"""Brown classes (Brown et al. 1992): those that keep most of adjacent words' mutual information."""

import logging
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from selpref.errors import TooSmall
from selpref.io.tables import read_table
from selpref.lexicon.classes.exchange import Side, exchange_pass
from selpref.lexicon.classes.stored import write_classes

logger = logging.getLogger(__name__)

LEAST_GAIN = 1e-3  # A pass that gains fewer nats a bigram is the last.


def frequent_words(bigrams: pd.DataFrame, limit: int) -> pd.Index:
    """The words that occur in most bigrams, ties in alphabetical order."""
    sides = [bigrams.groupby(side, observed=True)["count"].sum() for side in ("left", "right")]
    totals = pd.concat(side.set_axis(side.index.astype(str)) for side in sides).groupby(level=0)
    return totals.sum().sort_values(ascending=False, kind="stable").index[:limit]


def count_matrix(bigrams: pd.DataFrame, words: pd.Index) -> sparse.csr_array:
    """Counts by left and right word. All other words share the last row and column."""
    size = len(words) + 1
    places = []
    for side in ("left", "right"):
        column = bigrams[side].astype("category").cat
        places.append((words.get_indexer(column.categories) % size).astype(np.int32)[column.codes])
    return sparse.csr_array((bigrams["count"].to_numpy(np.int64), places), shape=(size, size))


def induce(counts: sparse.csr_array, k: int, passes: int) -> NDArray[np.int32]:
    """A class for each word of a `count_matrix`, by the exchange algorithm.

    The k most frequent words found the classes, and the others join in order of frequency.
    Words outside the vocabulary are context, in a closed class of their own.
    """
    size, total = counts.shape[0] - 1, counts.sum()
    if k > size:
        raise TooSmall(f"cannot make {k} Brown classes of {size} words; see classes.k")
    labels = np.minimum(np.arange(size + 1), k).astype(np.int32)
    pairs = _class_pairs(counts, labels).astype(np.int32 if total < 2**31 else np.int64)
    left, right = _side(counts, pairs), _side(counts.T.tocsr(), pairs.T)
    exchange_pass(left, right, labels, k)
    for number in range(2, passes + 1):
        gain = exchange_pass(left, right, labels, 0) / total
        logger.info("pass %d gains %.5f nats", number, gain)
        if gain < LEAST_GAIN:
            break
    return labels[:-1]


def mutual_information(bigrams: pd.DataFrame, classes: pd.Series) -> float:
    """Bits that a word's class tells of the next word's (Brown et al. 1992, section 3).

    `classes` is indexed by word. Words that it lacks count as one more class.
    """
    labels, _ = pd.factorize(classes)
    return _information(count_matrix(bigrams, classes.index), labels)


def cluster(bigrams: Path, classes: Path, summary: Path, k: int, words: int, passes: int) -> None:
    table = read_table(bigrams, categories=("left", "right"))
    vocabulary = frequent_words(table, words)
    counts = count_matrix(table, vocabulary)
    del table
    labels = induce(counts, k, passes)
    write_classes(
        pd.Series(labels, index=vocabulary),
        classes,
        summary,
        method="brown",
        algorithm="exchange",
        k=k,
        mutual_information=_information(counts, labels),
    )


def _information(counts: sparse.csr_array, labels: NDArray[np.integer]) -> float:
    pairs = _class_pairs(counts, np.append(labels, labels.max() + 1))
    joint = (pairs / pairs.sum()).tocoo()
    independent = joint.sum(axis=1)[joint.row] * joint.sum(axis=0)[joint.col]
    return float(joint.data @ np.log2(joint.data / independent))


def _class_pairs(counts: sparse.csr_array, labels: NDArray[np.integer]) -> sparse.csr_array:
    members = sparse.csr_array((np.ones(len(labels), np.int64), (np.arange(len(labels)), labels)))
    return (members.T @ counts @ members).tocsr()


def _side(counts: sparse.csr_array, pairs: sparse.sparray) -> Side:
    totals = pairs.sum(axis=1).astype(pairs.dtype)
    return Side(counts.indptr, counts.indices, counts.data, pairs.T.toarray(order="C"), totals)
