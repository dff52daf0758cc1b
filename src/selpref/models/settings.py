"""The models' settings. They stand apart, since the Snakefile cannot import a model."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, NonNegativeFloat, PositiveFloat, PositiveInt

from selpref.config.section import Droppable, Section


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


class AddedModel(Section):
    file: str
    settings: dict[str, Any] = Field(default_factory=dict)


# The names of selpref's own models, and of the rows beside them in the tables.
_TAKEN = re.compile(
    r"(counts|classes|network|constructions|similarity|contrastive|latin|brown|kmeans)(-.*)?"
    r"|language-model|blended|none|predicted|frequency|noun-frequency|stratum"
)


def _is_free(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name):
        raise ValueError("name a model with small letters, digits and hyphens")
    if _TAKEN.fullmatch(name):
        raise ValueError(f"the name {name!r} is taken")
    return name


class ModelSettings(Section):
    frames: int = Field(gt=0, le=500_000)
    reading: Reading
    sharpness: PositiveFloat
    contrastive: ContrastiveSettings
    language_model: str | None
    language_share: float = Field(ge=0, le=1)
    added: Droppable[Annotated[str, AfterValidator(_is_free)], AddedModel]
