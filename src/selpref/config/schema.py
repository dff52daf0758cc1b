"""The type and range of every setting. Their defaults and meanings are in config.yaml."""

from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from selpref.config import encodings

T = TypeVar("T")


def _distinct(values: list[T]) -> list[T]:
    if repeated := [value for at, value in enumerate(values) if value in values[:at]]:
        raise ValueError(f"{repeated[0]!r} is listed twice")
    return values


Several = Annotated[list[T], Field(min_length=1), AfterValidator(_distinct)]
Device = Literal["auto", "cpu", "cuda"]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                near = get_close_matches(str(key), cls.model_fields, n=1)
                hint = f" (did you mean {near[0]!r}?)" if near else ""
                raise ValueError(
                    f"unknown key {key!r}{hint}; the keys are {', '.join(cls.model_fields)}"
                )
        return given


class CorpusSettings(Section):
    inputs: Several[str]
    encoding: Annotated[str, AfterValidator(encodings.encoding)]
    shard_mb: PositiveFloat


class ParserSettings(Section):
    pipeline: str
    engine: Literal["auto", "spacy"]
    precision: Literal["float32", "bfloat16"]
    verb_tags: Several[str]
    relations: dict[Annotated[str, Field(pattern=r"^[a-z_]+$")], Several[str]]
    prepositions: bool

    @model_validator(mode="after")
    def _one_relation_a_label(self) -> Self:
        _distinct([label for labels in self.relations.values() for label in labels])
        return self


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


class NetworkSettings(Section):
    hidden: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    batch: PositiveInt
    epochs: PositiveInt
    learning_rate: PositiveFloat
    held_out: float = Field(gt=0, lt=1)


class MetaphorSettings(Section):
    input: str
    folds: int = Field(ge=2)
    c: PositiveFloat
    seeds: PositiveInt
    kmeans_seeds: PositiveInt
    sizes: list[PositiveInt]
    resamples: PositiveInt
    light_verbs: Several[str]


class ExplorerSettings(Section):
    verbs: PositiveInt
