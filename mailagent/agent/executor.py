"""Runs the steps of a plan, for a fixed flow and for a typed request alike.

It runs only what is in the plan, in an order that the tool graph allows, within the run's budgets. Whatever
goes wrong, `decide` returns a decision.
"""

import threading
import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from mailagent.agent.context import AgentContext
from mailagent.agent.plan import TOOL_GRAPH, Decision, Plan, Step, ask_user
from mailagent.engines.base import Meter, ModelCall
from mailagent.errors import MailagentError
from mailagent.proposals.questions import Option, Question
from mailagent.store.codec import dumps
from mailagent.store.database import StoreError
from mailagent.store.runs import Event, EventKind, RunStatus, StepStatus
from mailagent.text import one_line
from mailagent.tools.gateway import ToolRequest
from mailagent.tools.tool import CallContext, Result

T = TypeVar("T")

RETRY = Option("retry", "Try again")


class OverBudget(MailagentError):
    pass


@dataclass
class Executor:
    context: AgentContext
    run_id: str
    cancel: threading.Event = field(default_factory=threading.Event)
    plan: Plan = field(default_factory=lambda: Plan("", (), ""))
    used: list[str] = field(default_factory=list)
    """The tool of each step so far."""
    checked: set[str] = field(default_factory=set)
    """The tools that have given a result, for checking `TOOL_GRAPH`."""
    vouched: str | None = None
    """The user's request as typed. The draft guard checks against it, not against a planner's paraphrase."""
    _nested: bool = False
    tokens: int = 0
    cost: float = 0.0
    began: float = field(default_factory=time.monotonic)

    def follow(self, plan: Plan, *, continues: bool = False) -> None:
        """Makes `plan` the run's plan. Within a `nested` step, its steps are added to the outer plan."""
        if self._nested:
            self.plan = replace(self.plan, steps=self.plan.steps + plan.steps)
            return
        self.plan = plan
        shown = {"steps": plan.steps, "done_when": plan.done_when, "continues": continues}
        self.note("plan", plan.name, plan.done_when, input=shown)

    @contextmanager
    def nested(self) -> Iterator[None]:
        outer, self._nested = self.plan, True
        try:
            yield
        finally:
            self.plan, self._nested = outer, False

    def take(self, step: Step, args: Mapping[str, Any], call_context: CallContext) -> Result:
        """Calls a step's tool through the gateway."""
        self._count(step)
        in_order = set(TOOL_GRAPH.get(step.tool, ())) <= self.checked
        allowed = {step.tool} if step in self.plan.steps and in_order else set()
        result = self.context.gateway.call(
            self.run_id, allowed, ToolRequest(step.tool, args, step.why, step.key, call_context)
        )
        if len(dumps(result.data)) > (most := self.context.config.agent.max_result_chars):
            raise OverBudget(f"the result of {step.tool} is over the budget of {most} characters")
        if result.ok:
            self.checked.add(step.tool)
        return result

    def think(self, step: Step, work: Callable[[], T], describe: Callable[[T], str]) -> T:
        """Takes a step that calls no tool itself."""
        self._count(step)
        trace, began = self.context.trace, time.perf_counter()
        event_id = trace.add(
            self.run_id, Event("step", step.tool, "", step.why, "running", step.key, step.args)
        )
        status: StepStatus = "refused"
        summary = ""
        try:
            result = work()
            status, summary = "done", describe(result)
            return result
        except Exception as error:
            summary = str(error)
            raise
        finally:
            elapsed = (time.perf_counter() - began) * 1000
            trace.complete(self.run_id, event_id, status, one_line(summary, 300), {"text": summary}, elapsed)

    def pass_over(self, step: Step, status: StepStatus, reason: str) -> None:
        """Records a step that is skipped, or refused before it reaches a tool."""
        self.note("step", step.tool, reason, why=step.why, status=status, step=step.key, input=step.args)

    def _count(self, step: Step) -> None:
        self.check_budgets()
        if len(self.used) >= self.context.config.agent.max_steps:
            raise OverBudget(f"the budget of {len(self.used)} steps is spent")
        self.used.append(step.tool)

    def decide(self, work: Callable[[], Decision]) -> Decision:
        """The decision that `work` comes to, or a question that says why it came to none."""
        try:
            decision = work()
            # Here a fault can still become a question. In `finish` it would keep the run from ending.
            self.context.proposal_service.complete(self.run_id)
            return decision
        except StoreError:
            raise
        except MailagentError as error:
            flagged = isinstance(error, OverBudget)
            decision = ask_user(f"Stopped: {error}.{self._learned()}", RETRY, flagged=flagged)
        except Exception as error:  # One mail's bug must neither stop the others nor hide that mail.
            self.note("notice", "fault", repr(error), output=traceback.format_exc())
            decision = ask_user(
                f"Stopped by a fault in mailagent: {one_line(repr(error), 200)}", RETRY, flagged=True
            )
        self.context.proposal_service.abandon(self.run_id)
        return Decision("file", "Cancelled. Nothing was sent.") if self.cancel.is_set() else decision

    def finish(self, decision: Decision, message: int | None = None, priority: int = 3) -> None:
        """Ends the run and shows its proposals, in one transaction."""
        proposal_service = self.context.proposal_service
        status: RunStatus = "paused" if decision.outcome == "escalate" and decision.options else "done"
        with proposal_service.store.transaction():
            proposal_service.present(self.run_id)
            if decision.options:
                proposal_service.questions.ask(
                    Question(self.run_id, decision.text, decision.options, message, priority)
                )
            proposal_service.trace.finish(
                self.run_id,
                "cancelled" if self.cancel.is_set() else status,
                decision.outcome,
                decision.text,
                cause=decision.cause,
                flagged=decision.flagged,
            )

    def note(self, kind: EventKind, name: str, summary: str, **details: Any) -> None:
        self.context.trace.add(self.run_id, Event(kind, name, summary, **details))

    @property
    def meter(self) -> Meter:
        return Meter(self._record_call, self._seconds_left, lambda text: self.note("notice", "engine", text))

    def check_budgets(self) -> None:
        limits = self.context.config.agent
        if self.cancel.is_set():
            raise MailagentError("cancelled")
        if self._seconds_left() <= 0:
            raise OverBudget(f"the budget of {limits.max_seconds:g} seconds is spent")
        if self.tokens > limits.max_tokens:
            raise OverBudget(f"the budget of {limits.max_tokens} tokens is spent")
        if self.cost > limits.max_cost:
            raise OverBudget(f"the budget of ${limits.max_cost:g} is spent")

    def _seconds_left(self) -> float:
        if self.cancel.is_set():
            return 0
        return self.context.config.agent.max_seconds - (time.monotonic() - self.began)

    def _record_call(self, call: ModelCall) -> None:
        tokens = call.input_tokens + call.output_tokens
        self.tokens += tokens
        self.cost += call.cost
        self.context.trace.spend(self.run_id, tokens, call.cost)
        self.note(
            "model",
            call.purpose,
            call.error or f"{call.model}, {tokens} tokens, ${call.cost:.4f}",
            status="failed" if call.error else "done",
            input={
                "model": call.model,
                "prompt_version": call.prompt_version,
                "attempt": call.attempt,
                "text": call.input,
            },
            output={
                "text": call.output,
                "input_tokens": call.input_tokens,
                "output_tokens": call.output_tokens,
                "cost": call.cost,
            },
            milliseconds=call.milliseconds,
        )
        self.check_budgets()

    def _learned(self) -> str:
        steps = [step for step in self.context.trace.plan(self.run_id).steps if step.summary]
        return (
            " So far: " + "; ".join(f"{step.name}: {one_line(step.summary, 100)}" for step in steps)
            if steps
            else ""
        )
