"""What an engine makes of one mail."""

from dataclasses import dataclass, field

from mailagent.drafting.brief import Tone
from mailagent.kinds import Category
from mailagent.times.model import Intent, Times

SURE_ENOUGH = 0.7
"""Below this confidence the user is asked."""


@dataclass(frozen=True)
class Meeting:
    intent: Intent
    times: Times = field(default_factory=Times)
    uid: str | None = None
    """An invitation's UID."""


@dataclass(frozen=True)
class Reading:
    category: Category
    priority: int
    confidence: float
    reason: str
    needs_reply: bool
    engine: str
    """The engine that decided, which is not the configured one after a fallback."""
    language: str = "en"
    tone: Tone = "neutral"
    asks: str = ""
    """What is asked of the user, in a line. A stranger's text."""
    meeting: Meeting | None = None
    deadline: str = ""
    """The ISO date by which something is due, if the mail names one."""
