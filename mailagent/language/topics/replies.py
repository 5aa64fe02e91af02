"""The sentences that template drafts are made of. None holds a figure, a date or a promise of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Phrasing(NamedTuple):
    """One sentence in each tone. Where a tone has no wording of its own, the neutral one serves."""

    neutral: str
    formal: str = ""
    casual: str = ""
    familiar: str = ""
    """In any tone, to someone who is addressed in the familiar form. The others then use the polite form."""


@dataclass(frozen=True)
class FormsOfAddress:
    """For a language with a polite and a familiar word for "you"."""

    polite: str
    familiar: str
    polite_signs: str
    """A case-sensitive regular expression for the words that show a text to use the polite form."""
    familiar_signs: str
    """The same for the familiar form. The guard refuses these in a draft that should be polite."""
    familiar_greeting: str
    """A regular expression for the greetings that imply the familiar form before a given name alone."""


@dataclass(frozen=True)
class Replies:
    name: str
    """The language's name in English, as a model is told it."""
    phrases: Mapping[str, Phrasing]
    """Every key that English has. No phrase may show the gender of the writer or of the reader.

    `{when}` is a time as `DateStyle` writes it, or the phrase "then". `{old}` is the phrase "from" or "on",
    or nothing. `{because}` is "holiday", "day_off", "weekend", "conflict" or "hours", or nothing.
    """
    address: FormsOfAddress | None = None
    sentence_gap: str = " "
    full_stop: str = "."
    lower_case_after_greeting: bool = False
    """The text goes on in lower case after the greeting's comma. No phrase may then open with a noun."""
    capitalises_nouns: bool = False
    """A capital letter shows no name, so the guard checks only the names that follow a title."""
    dots_group_thousands: bool = False
    """1.200 may be twelve hundred, and 1,5 one and a half."""
    han_script: bool = False
    """It is written in Han characters, so a name in them is preferred, and no space stands between two."""
    variants: Mapping[str, "Replies"] = field(default_factory=dict)
    """By full code, such as `zh_CN`, where a variant of the language is written differently."""
