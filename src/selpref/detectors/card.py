"""What is stored with a trained detector, so that it can be used wherever it is copied."""

from pathlib import Path
from typing import Self

import pandas as pd
from pydantic import BaseModel

from selpref.core.statistics.f1 import f1
from selpref.detectors.calibration import Curves, calibrate, choose_threshold, fit_curves
from selpref.errors import reading
from selpref.io.atomic import atomic
from selpref.io.tables import FORMAT_VERSION, check_format
from selpref.syntax.settings import ParserSettings


class Card(BaseModel):
    """Curves and thresholds are by the columns of the detector's `judge`."""

    format: int = FORMAT_VERSION
    name: str
    parser: ParserSettings
    curves: dict[str, Curves] = {}
    thresholds: dict[str, float]
    development_f1: float = 0
    is_made_up: bool = False  # its training data

    @classmethod
    def fit(
        cls,
        name: str,
        parser: ParserSettings,
        raw: pd.DataFrame,
        words: pd.DataFrame,
        is_made_up: bool,
    ) -> Self:
        """Only the development texts among the `words` count."""
        words = words[words["split"] == "development"]
        curves = {column: fit_curves(raw[column].reindex(words.index), words) for column in raw}
        card = cls(name=name, parser=parser, curves=curves, thresholds={}, is_made_up=is_made_up)
        verbs = words[words["is_verb"]]
        for column, own in card.calibrated(raw.loc[verbs.index], verbs).items():
            threshold = card.thresholds[column] = choose_threshold(own, verbs)
            card.development_f1 = f1(verbs["metaphor"].to_numpy(), own.to_numpy() >= threshold)
        return card

    def calibrated(self, raw: pd.DataFrame, words: pd.DataFrame) -> pd.DataFrame:
        return pd.DataFrame(
            {column: calibrate(raw[column], words, self.curves.get(column, {})) for column in raw}
        )

    def write(self, stored: Path) -> None:
        with atomic(card_path(stored)) as scratch:
            scratch.write_text(self.model_dump_json(indent=1), "utf-8")

    @classmethod
    def read(cls, stored: Path) -> Self:
        with reading(path := card_path(stored)):
            card = cls.model_validate_json(path.read_bytes())
        check_format(path, card.format)
        return card


def card_path(stored: Path) -> Path:
    """Within a detector's folder, or beside its file."""
    return stored / "card.json" if stored.is_dir() else stored.with_suffix(".json")
