"""Greetings, closings and titles."""

import re
from dataclasses import dataclass

from mailagent.language.merged import lazy_pattern


@dataclass(frozen=True)
class Courtesies:
    """Each field is a regular expression without capturing groups, and is matched in any case.

    None includes the name, or the punctuation after it.
    """

    greeting: str = ""
    """Opens a mail, before the name if there is one: "Dear". It ends at a word's end."""
    weak_greeting: str = ""
    """The same, but it also opens sentences, so it counts only on a line with no more than a name."""
    greeting_after_name: str = ""
    """A greeting that follows the name, or stands alone."""
    weak_greeting_after_name: str = ""
    """The same, but it also ends sentences."""
    group: str = ""
    """A word that greets several people in place of a name: "all"."""
    not_a_name: str = ""
    """Any other single word of a greeting that is nobody's name: "there", "Sir", "or"."""
    closing: str = ""
    """A whole closing line: "Best regards". Only fixed words, since it may be reused for another recipient.
    """
    free_closing: str = ""
    """A whole closing line that has room for words of the writer's own: "Yours ..."."""
    after_signer: str = ""
    """A polite word that follows the writer's name at the end of a mail."""
    title: str = ""
    """Stands before a name, without its full stop: "Dr"."""
    title_after_name: str = ""
    """Stands after a name."""


_STOCK_CLOSING = lazy_pattern(Courtesies, lambda words: words.closing, re.IGNORECASE)
_FREE_CLOSING = lazy_pattern(Courtesies, lambda words: words.free_closing, re.IGNORECASE)
_OUTER_PUNCTUATION = re.compile(r"^\W++|\W++$")
_LONGEST_CLOSING = 60
_GAP = re.compile(r"[\s,，!！.–—-]+")
_LONGEST_NAME = 3
"""In words."""


def is_closing(line: str) -> bool:
    """Whether the whole line is a closing, in any language."""
    return is_stock_closing(line) or _is_all(_FREE_CLOSING(), line)


def is_stock_closing(line: str) -> bool:
    """Whether the whole line is a closing that has no word of the writer's own."""
    return _is_all(_STOCK_CLOSING(), line)


def name_after_closing(line: str) -> str:
    """The name in a line such as "Best, Ann", or "". It may be the reader's, as in "Thanks, Bob"."""
    line = line.strip()
    if len(line) >= _LONGEST_CLOSING or is_closing(line):
        return ""
    for gap in reversed(list(_GAP.finditer(line))):
        name = line[gap.end() :]
        words = [word.rstrip(".").replace("-", "").replace("'", "") for word in name.split()]
        named = all(word.isalpha() and not word[0].islower() for word in words)
        if named and 0 < len(words) <= _LONGEST_NAME and is_closing(line[: gap.start()]):
            return name
    return ""


def _is_all(pattern: re.Pattern[str], line: str) -> bool:
    return len(line) < _LONGEST_CLOSING and pattern.fullmatch(_OUTER_PUNCTUATION.sub("", line)) is not None
