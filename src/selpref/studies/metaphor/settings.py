"""The settings under `metaphor`."""

from pydantic import Field, PositiveFloat, PositiveInt

from selpref.config.section import Section, Several


class MetaphorSettings(Section):
    input: str
    folds: int = Field(ge=2)
    c: PositiveFloat
    seeds: PositiveInt
    kmeans_seeds: PositiveInt
    sizes: list[PositiveInt]
    resamples: PositiveInt
    light_verbs: Several[str]
