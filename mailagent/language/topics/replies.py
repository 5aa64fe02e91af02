"""The sentences that template drafts are made of. None holds a figure, a date or a promise of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Phrase(NamedTuple):
    """One sentence in each tone. Where a tone has no wording of its own, the neutral one serves."""

    neutral: str
    formal: str = ""
    casual: str = ""


@dataclass(frozen=True)
class Replies:
    name: str
    """The language's name in English, as a model is told it."""
    phrases: Mapping[str, Phrase]
    """Every key that English has. No phrase may show the gender of the writer or of the reader.

    `{when}` is a time as `DateStyle` writes it, or the phrase "then". `{old}` is the phrase "from" or "on",
    or nothing. `{because}` is "holiday", "day_off", "weekend", "conflict" or "hours", or nothing.
    """
    sentence_gap: str = " "
    full_stop: str = "."
    han_script: bool = False
    """It is written in Han characters, so a name in them is preferred, and no space stands between two."""
    variants: Mapping[str, "Replies"] = field(default_factory=dict)
    """By full code, such as `zh_CN`, where a variant of the language is written differently."""
