"""The settings under `latin`."""

from typing import Literal

from pydantic import PositiveInt

from selpref.config.section import Section, Several
from selpref.models.settings import Reading, Smoothing


class Works(Section):
    training: Several[str]
    extra: list[str]
    development: Several[str]
    test: Several[str]


class Evaluation(Section):
    rivals: PositiveInt
    resamples: PositiveInt
    concordance: str | None
    models: list[str]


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
