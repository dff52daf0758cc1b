"""The settings under `parser`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from selpref.config.section import Section, Several, distinct


class ParserSettings(Section):
    pipeline: str
    engine: Literal["auto", "spacy"]
    precision: Literal["float32", "bfloat16"]
    verb_tags: Several[str]
    relations: dict[Annotated[str, Field(pattern=r"^[a-z_]+$")], Several[str]]
    prepositions: bool

    @model_validator(mode="after")
    def _one_relation_a_label(self) -> Self:
        distinct([label for labels in self.relations.values() for label in labels])
        return self
