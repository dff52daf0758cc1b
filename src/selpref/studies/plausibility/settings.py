"""The settings under `plausibility`."""

from pydantic import PositiveInt

from selpref.config.section import Section, Several


class Ratings(Section):
    input: str
    relation: str
    strata: PositiveInt = 1


class PlausibilitySettings(Section):
    ratings: dict[str, Ratings | None]
    held_out: str
    rivals: PositiveInt
    curve: Several[PositiveInt]
