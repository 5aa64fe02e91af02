"""Numbers in words."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Numerals:
    """All in the folded spelling that `topics.times` describes."""

    cardinal: str
    """A regular expression, with no capturing group, for a number up to 99."""
    value: Callable[[str], int | None]
    """The value of a cardinal or an ordinal. None for a word that is no number of this language."""
