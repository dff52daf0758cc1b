"""The settings of the detectors and of the novelty study. Their meanings are in config.yaml."""

from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from selpref.config.schema import Section, Several


class LightSettings(Section):
    dimensions: PositiveInt
    sharpness: PositiveFloat
    penalty: PositiveFloat


class ContextualSettings(Section):
    encoder: str
    batch_words: PositiveInt
    epochs: PositiveInt
    learning_rate: PositiveFloat


class DetectionSettings(Section):
    detectors: Several[Literal["light", "contextual"]]
    shared_task: str
    development: Several[str]
    test_sets: dict[str, str | None]
    concreteness: str
    seeds: PositiveInt
    light: LightSettings
    contextual: ContextualSettings


class NoveltySettings(Section):
    input: str
    thresholds: Several[float]
    folds: int = Field(ge=2)
