"""A rule: the tokens that it can start at, its pattern, and the values that a match stands for."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from mailagent.language.topics.times.values import Value

Match = re.Match[str]
Build = Callable[[Match], list[Value] | None]
"""Gives None where the match is nothing after all, and no values where it is to be skipped as noise."""

DIGITS = "0"
"""Stands for any run of digits among a rule's first tokens."""


class TokenRule(NamedTuple):
    firsts: tuple[str, ...]
    """Each a whole word in Latin letters, or one other character."""
    source: str
    build: Build


class TokenRules(list[TokenRule]):
    def on(self, firsts: Iterable[str], source: str) -> Callable[[Build], Build]:
        def register(build: Build) -> Build:
            self.append(TokenRule(tuple(firsts), source, build))
            return build

        return register

    def fixed(self, firsts: Iterable[str], source: str, *values: Value) -> None:
        self.on(firsts, source)(lambda _: list(values))


def one(value: Value | None) -> list[Value] | None:
    return None if value is None else [value]
