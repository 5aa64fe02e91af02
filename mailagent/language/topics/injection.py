"""The phrases by which mail addresses an assistant."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class KeywordPattern:
    """A phrase, matched in lower-case text whose letters have lost their accents, as in "uber"."""

    kind: Literal["sure", "address", "order"]
    """`sure` is enough alone. Otherwise it takes an `address` to a machine together with an `order`."""
    keywords: str
    """Separated by spaces, with "+" for a space inside one. The pattern is tried only near them."""
    pattern: str
    """A regular expression in ASCII mode. A space matches a line break too."""


@dataclass(frozen=True)
class Injection:
    """A false alarm costs the user a keypress, so what people also say to each other is never `sure`."""

    addresses: tuple[KeywordPattern, ...] = ()
    """The rules of the kinds `sure` and `address`."""
    orders: tuple[KeywordPattern, ...] = ()
    """The rules of the kind `order`: what an attacker wants done."""
