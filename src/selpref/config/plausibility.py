"""The settings of the further models and of their evaluation. Their meanings are in config.yaml."""

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from selpref.config.schema import Section, Several


class ContrastiveSettings(Section):
    hidden: PositiveInt
    width: PositiveInt
    batch: PositiveInt
    steps: PositiveInt
    learning_rate: PositiveFloat
    damping: NonNegativeFloat
    prior: PositiveFloat
    rarity: float
    cosine: float
    familiarity: float


class ModelSettings(Section):
    frames: int = Field(gt=0, le=500_000)
    sharpness: PositiveFloat
    contrastive: ContrastiveSettings


class Ratings(Section):
    input: str
    relation: str
    strata: PositiveInt = 1


class PlausibilitySettings(Section):
    ratings: dict[str, Ratings | None]
    held_out: str
    rivals: PositiveInt
    curve: Several[PositiveInt]
