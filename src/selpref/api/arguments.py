"""A wrong argument in Python gets a short error, as a wrong option does in a command."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from inspect import signature
from numbers import Integral
from os import PathLike
from typing import Any

from selpref.errors import InputError
from selpref.io.cells import cell_text

Location = str | PathLike[str]
# "party=Labour", several of those, or {"party": "Labour", "year": ["1990..1999", 2005]}
Where = str | Iterable[str] | Mapping[str, Any] | None

# Each kind's description and test, with the arguments that are of it.
KINDS: list[tuple[str, Callable[[Any], bool], str]] = [
    (
        "a string",
        lambda given: isinstance(given, str) and bool(given.strip()),
        "word verb noun slot measure model relation by encoding text_column",
    ),
    (
        "a whole number from 1",
        lambda given: isinstance(given, Integral) and int(given) > 0,
        "top min_count sample period jobs",
    ),
    ("a whole number", lambda given: isinstance(given, Integral), "seed"),
    ("a path", lambda given: isinstance(given, str | PathLike), "output plot detector"),
]


def checked[**Arguments, Answer](
    function: Callable[Arguments, Answer],
) -> Callable[Arguments, Answer]:

    @wraps(function)
    def call(*positional: Arguments.args, **named: Arguments.kwargs) -> Answer:
        expected = signature(function)  # not sooner, since it loads what the annotations name
        parameters = expected.parameters
        try:
            given = expected.bind(*positional, **named).arguments
        except TypeError as error:
            takes = ", ".join(parameters)
            raise InputError(f"{function.__name__}: {error}; it takes {takes}") from None
        given |= given.pop("options", {})
        for kind, is_right, names in KINDS:
            for name in given.keys() & names.split():
                may_be_none = name not in parameters or parameters[name].default is None
                if not is_right(given[name]) and not (given[name] is None and may_be_none):
                    raise wrong(name, kind, given[name])
        return function(*positional, **named)

    return call


def wrong(name: str, expected: str, given: object) -> InputError:
    is_short = isinstance(given, str | int | float | None) and len(repr(given)) < 40
    found = repr(given) if is_short else f"this {type(given).__name__}"
    return InputError(f"{name}: expected {expected}, not {found}")


def conditions(where: Where) -> list[tuple[str, str]]:
    if isinstance(where, Mapping):
        listed = {str(name): list(several(wanted)) for name, wanted in where.items()}
        if empty := [name for name, own in listed.items() if not own]:
            raise InputError(f"where: {empty[0]} has no value")
        return [(name, cell_text(value)) for name, own in listed.items() for value in own]
    found = []
    for condition in () if where is None else several(where):
        name, _, wanted = str(condition).partition("=")
        if not name.strip() or not wanted.strip():
            raise wrong("where", "FIELD=VALUE or FIELD=LOW..HIGH", condition)
        found.append((name, wanted))
    return found


def several(given: Any) -> Iterable:
    return given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
