"""What a release stored must open in every later one. A numbered folder is a format version."""

from math import log
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import selpref
from selpref.detection.features import Features
from selpref.detection.light import LightModel
from selpref.storage import FORMAT_VERSION

pytestmark = pytest.mark.parametrize(
    "folder", [Path(__file__).with_name(str(number)) for number in range(1, FORMAT_VERSION + 1)]
)


@pytest.mark.parametrize(
    ("model", "measure", "expected"),
    [
        ("counts", "LP", log(0.5 / 4)),
        ("kmeans-2", "CP", 3 / 4),
        ("similarity", "similarity", (3**0.5 * 0.8**10 + 0.6**10) / (3**0.5 + 1)),
        ("constructions", "preference", 1 / 3),
        ("latin", "preference", 1 / 3),
        # As the release that wrote them scored it.
        ("network", "P-LP", 0.11295),
        ("contrastive", "fit", 0.86172),
    ],
)
def test_stored_counts_frames_and_models_score_as_they_did(folder, model, measure, expected):
    scores = selpref.score(pd.DataFrame({"verb": ["eat"], "noun": ["cake"]}), folder, model)
    assert scores[measure][0] == pytest.approx(expected, abs=1e-4)


def test_a_stored_detector_predicts_as_it_did(folder):
    vectors = np.sin(np.arange(72, dtype=np.float32)).reshape(4, 9, 2)
    features = Features(vectors, pd.DataFrame({"x": [0.0, 1, 2, 3]}))
    predicted = LightModel.load(folder / "light.safetensors").predict(features)
    assert predicted == pytest.approx([0.02937, 0.03533, 0.96696, 0.97443], abs=1e-4)
