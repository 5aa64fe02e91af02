"""The words that show what a mail about a meeting asks besides.

Each field is a regular expression that ignores case, and is tried on text as the time grammar folds it. Those
of all languages are tried on every mail, so none may match a common word of another language.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class RequestCues:
    next_request: str
    """Opens a second request within a sentence, after a space or a comma: "and could you"."""
    asks: str
    """Makes a request with no question mark."""
    another_matter: str
    """Asks for something that is not a time: "send", "how much"."""
    to_meet: str
    """Before such words, shows that they only name the meeting's subject."""
    of_the_time: str
    """Shows that a question is about the time: "suit", "available"."""
    courtesy: str
    """Looks like a request and needs no answer: "how are you"."""
