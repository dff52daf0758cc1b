"""The light model: kernel ridge regression, in which a verb learns most from verbs like it.

With V, C and M for how alike two verbs' lemmas, contexts and measures are, the kernel is
V (0.5 + C + M) + 0.5 M + 0.3 C. So an argument can count for one verb and against another.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.linalg import cho_factor, cho_solve
lazy from sklearn.utils.extmath import randomized_svd

from selpref.detectors.features import CONTEXTS, WORDS, Features
from selpref.detectors.settings import LightSettings
from selpref.errors import InputError
from selpref.io.weights import load_weights, save_weights
from selpref.lexicon.vectors.table import unit

WEIGHTS = {"subject": 0.5, "object": 1, "oblique": 0.7, "preposition": 0.7, "particle": 0.5}
WEIGHTS |= {"form": 0.5, "near": 0.6, "far": 1.2}
MOST_EXAMPLES = 25_000  # memory grows with their square: 2.5 GB here
BLOCK = 512


@dataclass(frozen=True)
class LightModel:
    centres: np.ndarray  # of each kind of word's vectors
    axes: np.ndarray  # onto which the joined vectors of the context are projected
    scale: np.ndarray  # each measure's mean and spread, and a common factor
    sharpness: np.ndarray
    mean: np.ndarray  # of the targets
    examples: np.ndarray  # the training verbs, encoded
    coefficients: np.ndarray

    @classmethod
    def fit(
        cls, features: Features, targets: np.ndarray, settings: LightSettings, seed: int
    ) -> LightModel:
        """The seed only starts the search for the context's principal axes."""
        if len(targets) > MOST_EXAMPLES:
            raise InputError(f"the light model learns from {MOST_EXAMPLES:,} verbs at most")
        vectors, measures = features.vectors, features.measures
        centres = (
            vectors.sum(axis=0)
            / np.maximum(vectors.any(axis=2).sum(axis=0, dtype=np.float32), 1)[:, None]
        )
        _, contexts = _centred(vectors, centres)
        axes = randomized_svd(contexts, settings.dimensions, n_iter=1, random_state=seed)[2].T
        # Contexts and measures each get a mean square length of 1.
        axes = axes / np.sqrt(np.square(contexts).sum(axis=1).mean())
        spread = measures.std().where(lambda spread: spread > 0).fillna(np.inf)
        scale = np.array([measures.mean().fillna(0), spread, np.ones(len(spread))], np.float32)
        scale[2] /= np.sqrt(np.square(_standard(measures, scale)).sum(axis=1).mean())
        sharpness, mean = np.array([[settings.sharpness], [targets.mean()]], np.float32)
        model = cls(centres, axes, scale, sharpness, mean, np.empty(0), np.empty(0))
        model = replace(model, examples=model._encode(features))
        kernel = np.empty((len(targets), len(targets)), np.float32)
        for rows, block in model._kernel(model.examples):
            kernel[rows] = block
        kernel.flat[:: len(targets) + 1] += settings.penalty
        factor = cho_factor(kernel.T, overwrite_a=True, check_finite=False)
        return replace(
            model,
            coefficients=cho_solve(factor, targets.astype(np.float32) - mean, check_finite=False),
        )

    def predict(self, features: Features) -> np.ndarray:
        predicted = np.empty(len(features.vectors), np.float32)
        for rows, block in self._kernel(self._encode(features)):
            predicted[rows] = block @ self.coefficients
        return self.mean + predicted

    def probability(self, features: Features) -> np.ndarray:
        """Least squares on labels of 0 and 1 estimates it, but may overshoot."""
        return self.predict(features).clip(0, 1)

    def save(self, path: Path) -> None:
        save_weights(vars(self), path)

    @classmethod
    def load(cls, path: Path) -> LightModel:
        return cls(**load_weights(path))

    def _encode(self, features: Features) -> np.ndarray:
        verbs, contexts = _centred(features.vectors, self.centres)
        return np.hstack([verbs, contexts @ self.axes, _standard(features.measures, self.scale)])

    def _kernel(self, encoded: np.ndarray) -> Iterator[tuple[slice, np.ndarray]]:
        cuts = np.cumsum([self.centres.shape[1], self.axes.shape[1]])
        theirs = np.split(self.examples, cuts, axis=1)
        their_squares = np.square(theirs[2]).sum(axis=1) / 2
        for first in range(0, len(encoded), BLOCK):
            ours = np.split(encoded[first : first + BLOCK], cuts, axis=1)
            cosines, contexts, products = (a @ b.T for a, b in zip(ours, theirs, strict=True))
            verbs = np.exp(self.sharpness * (cosines - 1))
            measures = np.exp(
                products - their_squares - np.square(ours[2]).sum(axis=1, keepdims=True) / 2
            )
            kernel = verbs * (0.5 + contexts + measures) + 0.5 * measures + 0.3 * contexts
            yield slice(first, first + BLOCK), kernel


def _centred(vectors: np.ndarray, centres: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The verb's vector, and the others joined. A missing one stays zero."""
    found = {
        name: unit((own - centre) * own.any(axis=1, keepdims=True))
        for name, own, centre in zip(WORDS + CONTEXTS, vectors.swapaxes(0, 1), centres, strict=True)
    }
    return found["verb"], np.hstack([weight * found[name] for name, weight in WEIGHTS.items()])


def _standard(measures: pd.DataFrame, scale: np.ndarray) -> np.ndarray:
    mean, spread, factor = scale
    return np.nan_to_num((measures.to_numpy(np.float32) - mean) / spread).clip(-4, 4) * factor
