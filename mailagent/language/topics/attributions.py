"""The words of the line that introduces a quote: "On Monday, Ann wrote:"."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Attributions:
    """A string is a regular expression without capturing groups. A tuple holds plain words."""

    verb: str = ""
    """Searched for in any case, so it needs its own word boundaries: "wrote"."""
    opener: str = ""
    """What the line starts with, before the date, in any case: "On"."""
    inline_opener: str = ""
    """The opener as written, where a phone runs the line on after the sender's last word."""
    endings: tuple[str, ...] = ()
    """What the line may end with in place of a colon, if it has a time of day."""
    bare_endings: tuple[str, ...] = ()
    """Those of `endings` that need no time of day. A sentence seldom ends so."""
    date: str = ""
    """Part of a date that has neither a four-digit year nor the form 1.2.26."""
    before_dotted_clock: str = ""
    """What makes the "14.30" after it a time of day."""
    filler: tuple[str, ...] = ()
    """The lower-case words that programs put between the date, the name and the verb."""
    sentence_word: str = ""
    """Shows that the line is a sentence of the sender's: "we", "please". Case counts."""
    before_clock: tuple[str, ...] = ()
    """Words that `sentence_word` has in some language, but that introduce a time of day in this one."""
