"""Reads a model's JSON. It forgives wrapping and spelling, but never makes up a value."""

import json
import math
import re
from collections.abc import Mapping
from typing import TypeVar

from mailagent.engines.claude.model import InvalidOutput

T = TypeVar("T")

_THINKING = re.compile(r"\A\s*<think(?:ing)?>.*?</think(?:ing)?>", re.DOTALL)
_OPENING = re.compile(r'\{\s*["}]')
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*")|,(?=\s*[}\]])')
_MAX_CHARS = 200_000


def find_object(text: str) -> dict[str, object]:
    """The first JSON object in `text`, which may stand in a fence, in a list or among prose."""
    text = _THINKING.sub("", text[:_MAX_CHARS])
    opening = _OPENING.search(text)
    if opening is None:
        raise InvalidOutput("it holds no JSON object")
    source = _TRAILING_COMMA.sub(lambda match: match[1] or "", text[opening.start() :])
    try:
        # Not strict, so that a line break inside a string passes.
        found: dict[str, object] = json.JSONDecoder(strict=False).raw_decode(source)[0]
    except (ValueError, RecursionError):
        raise InvalidOutput("its JSON is broken") from None
    return found


def plain(word: object) -> str:
    """Normalises a name, so that "Needs reply", "needsReply" and "needs_reply" are equal."""
    return re.sub(r"[\W_]+", "", str(word)).lower()


class Fields:
    """An object's values by name. Those of an object inside it count too, after its own."""

    def __init__(self, data: Mapping[str, object]) -> None:
        self._values: dict[str, object] = {}
        self._objects: dict[str, object] = {}
        level = [data]
        for _ in range(3):
            pairs = [pair for table in level for pair in table.items()]
            level = [value for _, value in pairs if isinstance(value, dict)]
            for name, value in pairs:
                if value is not None:
                    (self._objects if isinstance(value, dict) else self._values).setdefault(
                        plain(name), value
                    )

    def get(self, *names: str) -> object:
        return next((self._values[plain(name)] for name in names if plain(name) in self._values), None)

    def text(self, *names: str) -> str:
        value = self.get(*names)
        return value.strip() if isinstance(value, str) else ""

    def items(self, *names: str) -> list[object] | None:
        """The field as a list. A single value counts as a list of one."""
        value = self.get(*names)
        if value is None:
            value = next((self._objects[plain(name)] for name in names if plain(name) in self._objects), None)
        return value if value is None or isinstance(value, list) else [value]

    def choice(self, meanings: Mapping[str, T], *names: str) -> T | None:
        return meanings.get(plain(self.get(*names))) if self.get(*names) is not None else None

    def number(self, *names: str) -> float | None:
        value = self.get(*names)
        if isinstance(value, bool) or not isinstance(value, int | float | str):
            return None
        text = str(value).strip()
        try:
            number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        except ValueError:
            return None
        return number if math.isfinite(number) else None


def meanings(words: Mapping[T, str]) -> dict[str, T]:
    """Maps each value, and each of the other words for it, to the value."""
    return {plain(word): value for value, others in words.items() for word in (value, *others.split())}
