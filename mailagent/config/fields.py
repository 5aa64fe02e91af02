"""Builds a section's dataclass from TOML, checking each value against the field's type."""

import types
from dataclasses import MISSING, fields, is_dataclass
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
KeyPath = tuple[str | int, ...]

_NAMES = {str: "text in quotes", int: "a whole number", float: "a number", bool: "true or false"}


class BadValue(Exception):
    """A mistake in one setting. A section raises it from `__post_init__` with the setting's name."""

    def __init__(self, key: str | KeyPath, problem: str) -> None:
        super().__init__(problem)
        self.path: KeyPath = (key,) if isinstance(key, str) else key
        self.problem = problem

    def explain(self) -> str:
        return f"{'.'.join(part for part in self.path if isinstance(part, str))} {self.problem}"


def build(section: type[T], table: object, path: KeyPath = ()) -> T:
    if not isinstance(table, dict):
        raise BadValue(path, "must be a table, written [name]")
    hints = get_type_hints(section)
    known = {f.metadata.get("key", f.name): f for f in fields(section)}  # type: ignore[arg-type]
    values = {}
    for key, value in table.items():
        if key not in known:
            raise BadValue((*path, key), _unknown(key, list(known)))
        values[known[key].name] = _convert(hints[known[key].name], value, (*path, key))
    for key, field in known.items():
        if field.name not in values and field.default is MISSING and field.default_factory is MISSING:
            raise BadValue((*path, key), "is missing")
    try:
        return section(**values)
    except BadValue as error:
        raise BadValue(path + error.path, error.problem) from None


def _unknown(key: str, known: list[str]) -> str:
    if key in ("password", "api_key", "token"):
        return f"is not allowed, as secrets stay out of this file; use the keyring or {key}_command"
    import difflib

    close = difflib.get_close_matches(key, known, n=1)
    return "is not a setting; " + (f"did you mean {close[0]}?" if close else f"use one of {', '.join(known)}")


def _convert(kind: Any, value: object, path: KeyPath) -> object:
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, types.UnionType):
        return _convert(args[0], value, path)
    if origin is Literal:
        if value not in args:
            raise BadValue(path, f"is {value!r} but must be one of {', '.join(map(repr, args))}")
        return value
    if origin is tuple:
        if not isinstance(value, list):
            shape = f"written [[{path[-1]}]]" if is_dataclass(args[0]) else "a list in [brackets]"
            raise BadValue(path, f"must be {shape}")
        return tuple(_convert(args[0], item, (*path, index)) for index, item in enumerate(value))
    if origin is dict:
        if not isinstance(value, dict):
            raise BadValue(path, "must be a table")
        return {key: _convert(args[1], item, (*path, key)) for key, item in value.items()}
    if isinstance(kind, type) and is_dataclass(kind):
        return build(kind, value, path)
    if kind is str and hasattr(value, "isoformat"):
        return value.isoformat()  # TOML has bare dates and times
    if type(value) is not kind and not (kind is float and type(value) is int):
        raise BadValue(path, f"is {value!r} but must be {_NAMES[kind]}")
    if isinstance(value, int | float) and value < 0:
        raise BadValue(path, "cannot be negative")
    return value
