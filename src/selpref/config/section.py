"""What all sections of the settings share. Their defaults and meanings are in config.yaml."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from selpref.errors import InputError


def distinct[T](values: list[T]) -> list[T]:
    if repeated := [value for at, value in enumerate(values) if value in values[:at]]:
        raise ValueError(f"{repeated[0]!r} is listed twice")
    return values


def one_of(names: Collection[str]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in names:
            raise ValueError(f"{name!r} is none of {', '.join(names)}")
        return name

    return AfterValidator(check)


def _without_nulls(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    return {key: value for key, value in given.items() if value is not None}


# Entries by name, of which a study drops one by setting it to null.
type Droppable[Key, T] = Annotated[dict[Key, T], BeforeValidator(_without_nulls)]
type Several[T] = Annotated[list[T], Field(min_length=1), AfterValidator(distinct)]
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


def validate[Checked: Section](kind: type[Checked], given: Any, *within: str) -> Checked:
    """`within` are the keys under which the settings stand, for the message."""
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        problems = (_describe(problem, within) for problem in error.errors())
        raise InputError("; ".join(problems)) from None


def _describe(problem: Mapping[str, Any], within: tuple[str, ...]) -> str:
    keys = (str(key) for key in [*within, *problem["loc"]] if key != "[key]")
    where = ".".join(keys) or "settings"
    if problem["type"] == "value_error":
        return f"{where}: {problem['ctx']['error']}"
    return f"{where}: {problem['msg'].replace('Input', 'the value', 1)}, not {problem['input']!r}"
