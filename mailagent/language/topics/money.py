"""How amounts of money are written. Texts are regular expressions that ignore case, tried in every draft."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class MoneyWords:
    scales: Mapping[str, float]
    """Words in lower case that multiply the figure before them: "million"."""
    unit_after: str
    """What makes the figure before it an amount or a percentage: "dollars", "per seat"."""
    spelled_amount: str
    """A whole amount with no digits: "five hundred dollars", "half price"."""
    price_is: str
    """What makes the figure after it an amount: "the price is about"."""
    count_label: str = ""
    """What shows that the figure after it is no money: "quantity"."""
    count_unit: str = ""
    """What shows that the figure before it is no money: "pieces"."""
    numerals: Mapping[str, int] = field(default_factory=dict)
    """Characters that serve as digits. With the one-character `scales` they make up a figure."""
    numeral_unit: str = ""
    """What makes a figure in `numerals` an amount."""
