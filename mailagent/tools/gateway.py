"""The one way to call a tool: whitelist, then schema, then policy, and always into the trace."""

import threading
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from mailagent.calendar.model import BookingRefused
from mailagent.errors import MailagentError
from mailagent.store.codec import dumps
from mailagent.store.database import StoreError
from mailagent.store.runs import Event
from mailagent.text import one_line
from mailagent.tools.mcp.user_tools import UserTools
from mailagent.tools.switches import Switches, switched_off
from mailagent.tools.tool import Call, CallContext, Result, Tool, ToolDependencies, ToolRefused

MAX_ARGUMENT_CHARS = 40_000


@dataclass(frozen=True)
class ToolRequest:
    tool: str
    args: Mapping[str, Any]
    why: str
    step: str = ""
    call_context: CallContext = field(default_factory=CallContext)


class Gateway:
    def __init__(
        self, tools: Iterable[Tool], deps: ToolDependencies, switches: Switches, theirs: UserTools
    ) -> None:
        self.tools = {tool.name: tool for tool in tools}
        self.deps = deps
        self.switches = switches
        self.theirs = theirs

    def available(self) -> dict[str, Tool]:
        """The tools that may be called just now."""
        ours = {name: tool for name, tool in self.tools.items() if self.switches.is_on(name)}
        return {**ours, **self.theirs.available()}

    def call(self, run_id: str, allowed: Collection[str], request: ToolRequest) -> Result:
        """A refusal or a failure is a result that gives its reason, not an exception."""
        trace = self.deps.proposal_service.trace
        oversized = len(dumps(request.args)) > MAX_ARGUMENT_CHARS
        step = Event(
            "step",
            one_line(request.tool, 80),
            why=request.why,
            status="running",
            step=request.step,
            input={} if oversized else request.args,
        )
        event_id = trace.add(run_id, step)
        began = time.perf_counter()
        if oversized:
            result = _refusal(f"the arguments are longer than {MAX_ARGUMENT_CHARS} characters")
        else:
            result = self._run(run_id, allowed, request)
        elapsed = (time.perf_counter() - began) * 1000
        trace.complete(run_id, event_id, result.status, result.summary, result.data, elapsed)
        return result

    def _run(self, run_id: str, allowed: Collection[str], request: ToolRequest) -> Result:
        try:
            tool = self._permitted(request.tool, allowed)
            work = partial(tool.run, Call(self.deps, run_id, request.call_context), request.args)
            return self._in_time(tool, work) if tool.remote else work()
        except BookingRefused as refusal:
            reason = str(refusal)
            return Result(reason, {"refused": reason, "cause": refusal.check.cause}, refusal.check, "refused")
        except ToolRefused as refusal:
            return _refusal(str(refusal))
        except StoreError:
            raise
        except MailagentError as error:
            return Result(str(error), {"error": str(error)}, status="failed")

    def _permitted(self, name: str, allowed: Collection[str]) -> Tool:
        # Looking for one of the user's tools can start its server, so only a run that may use it does.
        tool = self.tools.get(name) or (self.theirs.find(name) if name in allowed else None)
        if tool is None:
            raise ToolRefused(f"there is no tool called {one_line(name, 80)!r}")
        if name not in allowed:
            raise ToolRefused(f"{name} is not allowed in this run")
        if not self.switches.is_on(name):
            raise ToolRefused(switched_off(name))
        return tool

    def _in_time(self, tool: Tool, work: Callable[[], Result]) -> Result:
        """Runs a tool with a deadline.

        A socket's time-out would not stop a server that answers byte by byte.
        """
        seconds = self.deps.proposal_service.config.agent.tool_seconds
        future: Future[Result] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)
            finally:
                self.deps.proposal_service.store.close()

        threading.Thread(target=run, name=tool.name, daemon=True).start()
        try:
            return future.result(seconds)
        except TimeoutError:
            raise MailagentError(f"{tool.name} gave no answer in {seconds:g} seconds") from None


def _refusal(reason: str) -> Result:
    return Result(reason, {"refused": reason}, status="refused")
