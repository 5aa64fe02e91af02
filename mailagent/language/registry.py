"""Finds the languages, and their words on a topic.

A topic is a dataclass in `topics/NAME.py`. A language is a folder named by its code, and gives its words on
that topic as `WORDS` in `CODE/NAME.py`. Nothing is imported until it is asked for.
"""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TypeVar

Topic = TypeVar("Topic")


@cache
def codes() -> tuple[str, ...]:
    """English first, and the others by their codes."""
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    found = (module.name for module in modules if module.ispkg and module.name != "topics")
    return tuple(sorted(found, key=lambda code: (code != "en", code)))


def words(topic: type[Topic], code: str) -> Topic | None:
    """None where the language has no words on the topic. A variant such as `zh_TW` gets its language's."""
    folder, name = code.partition("_")[0], topic.__module__.rpartition(".")[2]
    if folder not in codes() or name not in _topics(folder):
        return None
    found: Topic = import_module(f"mailagent.language.{folder}.{name}").WORDS
    return found


def all_words(topic: type[Topic]) -> dict[str, Topic]:
    """By language code, for each language that has words on the topic."""
    return {code: found for code in codes() if (found := words(topic, code)) is not None}


@cache
def _topics(folder: str) -> frozenset[str]:
    return frozenset(module.name for module in pkgutil.iter_modules([str(Path(__file__).parent / folder)]))
