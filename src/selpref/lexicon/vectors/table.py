"""Word vectors, and the safetensors file in which the workflow keeps them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from selpref.io.weights import load_weights, save_weights
from selpref.lexicon.lookup import MISSING, look_up


@dataclass(frozen=True, eq=False)
class Vectors:
    matrix: NDArray[np.float32]
    """One vector a row, the most frequent first. Several words may share a row."""
    rows: pd.Series
    """Each word's row, the most frequent word first."""

    def head(self, size: int) -> Self:
        """The first `size` rows, and their words."""
        return type(self)(self.matrix[:size], self.rows[self.rows < size])

    def save(self, path: Path) -> None:
        words = json.dumps(self.rows.index.tolist()).encode()
        tensors = {
            "matrix": np.ascontiguousarray(self.matrix, np.float32),
            "rows": self.rows.to_numpy(np.int64),
            "words": np.frombuffer(words, np.uint8),
        }
        save_weights(tensors, path)

    @classmethod
    def load(cls, path: Path) -> Self:
        """From the file, or a study's folder of it. Only the rows in use take memory."""
        if path.is_dir():
            path /= "vectors.safetensors"
        stored = load_weights(path, ["words", "rows"])
        rows = pd.Series(stored["rows"], index=json.loads(stored["words"].tobytes()))
        return cls(_map_matrix(path), rows)


def _map_matrix(path: Path) -> NDArray[np.float32]:
    # safetensors itself would copy the matrix.
    with path.open("rb") as file:
        entry = json.loads(file.read(int.from_bytes(file.read(8), "little")))["matrix"]
        offset = file.tell() + entry["data_offsets"][0]
    return np.asarray(np.memmap(path, np.float32, "c", offset, tuple(entry["shape"])))


def unit_vectors(vectors: Vectors, lemmas: Iterable[str]) -> NDArray[np.float32]:
    """Each lemma's vector at length 1, or zeros if it has none."""
    rows = look_up(lemmas, vectors.rows)
    return unit(vectors.matrix[rows]) * (rows != MISSING)[:, None]


def unit(matrix: NDArray[np.float32]) -> NDArray[np.float32]:
    lengths: NDArray[np.float32] = np.linalg.norm(matrix, axis=1, keepdims=True).clip(min=1e-9)
    return matrix / lengths
