"""The settings of word vectors and word classes."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from selpref.config.section import Section, Several


class VectorSettings(Section):
    input: str
    clustered: PositiveInt


class ClassSettings(Section):
    k: Several[Annotated[int, Field(ge=2)]]
    replace: Literal["both", "verbs", "nouns"]


class KMeansSettings(Section):
    engine: Literal["auto", "sklearn"]
    restarts: PositiveInt
    iterations: PositiveInt


class BrownSettings(Section):
    input: str | None
    words: PositiveInt
    passes: PositiveInt
