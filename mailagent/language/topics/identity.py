"""How a language is recognised, and how its spellings are folded into one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from mailagent.language.pattern import NEVER, Pattern


@dataclass(frozen=True)
class Identity:
    """Words are in lower case with spaces between them. The names of weekdays count without being listed."""

    common: str = ""
    """The commonest words of mail, less those that English mail uses too. Two of them show the language."""
    telling: str = ""
    """Words that no other language has. One shows the language, in a text with no English word."""
    marks: Pattern = NEVER
    """In lower-case text, a spelling or a turn of phrase that counts as one of the `telling` words."""
    borrowed: str = ""
    """The common English words that this language has too, and that so do not count against it."""
    script: Pattern = NEVER
    """One character of a script that has no spaces between words, and that shows the language."""
    variant: Callable[[str], str] | None = None
    """Gives the code, such as `zh_TW`, for the characters of `script` that a text holds."""
    legal_notice: Pattern = NEVER
    """In a lower-case line, opens a disclaimer, whose language says nothing about the mail's."""
    mixes_with: tuple[str, ...] = ()
    """The languages whose words for times are read in the same text. Only where no word means two things."""
    folding: Mapping[int, int] = field(default_factory=dict)
    """For `str.translate`: turns characters into those that the language's patterns are written with."""
