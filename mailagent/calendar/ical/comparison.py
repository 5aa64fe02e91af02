"""Whether two texts hold the same events, though a server may have spelled them anew."""

from collections.abc import Iterator
from datetime import UTC

from mailagent.calendar.ical import people
from mailagent.calendar.ical.document import Document
from mailagent.calendar.ical.lines import TIMES, Component, Line
from mailagent.calendar.ical.rules import BrokenEvent, rule_parts

_BOOKKEEPING = ("DTSTAMP", "LAST-MODIFIED", "CREATED", "SEQUENCE")
_DEFAULTS = {("STATUS", "CONFIRMED"), ("TRANSP", "OPAQUE"), ("CLASS", "PUBLIC"), ("PRIORITY", "0")}
_SCHEDULE = (*TIMES, "DURATION", "RRULE", "STATUS", *people.ATTENDEE)

Normalized = frozenset[frozenset[tuple[str, str]]]


def normalized(text: str | None, schedule_only: bool = False) -> Normalized:
    """The events' properties in a form that can be compared; or only their times and attendees."""
    document = Document.read(text or "", UTC)
    return frozenset(
        frozenset(fact for fact in _facts(event, document) if not schedule_only or fact[0] in _SCHEDULE)
        for event in document.calendar.inside("VEVENT")
    )


def _facts(event: Component, document: Document) -> Iterator[tuple[str, str]]:
    for line in event.lines:
        if line.value and line.name not in _BOOKKEEPING and (line.name, line.value.upper()) not in _DEFAULTS:
            yield from ((line.name, value) for value in _values(line, document))
    for alarm in event.children:
        yield alarm.name, alarm.text("ACTION")


def _values(line: Line, document: Document) -> list[str]:
    if line.name in TIMES:
        try:
            return [document.moments.read(line, value).key for value in line.value.split(",")]
        except BrokenEvent:
            return [line.value]
    if line.name == "RRULE":
        return [f"{name}={value}" for name, value in rule_parts(line.value).items()]
    if line.name in people.ORGANIZER + people.ATTENDEE:
        person = people.attendee_of(line)
        return [f"{person.address} {person.answer}"]
    return [line.text.strip()]
