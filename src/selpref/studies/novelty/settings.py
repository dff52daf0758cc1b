"""The settings under `novelty`."""

from pydantic import Field

from selpref.config.section import Section, Several


class NoveltySettings(Section):
    input: str
    thresholds: Several[float]
    folds: int = Field(ge=2)
