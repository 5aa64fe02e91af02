"""Starts a typed request, and goes on with one that was paused or cut short."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from mailagent.agent.context import AgentContext
from mailagent.agent.executor import RETRY, Executor
from mailagent.agent.plan import Decision
from mailagent.agent.requests.loop import run_request
from mailagent.agent.requests.model import SELECTED, Fact, RequestProgress
from mailagent.agent.requests.task import Task
from mailagent.errors import MailagentError
from mailagent.proposals.service import ABANDONED
from mailagent.text import printable

LONGEST_REQUEST = 4000
_PERISHABLE = ("check_workday_status", "get_calendar_events", "find_free_slots")


@dataclass(frozen=True)
class Answered:
    run_id: str
    decision: Decision


def ask(
    context: AgentContext,
    request: str,
    *,
    message: int | None = None,
    proposal: int | None = None,
    cancel: threading.Event | None = None,
    on_start: Callable[[str], object] = lambda run_id: None,
) -> Answered:
    """Runs a request to its decision. "This" means `message` or `proposal`, and setting `cancel` stops it."""
    request = printable(request).strip()
    if not 0 < len(request) <= LONGEST_REQUEST:
        raise MailagentError(f'a request has 1 to {LONGEST_REQUEST} characters; try "what needs me?"')
    progress = RequestProgress(request, context.clock.now())
    if message is not None or proposal is not None:
        messages = () if message is None else (message,)
        progress.facts = (Fact("mail", messages=messages, selected_draft=proposal, id=SELECTED),)
    with context.store.transaction():
        task = Task(
            Executor(context, context.trace.start("ask", request), cancel or threading.Event()), progress
        )
        task.save()
    on_start(task.run.run_id)
    return _run(task)


def resume(
    context: AgentContext, run_id: str, answer: str = "", cancel: threading.Event | None = None
) -> Answered:
    """Goes on from the last saved step, with the calendar read again. `answer` is to the run's question."""
    run = Executor(context, run_id, cancel or threading.Event())
    task = Task.load(run)
    if task is None:
        raise MailagentError(f"run {run_id!r} is no request; `mailagent trace` lists the runs")
    progress = task.progress
    if answer == RETRY.value:
        progress.replans = 0
    elif answer:
        progress.answers[progress.waiting_for] = answer
    # What a step had formed when it was cut short is formed again.
    context.proposal_service.abandon(run_id, keep={fact.proposal for fact in progress.facts})
    _drop_what_must_be_done_again(task)
    run.checked.update(fact.tool for fact in progress.facts)
    with context.store.transaction():
        context.trace.resume(run_id)
        task.save()
    return _run(task)


def _drop_what_must_be_done_again(task: Task) -> None:
    """Forgets calendar facts, which go stale, and the steps whose drafts the stopped run dropped."""
    progress = task.progress
    step_ids = {planned.id for planned in progress.outline.orders} if progress.outline else set()
    dropped = {p.id for p in task.context.proposals.of_run(task.run.run_id) if p.note == ABANDONED}
    progress.facts = tuple(
        fact
        for fact in progress.facts
        if fact.id not in step_ids
        or not (fact.tool in _PERISHABLE or fact.proposal in dropped or fact.kind == "refused")
    )


def _run(task: Task) -> Answered:
    decision = task.run.decide(lambda: run_request(task))
    task.run.finish(decision)
    return Answered(task.run.run_id, decision)
