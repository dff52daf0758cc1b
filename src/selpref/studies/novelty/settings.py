"""The settings under `novelty`."""

from pydantic import Field, PositiveInt

from selpref.config.section import Section, Several
from selpref.detectors.settings import LightSettings


class NoveltySettings(Section):
    input: str
    thresholds: Several[float]
    folds: int = Field(ge=2)
    resamples: PositiveInt
    light: LightSettings
    encoder: str | None
