"""Steps that propose a calendar change, along with the mail that its people are owed."""

from dataclasses import replace

from mailagent.agent.plan import Plan
from mailagent.agent.requests.events import only_held
from mailagent.agent.requests.lookups import span_of
from mailagent.agent.requests.model import Fact, PlannedStep
from mailagent.agent.requests.task import Task, step_of
from mailagent.agent.requests.writing import brief_to, propose_mail
from mailagent.calendar.model import Attendee, Occurrence, Slot
from mailagent.drafting.brief import Purpose
from mailagent.mail.model import Address
from mailagent.proposals.model import Proposal
from mailagent.tools.calendar_writes import naming
from mailagent.tools.tool import CallContext


def add_calendar_event(task: Task, planned: PlannedStep) -> Fact:
    people = task.people(planned.args.get("with", ""))
    call_context = CallContext(people=tuple(Attendee(p.key, p.name) for p in people), invite=bool(people))
    title = planned.args.get("title", "")
    proposal: Proposal = task.call(planned, {"title": title, **span_of(task, planned)}, call_context).value
    slot = _slot_of(proposal)
    if people:
        _tell(task, planned, people, "invite", f"Invitation: {title}", slot, None)
    invited = f", with an invitation to {', '.join(map(str, people))}" if people else ""
    told = f"Holding {task.label(slot)} for {title!r}{invited}. It waits for your approval."
    return Fact("proposal", told=told, proposal=proposal.id, outcome="accept")


def move_calendar_event(task: Task, planned: PlannedStep) -> Fact:
    event = task.event(planned.args.get("uid", ""))
    if event.status == "hold":
        return only_held(task, event)
    proposal: Proposal = task.call(planned, {**naming(event), **span_of(task, planned)}).value
    slot = _slot_of(proposal)
    _tell(task, planned, _others(task, event), "move", f"New time: {event.title}", slot, event.slot)
    told = (
        f"Holding {task.label(slot)} for {event.title!r}. "
        f"It moves from {task.label(event.slot)} once you approve."
    )
    return Fact("proposal", told=told, proposal=proposal.id, outcome="move")


def delete_calendar_event(task: Task, planned: PlannedStep) -> Fact:
    event = task.event(planned.args.get("uid", ""))
    if event.status == "hold":
        return only_held(task, event)
    proposal: Proposal = task.call(planned, naming(event)).value
    if event.organizer and event.organizer not in task.context.config.addresses:
        # It goes on without the user.
        _tell(task, planned, _others(task, event), "decline", f"Declined: {event.title}", event.slot, None)
    else:
        _tell(task, planned, _others(task, event), "cancel", f"Cancelled: {event.title}", event.slot, None)
    told = f"{event.title!r} on {task.label(event.slot)} is removed once you approve."
    return Fact("proposal", told=told, proposal=proposal.id, outcome="cancel")


def _tell(
    task: Task,
    planned: PlannedStep,
    people: tuple[Address, ...],
    purpose: Purpose,
    subject: str,
    slot: Slot,
    old: Slot | None,
) -> None:
    if not people or not task.context.config.accounts:
        return
    telling = PlannedStep(f"{planned.id}_mail", "draft_email", {}, "its attendees must be told")
    brief = replace(brief_to(task, purpose, people), slot=slot, old=old, say=planned.args.get("say", ""))
    with task.run.nested():
        task.run.follow(Plan("", (step_of(telling),), ""))
        propose_mail(task, telling, brief, None, people, {"subject": subject}, joins=True)


def _others(task: Task, event: Occurrence) -> tuple[Address, ...]:
    """Who must be told: the organiser of another's event, or else its people."""
    own = task.context.config.addresses
    if event.organizer and event.organizer not in own:
        return (Address(event.organizer),)
    return tuple(
        Address(person.address, person.name) for person in event.attendees if person.address not in own
    )


def _slot_of(proposal: Proposal) -> Slot:
    assert proposal.change and proposal.change.slot
    return proposal.change.slot
