"""The models' settings. They stand apart, since the Snakefile cannot import a model."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from selpref.config.section import Section


class NetworkSettings(Section):
    hidden: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    batch: PositiveInt
    epochs: PositiveInt
    learning_rate: PositiveFloat
    held_out: float = Field(gt=0, lt=1)


class Reading(Section):
    """One way to read what the paper leaves open."""

    threshold: float = Field(ge=0.001, le=1)
    semantics: Literal["per_slot", "pooled"]
    unlisted_verbs: Literal["match", "zero"]
    unlisted_fillers: Literal["match", "zero"]
    order: Literal["corpus", "shuffled"]
    synonym_weight: Literal["frame", "verb"]
    noun_score: Literal["sum", "lemma", "overlap"]


class Smoothing(Section):
    prior: PositiveFloat
    dimensions: PositiveInt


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
