"""A typed request's plan, the facts that its steps yield, and where it stands."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from mailagent.calendar.model import Occurrence, Slot
from mailagent.proposals.questions import Option
from mailagent.store.runs import Outcome

SELECTED = "selected"
"""The fact that stands for the mail or draft under the user's cursor."""


@dataclass(frozen=True)
class PlannedStep:
    """One step as a planner gives it. It yields the fact named `id`."""

    id: str
    tool: str
    args: dict[str, str]
    """A value like "$mail" is a handle: code puts in what that fact stands for."""
    why: str
    when: tuple[str, ...] = ()
    """Facts that must be true for it to run, or with a leading "!" false."""
    expect: bool = False
    """The plan assumes that it finds something, so finding nothing forces a replan."""


@dataclass(frozen=True)
class Outline:
    orders: tuple[PlannedStep, ...]
    done_when: tuple[str, ...]


@dataclass(frozen=True)
class Fact:
    """What a step found. Only `told` and `text` may hold a stranger's words, and no planner sees those."""

    kind: Literal[
        "mail", "events", "slots", "day", "verdict", "text", "tool", "proposal", "refused", "skipped"
    ]
    true: bool = True
    """It found something, the answer was yes, or the day is worked."""
    told: str = ""
    """The result in words, for the user."""
    text: str = ""
    """The text that a later step without tools may read."""
    messages: tuple[int, ...] = ()
    events: tuple[Occurrence, ...] = ()
    slots: tuple[Slot, ...] = ()
    proposal: int | None = None
    """The proposal that the step made or changed."""
    selected_draft: int | None = None
    outcome: Outcome | None = None
    cause: str = ""
    """For a refusal, why, in the code's own words."""
    id: str = ""
    tool: str = ""
    key: str = ""
    """Identifies the call, so that a step that proposes something never runs twice."""


@dataclass
class RequestProgress:
    request: str
    asked_at: datetime
    """The request's "tomorrow" counts from here, however much later the run goes on."""
    outline: Outline | None = None
    facts: tuple[Fact, ...] = ()
    planner: str = ""
    replans: int = 0
    idle: int = 0
    """Steps in a row that yielded no new fact."""
    waiting_for: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    """The user's answers, by what was asked."""

    def fact(self, name: str) -> Fact | None:
        return next((fact for fact in self.facts if fact.id == name), None)


class NeedsUser(Exception):
    """Pauses the run. The step is taken again once `RequestProgress.answers` has `key`."""

    def __init__(self, key: str, text: str, *options: Option) -> None:
        super().__init__(text)
        self.key = key
        self.options = options


class InvalidStep(Exception):
    """A step cannot be taken as it was planned. The text is the code's own, and goes back to the planner."""


class NotUnderstood(Exception):
    """The planner has no plan for the request, and says so."""
