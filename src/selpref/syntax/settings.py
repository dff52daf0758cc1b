"""The settings under `parser`."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from selpref.config.section import Droppable, Section, Several, distinct

RelationName = Annotated[str, Field(pattern=r"^[a-z_]+$")]


class RelationSettings(Section):
    heads: Several[str] | None = None  # without these, `verb_tags`
    labels: Several[str]

    @model_validator(mode="wrap")
    @classmethod
    def _a_list_is_the_labels(cls, given: Any, check: Callable[[Any], Self]) -> Self:
        return check({"labels": given} if isinstance(given, list) else given)


class ParserSettings(Section):
    pipeline: str
    engine: Literal["auto", "spacy"]
    precision: Literal["float32", "bfloat16"]
    verb_tags: Several[str]
    relations: Droppable[RelationName, RelationSettings]
    prepositions: bool

    @model_validator(mode="after")
    def _one_relation_a_label(self) -> Self:
        for heads in (own.heads for own in self.relations.values()):
            alike = (own for own in self.relations.values() if own.heads == heads)
            distinct([label for own in alike for label in own.labels])
        return self

    @property
    def of_other_heads(self) -> list[str]:
        """The relations whose heads are no verbs."""
        return [
            name
            for name, own in self.relations.items()
            if own.heads and not set(own.heads) & set(self.verb_tags)
        ]
