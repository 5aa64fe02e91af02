"""A plan, and the decision that every run ends in."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mailagent.proposals.questions import DISMISS, Option
from mailagent.store.runs import Outcome

TOOL_GRAPH = {
    "add_calendar_event": ("check_workday_status", "get_calendar_events"),
    "move_calendar_event": ("check_workday_status", "get_calendar_events"),
}
"""For each tool, the tools that a run must have used before it. The booking checks again anyway."""


@dataclass(frozen=True)
class Step:
    key: str
    tool: str
    why: str
    args: Mapping[str, str] = field(default_factory=dict)
    """The arguments that are known when the step is planned."""


@dataclass(frozen=True)
class Plan:
    name: str
    steps: tuple[Step, ...]
    done_when: str


@dataclass(frozen=True)
class Decision:
    outcome: Outcome
    text: str
    """For the user, so it may name other events."""
    cause: str = ""
    options: tuple[Option, ...] = ()
    """The answers to offer. With any, the decision waits in the inbox as a question."""
    flagged: bool = False


def ask_user(text: str, *options: Option, flagged: bool = False) -> Decision:
    return Decision("escalate", text, options=(*options, DISMISS), flagged=flagged)
