"""Each detector's settings."""

from pydantic import PositiveFloat, PositiveInt

from selpref.config.section import Section


class LightSettings(Section):
    dimensions: PositiveInt
    sharpness: PositiveFloat
    penalty: PositiveFloat


class ContextualSettings(Section):
    encoder: str
    batch_words: PositiveInt
    epochs: PositiveInt
    learning_rate: PositiveFloat
