"""Which events a step means, and what to say of one that is only held."""

import re
from collections.abc import Sequence
from datetime import datetime

from mailagent.agent.requests.model import Fact, InvalidStep, PlannedStep
from mailagent.agent.requests.task import Task, without_own_holds
from mailagent.calendar.model import Occurrence
from mailagent.proposals.model import EDITABLE

_NARROWING = frozenset({"matching", "starting", "about", "next"})


def narrowed(task: Task, planned: PlannedStep, found: Sequence[Occurrence]) -> list[Occurrence]:
    if not planned.args.keys() & _NARROWING:
        return [event for event in found if _has_words(event, planned.args.get("among", ""))]
    events = without_own_holds([event for event in found if _matches(event, planned)])
    if handle := planned.args.get("about"):
        uids = _uids_of(task, task.fact(handle))
        events = [event for event in events if event.uid in uids]
    if planned.args.get("next") == "true":
        now = task.context.clock.now()
        return [event for event in events if event.slot.start >= now and not event.all_day][:1]
    # A series that is named without a day means its next occurrence.
    return events[:1] if len({event.uid for event in events}) == 1 else events


def only_held(task: Task, event: Occurrence) -> Fact:
    """Tells the user that the event is only a hold, and which draft to change instead."""
    table = task.context.proposals
    proposal = next((p for p in (*table.open(), *table.in_state("forming")) if p.key == event.hold_key), None)
    told = f"Nothing was changed: {event.title!r} on {task.label(event.slot)} is only held"
    if proposal is None:
        return Fact("text", False, f"{told}.")
    draft = proposal.draft
    to = f" to {draft.to[0].name or draft.to[0].address}" if draft and draft.to else ""
    told += f", for the unsent {'draft' if draft else 'proposal'} {proposal.id}{to}, {proposal.title!r}. "
    if proposal.state not in (*EDITABLE, "forming"):
        told += "You have approved that; take it back in the app to free the time."
    elif proposal.message is not None:
        told += "Discard that in the app to free the time, or ask to decline it or to propose another time."
    else:
        told += "Discard that in the app to free the time."
    return Fact("text", False, told)


def _uids_of(task: Task, about: Fact) -> set[str]:
    """The events that a mail's thread has invited to or booked, and the one that a selected draft changes."""
    context = task.context
    thread = [row.id for message in about.messages for row in context.messages.thread(message)]
    proposals = context.proposals.of_messages(thread)
    if about.selected_draft is not None:
        proposals.append(context.proposals.get(about.selected_draft))
    meetings = (reading.meeting for reading in map(context.readings.get, thread) if reading)
    return {p.change.uid for p in proposals if p.change} | {m.uid for m in meetings if m and m.uid}


def _has_words(event: Occurrence, words: str) -> bool:
    people = " ".join(f"{person.name} {person.address}" for person in event.attendees)
    haystack = f"{event.title} {people} {event.organizer}".casefold()
    return all(re.search(_whole_word(word), haystack) for word in words.casefold().split())


def _matches(event: Occurrence, planned: PlannedStep) -> bool:
    if not _has_words(event, planned.args.get("matching", "")):
        return False
    starting = planned.args.get("starting", event.slot.start.isoformat())
    try:
        wanted = datetime.fromisoformat(
            starting if "-" in starting else f"{event.slot.start.date()}T{starting}"
        )
    except ValueError:
        raise InvalidStep("starting must be an ISO 8601 time") from None
    return event.slot.start == (wanted if wanted.tzinfo else wanted.replace(tzinfo=event.slot.start.tzinfo))


def _whole_word(word: str) -> str:
    """A pattern for a whole word: "Ann" is not in "Anna". Chinese has no word boundaries."""
    return rf"(?<![a-z]){re.escape(word)}s?(?![a-z])" if word.isascii() else re.escape(word)
