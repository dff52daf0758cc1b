"""Train a detector on the training texts, and calibrate it on the development texts."""

from pathlib import Path
from typing import Any

import pandas as pd

from selpref.config.section import validate
from selpref.detectors.card import Card
from selpref.detectors.interface import Targets, detector_class
from selpref.models.interface import Evidence
from selpref.syntax.settings import ParserSettings

MADE_UP = "demo-"  # begins the names of the demo's texts


def train(
    name: str,
    every: Targets,
    evidence: Evidence,
    settings: dict[str, Any],
    parser: ParserSettings,
    stored: Path,
) -> pd.DataFrame:
    """Stores it with its card, and returns its probabilities for the words that were kept back."""
    kind, split = detector_class(name), every.words["split"]
    detector = kind.fit(
        every.only(split == "training"), evidence, validate(kind.Settings, settings)
    )
    detector.save(stored)
    raw = detector.judge(every.only(split.isin(["development", "test"])))
    is_made_up = every.words["text"][split == "training"].str.startswith(MADE_UP).all()
    card = Card.fit(name, parser, raw, every.words, bool(is_made_up))
    card.write(stored)
    return card.calibrated(raw, every.words)
