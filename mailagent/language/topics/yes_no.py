"""The yes-or-no questions about a text that the local engine can answer, and the words that settle them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class YesNoWords:
    """Patterns in lower case. Those for a question must match all of it."""

    asks_if_mentioned: str
    """"Does it mention X?", with a group around X."""
    asks_if_positive: str
    asks_if_negative: str
    accepts: str
    """Words that settle a matter with a yes. "Glad" and "happy" do not: they are in every other greeting."""
    hedges: str
    """Words such as "but" and "maybe", which leave an answer open."""
