"""Lets a key go first. Screen and background threads share one interpreter, which knows no priorities."""

import threading
import time

KEY_SECONDS = 0.04
"""About what it takes to act on a key and paint the result."""


class InputPriority:
    def __init__(self) -> None:
        self._until = 0.0
        self._thread = threading.local()

    def record(self) -> None:
        """A key has come."""
        self._until = time.monotonic() + KEY_SECONDS

    def pause_if_recent(self) -> None:
        """For each turn of a long loop. A thread runs as long as it waited, so a held key only slows it."""
        now = time.monotonic()
        if (wait := self._until - now) > 0 and now >= getattr(self._thread, "runs_until", 0):
            time.sleep(wait)
            self._thread.runs_until = time.monotonic() + wait


keypresses = InputPriority()
