"""The words of a mail that the agent's flows look for.

Each field is a regular expression that ignores case. Those of all languages are tried on every mail, so each
must set its own word boundaries and must not match a common word of another language.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class FlowCues:
    still_on: str
    """Asks whether a meeting stands."""
    please: str
    had_a_time: str
    """Shows that a time was agreed before: "instead". Tried on text as the time grammar folds it."""
    repeats: str
    """Speaks of a whole series: "every week", "from now on"."""
    another_meeting: str
    """Asks for a meeting besides the one under discussion."""
    before_called_name: str
    """Before the user's name, and with `after_called_name`, shows that they are spoken to: "hi", "and"."""
    after_called_name: str
    with_person: str
    """Stands before a person in the title of an event, including any space."""
    small_word: str = ""
    """A whole word that says nothing about which event is meant: "the", "of"."""
