"""What is wrong with the calendars: those that cannot be read or came back empty, and broken events."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.content import Content

from mailagent.app.dialogs.choice import Choice, Choices
from mailagent.app.dialogs.menu import Menu, Picked
from mailagent.app.styled_text import line, text
from mailagent.calendar.model import SourceStatus

if TYPE_CHECKING:
    from mailagent.app.main import MailApp

Trouble = tuple[Content, SourceStatus | None]


def show_problems(app: MailApp, *, remote: bool = False) -> None:
    calendars = app.service.calendars

    def load() -> list[Trouble]:
        found: list[Trouble] = [
            (text(("⚠ ", "$warning"), line(calendars.explain(status))), status)
            for status in calendars.refresh(remote)
            if not status.ok
        ]
        return found + [(text(("✗ ", "$error"), line(problem)), None) for problem in calendars.problems()]

    def chosen(picked: Picked[SourceStatus | None]) -> None:
        if picked.verb == "read again":
            app.say("Reading the calendars…")
            show_problems(app, remote=True)
        elif picked.value and picked.value.emptied:
            _confirm_empty(app, picked.value.name)

    def show(found: list[Trouble]) -> None:
        app.home.calendar.reload()
        app.say("" if found else "Every calendar was read, and no event is broken.")
        emptied = [status for _, status in found if status and status.emptied]
        if len(found) == len(emptied) == 1:
            _confirm_empty(app, emptied[0].name)
        elif found:
            verbs = {"enter": "confirm empty"} if emptied else {}
            app.show(Menu("Calendar problems", found, {**verbs, "r": "read again"}), chosen)

    app.jobs.run(load, show)


def _confirm_empty(app: MailApp, name: str) -> None:
    def answered(empty: bool) -> None:
        if empty:
            app.change(
                lambda: app.service.calendars.confirm_empty(name), lambda _: app.say(f"{name} is empty now.")
            )

    question = (
        "It had events before. That may be a fault on its side, so they are kept here, and its time counts "
        "as unknown until you decide."
    )
    choices = [
        Choice("k", "Keep its events for now", False),
        Choice("e", "It is really empty: drop them here", True),
    ]
    app.show(Choices(f"The calendar {name} came back empty", question, choices), answered)
