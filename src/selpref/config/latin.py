"""The settings under `latin:`. Their defaults and meanings are in config.yaml."""

from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from selpref.config.schema import Section, Several


class Works(Section):
    training: Several[str]
    extra: list[str]
    development: Several[str]
    test: Several[str]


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


class Evaluation(Section):
    rivals: PositiveInt
    resamples: PositiveInt
    concordance: str | None


class Examples(Section):
    constructions: str
    properties: tuple[str, str]
    nouns: tuple[str, str]


class LatinSettings(Section):
    language: Literal["latin", "english"]
    works: Works
    reading: Reading
    smoothing: Smoothing
    evaluation: Evaluation
    examples: Examples
