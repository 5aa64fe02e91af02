"""Runs blocking work off the event loop. A failure becomes a message to the user, never a crash."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar

from textual.app import App
from textual.worker import Worker

from mailagent.errors import MailagentError

T = TypeVar("T")


class Jobs:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._next: dict[str, Callable[[], None] | None] = {}
        self._lanes: dict[str, Executor] = {}

    def run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] | None = None,
        always: Callable[[], object] | None = None,
        lane: Executor | None = None,
    ) -> None:
        """Calls `work` in a thread. Back on the loop `then` gets its result; `always` runs in any case."""

        async def job() -> None:
            await self._run(work, then, always, lane)

        _: Worker[None] = self._app.run_worker(job, name="job", description="job", exit_on_error=False)

    def latest(self, name: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Like `run`, but one job of this name at a time, and of those that wait only the newest.

        Each name keeps to one thread, as the memory that a large search frees stays with its thread.
        """
        if name not in self._lanes:
            self._lanes[name] = ThreadPoolExecutor(1, name)

        def start() -> None:
            self._next[name] = None
            self.run(work, then, start_next, self._lanes[name])

        def start_next() -> None:
            if waiting := self._next.pop(name):
                waiting()

        if name in self._next:
            self._next[name] = start
        else:
            start()

    def later(self, seconds: float, callback: Callable[[], object]) -> None:
        """Calls back after the queued keypresses. Textual's own timer may skip a tick that is late."""
        asyncio.get_running_loop().call_later(seconds, self._app.call_later, callback)

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.shutdown(wait=False)

    def report(self, error: Exception) -> None:
        if isinstance(error, MailagentError):
            words = str(error)
            self._app.notify(words[:1].upper() + words[1:], severity="error")
        else:
            self._app.notify(f"{type(error).__name__}: {error}", title="Unexpected error", severity="error")

    async def _run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] | None,
        always: Callable[[], object] | None,
        lane: Executor | None,
    ) -> None:
        try:
            result = await asyncio.get_running_loop().run_in_executor(lane, copy_context().run, work)
            if then and self._app.is_running:
                then(result)
        except Exception as error:
            self.report(error)
        if always and self._app.is_running:
            always()
