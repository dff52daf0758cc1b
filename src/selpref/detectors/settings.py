"""Each detector's settings."""

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from selpref.config.section import Section


class LightSettings(Section):
    dimensions: PositiveInt
    sharpness: PositiveFloat
    penalty: PositiveFloat


class TuningSettings(Section):
    encoder: str
    frozen_layers: NonNegativeInt
    batch_words: PositiveInt
    epochs: PositiveInt
    learning_rate: PositiveFloat


class ContextualSettings(TuningSettings):
    quick_share: float = Field(ge=0, lt=1)
