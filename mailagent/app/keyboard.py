"""Turns a keypress into an action. One that decides must be deliberate, and made after the item was shown."""

from __future__ import annotations

from time import monotonic
from typing import TYPE_CHECKING

from textual import events

from mailagent import input_priority
from mailagent.app.registry import AppAction

if TYPE_CHECKING:
    from mailagent.app.main import MailApp

REPEAT_GAP = 0.13
"""Seconds. A held key repeats faster than this, and a person who reads does not."""
REPEAT_DELAY = 1.1
"""Seconds. A held key starts to repeat sooner than this."""


class Keyboard:
    def __init__(self, app: MailApp) -> None:
        self._app = app
        self._last = ("", 0.0)
        self._before_last = ("", 0.0)
        self._deaf_until = 0.0
        self.pressed_at = 0.0
        """When the key of the action that runs now went down."""
        self.waiting = False
        """A press is held back until it is clear that no repeat follows."""

    def note(self, event: events.Key) -> None:
        """Records every keypress, also in a dialog, since a key may still be held when the dialog closes."""
        input_priority.keypresses.record()
        key = event.character if event.is_printable and event.key != "space" else event.key
        self._before_last, self._last = self._last, (key or "", event.time)

    def drop_typed(self) -> None:
        """Drops the queued keypresses, as they were meant for another program."""
        self._deaf_until = monotonic()

    def dispatch(self) -> None:
        """Runs the action for the last keypress that was recorded."""
        key, at = press = self._last
        action = self._app.registry.for_key(self._app, key)
        if action is None or at < self._deaf_until:
            return
        gap = at - self._before_last[1] if self._before_last[0] == key else REPEAT_DELAY
        if not action.decides or gap >= REPEAT_DELAY:
            self.perform(action, at)
        elif gap >= REPEAT_GAP:
            # The first repeat of a held key looks like a second press. Only what follows tells them apart.
            self.waiting = True
            item = self._app.item.key if self._app.item else None
            self._app.jobs.later(REPEAT_GAP, lambda: self._unless_repeated(action, press, item))

    def perform(self, action: AppAction, at: float | None = None) -> None:
        app, self.pressed_at = self._app, monotonic() if at is None else at
        try:
            if action.decides and not app.home.ready_to_decide(self.pressed_at):
                return
            if action.applies(app):
                app.home.expect_change()
                action.run(app)
        except Exception as error:
            app.jobs.report(error)
        app.refresh_bars()

    def _unless_repeated(self, action: AppAction, press: tuple[str, float], item: str | None) -> None:
        self.waiting = False
        app = self._app
        if self._last == press and action.where in app.scopes and app.item and app.item.key == item:
            self.perform(action, press[1])
