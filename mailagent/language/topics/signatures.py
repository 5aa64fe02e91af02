"""The words that tell a signature from the sender's message."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Signatures:
    """Each field is a regular expression without capturing groups, and is matched in any case.

    One that is searched for needs its own word boundaries.
    """

    postscript: str = ""
    """Starts a line that is the sender's even under the signature: "PS"."""
    extension: str = ""
    """Stands before the number of a telephone extension."""
    message_word: str = ""
    """Searched for. A line with it is part of the message: a day, a request, a meeting, "I"."""
    please: str = ""
    """Searched for. It marks the message too, but legal footers also use it."""
    opening_hours: str = ""
    """Searched for. A line with it may be in a signature although it names days and times."""
    stock_line: str = ""
    """Searched for. A line with it may be in a signature although it reads like a sentence."""
