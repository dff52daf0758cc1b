"""The exchange algorithm against two programs that merge. Every word gets a class."""

import subprocess
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import numba
import numpy as np
import pandas as pd
from timing import Row, timed

from selpref.lexicon.classes.brown import count_matrix, frequent_words, induce, mutual_information
from selpref.lexicon.classes.paths import read_paths

PASSES = 20
Sentences = list[list[str]]
Method = Callable[[Sentences, int], pd.Series]


def measure(sentences: Sentences, k: int, wcluster: Path | None) -> list[Row]:
    """Words must hold no white space. The peers get numba's threads; the exchange uses one."""
    bigrams = _count_bigrams(sentences)

    def run(method: Method) -> tuple[float, float]:
        method([list("abcabdbcadd")], 2)
        seconds, classes = timed(method, sentences, k)
        return seconds, mutual_information(bigrams, classes)

    peers: dict[str, Method] = {}
    if find_spec("brown_clustering"):
        peers["brown-clustering"] = _brown_clustering
    if wcluster:
        peers["brown-cluster"] = partial(_brown_cluster, wcluster)
    seconds, information = run(_exchange)
    size = f"{sum(map(len, sentences)):,} words of {len({*chain(*sentences)}):,} types, k = {k}"
    rows = []
    for peer, method in peers.items():
        peer_seconds, peer_information = run(method)
        quality = "mutual information over the peer's", information / peer_information
        rows.append(Row("brown", peer, "cpu", seconds, peer_seconds, *quality, size))
    return rows


def _count_bigrams(sentences: Sentences) -> pd.DataFrame:
    """Across sentence ends too, as brown-cluster counts them."""
    codes, words = pd.factorize(np.array([*chain(*sentences)], object))
    pairs, counts = np.unique(codes[:-1] * len(words) + codes[1:], return_counts=True)
    left, right = (pd.Categorical.from_codes(side, words) for side in divmod(pairs, len(words)))
    return pd.DataFrame({"left": left, "right": right, "count": counts})


def _exchange(sentences: Sentences, k: int) -> pd.Series:
    bigrams = _count_bigrams(sentences)
    words = frequent_words(bigrams, 2 * len(bigrams))
    return pd.Series(induce(count_matrix(bigrams, words), k, PASSES), index=words)


def _brown_clustering(sentences: Sentences, k: int) -> pd.Series:
    from brown_clustering import BigramCorpus, BrownClustering

    # One sentence and next to no smoothing, so that it raises the measure that it is judged by.
    clusters = BrownClustering(BigramCorpus([[*chain(*sentences)]], alpha=1e-9), k).train()
    return pd.Series({word: label for label, words in enumerate(clusters) for word in words})


def _brown_cluster(wcluster: Path, sentences: Sentences, k: int) -> pd.Series:
    with TemporaryDirectory() as folder:
        text = "".join(" ".join(words) + "\n" for words in sentences)
        Path(folder, "text").write_text(text, encoding="utf-8")
        # It empties its output folder through a shell, so that folder gets a plain name.
        options = f"--text text --output_dir out --c {k} --threads {numba.get_num_threads()}"
        command = [str(wcluster.resolve()), *options.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return read_paths(Path(folder, "out", "paths"), k)
