"""The line that a reply puts above the mail that it quotes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReplyHeading:
    """A language that has none gets the English one."""

    template: str
    """A format string with `date`, a datetime, and `sender`. It starts with a word and ends with a colon.

    `%a` and `%b` give English names, so other languages write the date in figures.
    """
