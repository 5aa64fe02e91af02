"""Regular expressions that are compiled on first use, so that importing the grammar costs little.

Every pattern of the grammar is bounded or is run on a bounded stretch, so reading stays linear in the text.
"""

import re
from functools import cached_property


class Pattern:
    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def regex(self) -> re.Pattern[str]:
        # ASCII, so that a word boundary lies between a Chinese character and a digit or letter.
        return re.compile(self.source, re.ASCII)

    def search(self, text: str) -> re.Match[str] | None:
        return self.regex.search(text)

    def match(self, text: str, at: int = 0) -> re.Match[str] | None:
        return self.regex.match(text, at)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self.regex.fullmatch(text)


def either(english: str, chinese: str = "") -> Pattern:
    """Whole English words, or Chinese ones anywhere."""
    return Pattern(rf"\b(?:{english})(?![a-z])" + (f"|{chinese}" if chinese else ""))
