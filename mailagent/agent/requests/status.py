"""Steps about the agent's own work: what waits, why it did something, and when a draft leaves."""

from mailagent.agent.requests.model import SELECTED, Fact, InvalidStep, PlannedStep
from mailagent.agent.requests.task import Task
from mailagent.proposals.model import EDITABLE, Proposal
from mailagent.store.runs import RunRecord
from mailagent.text import one_line

_MOST_LISTED = 20
_RUNS_SEARCHED = 200


def needs_me(task: Task, planned: PlannedStep) -> Fact:
    waiting = (
        item
        for item in task.context.proposal_service.pending()
        if not item.proposal or item.proposal.state != "approved"
    )
    lines = [f"{item.priority}  {one_line(item.title, 160)}" for item in waiting]
    if not lines:
        return Fact("text", False, "Nothing needs you.")
    return Fact(
        "text", told="\n  ".join([f"{len(lines)} to decide, the most pressing first:", *lines[:_MOST_LISTED]])
    )


def explain(task: Task, planned: PlannedStep) -> Fact:
    trace = task.context.trace
    run: RunRecord | None
    if handle := planned.args.get("message"):
        run = trace.of_message(task.mail(handle, to_act_on=False).id)
    else:
        acted = (r for r in trace.runs(limit=_RUNS_SEARCHED) if r.outcome not in ("", "file", "answer"))
        run = next((r for r in acted if planned.args.get("outcome") in (None, r.outcome)), None)
    if run is None:
        return Fact("text", False, "The agent has decided nothing about that yet.")
    lines = [
        f"{event.name}, because {event.why}: {event.summary}" if event.kind == "step" else event.summary
        for event in trace.events(run.id)
        if event.kind
        in ("sift", "rule", "read", "step", "replan", "answer", "decision", "approval", "delivery")
    ]
    heading = f"{run.subject!r} ended in {run.outcome} ({run.engine}, run {run.id}):"
    return Fact("text", told="\n  ".join([heading, *map(one_line, lines)]))


def send_later(task: Task, planned: PlannedStep) -> Fact:
    """Proposes a send time for a waiting draft. The user approves text and time together."""
    at = task.instant(planned.args.get("at", ""), "at")
    if at <= task.context.clock.now():
        raise InvalidStep("that time has passed")
    proposal = _draft(task, planned.args.get("draft", ""))
    task.context.proposal_service.schedule(proposal.id, at)
    told = f"{proposal.title!r} is set for {at:%a %d %b %H:%M}. It leaves then if you approve it."
    return Fact("proposal", told=told, proposal=proposal.id, outcome="reply")


def _draft(task: Task, handle: str) -> Proposal:
    table = task.context.proposals
    drafts = [p for p in table.in_state(*EDITABLE, "forming") if p.draft]
    drafts = [p for p in drafts if p.state != "forming" or p.run_id == task.run.run_id]
    if fact := task.fact(handle) if handle else task.progress.fact(SELECTED):
        drafts = [p for p in drafts if p.id in (fact.proposal, fact.selected_draft)] or [
            p for p in drafts if p.message in fact.messages
        ]
    if not drafts:
        raise InvalidStep("no draft is waiting for that")
    return task.pick(handle, "draft", [(p, f"{p.title} (draft {p.id})") for p in drafts])
