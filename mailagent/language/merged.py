"""Joins the words of all languages on a topic, for text whose language is not known or is mixed."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from mailagent.language import registry
from mailagent.language.registry import Topic

_NOTHING = "(?!)"
_merged: dict[type, Any] = {}


def merged(topic: type[Topic]) -> Topic:
    """The topic with every language's words in each field.

    Tuples are chained. A string is a regular expression, and becomes one group that matches what any
    language's does. A field that all languages leave empty matches nothing.
    """
    if topic not in _merged:
        languages = [vars(words) for words in registry.all_words(topic).values()]
        _merged[topic] = topic(**{name: _join([each[name] for each in languages]) for name in languages[0]})
    found: Topic = _merged[topic]
    return found


def lazy_pattern(
    topic: type[Topic], build: Callable[[Topic], str], flags: int = 0
) -> Callable[[], re.Pattern[str]]:
    """A function that gives the pattern built from the merged words. Its first call loads and compiles."""
    return cache(lambda: re.compile(build(merged(topic)), flags))


def _join(values: list[Any]) -> Any:
    if isinstance(values[0], str):
        return f"(?:{'|'.join(filter(None, values)) or _NOTHING})"
    return tuple(item for value in values for item in value)
