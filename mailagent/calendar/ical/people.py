"""The organiser and attendees of an event.

Where a server might mail them, they are written under masked names that mean nothing to it. Everything
here reads both spellings alike.
"""

from collections.abc import Collection
from dataclasses import replace
from urllib.parse import unquote

from mailagent.calendar.ical.lines import Component, Line
from mailagent.calendar.model import Attendee
from mailagent.text import one_line

OURS = "X-MAILAGENT-"
WITH = f"{OURS}WITH"
"""Someone whom the meeting is with, but who was not invited."""
ORGANIZER = ("ORGANIZER", f"{OURS}ORGANIZER")
ATTENDEE = ("ATTENDEE", f"{OURS}ATTENDEE")


def plain_address(value: str) -> str:
    address = one_line(unquote(value)).lower().removeprefix("mailto:").strip("<> ")
    return address if "@" in address and " " not in address else ""


def address_of(line: Line | None) -> str:
    if line is None:
        return ""
    if line.value.strip().lower().startswith("mailto:"):
        return plain_address(line.text)
    # Apple writes a path as the value, and the address in a parameter.
    return plain_address(line.param("EMAIL")) or plain_address(line.text)


def organizer_of(event: Component) -> str:
    return address_of(event.get(*ORGANIZER))


def attendee_of(line: Line) -> Attendee:
    answer = one_line(line.param("PARTSTAT")).upper() or "NEEDS-ACTION"
    return Attendee(address_of(line), one_line(line.param("CN")), answer)


def people_of(event: Component) -> tuple[Attendee, ...]:
    people: dict[str, Attendee] = {}
    for person in map(attendee_of, event.all(*ATTENDEE) + event.all(WITH)):
        if person.address:
            people.setdefault(person.address, person)
    return tuple(people.values())


def lines_of(event: Component, addresses: Collection[str]) -> list[Line]:
    return [line for line in event.all(*ATTENDEE) if address_of(line) in addresses]


def answer_of(event: Component, addresses: Collection[str]) -> str:
    """The answer of someone with several addresses. Empty if they are no attendee."""
    answers = {attendee_of(line).answer for line in lines_of(event, addresses)}
    return next((a for a in ("ACCEPTED", "TENTATIVE", "DECLINED") if a in answers), min(answers, default=""))


def person_line(name: str, person: Attendee) -> Line:
    return Line(name, f"mailto:{''.join(one_line(person.address).split())}").with_param("CN", person.name)


def set_answer(event: Component, addresses: Collection[str], answer: str) -> bool:
    """Returns whether the event has such an attendee."""
    lines = lines_of(event, addresses)
    for line in lines:
        event.swap(line, line.with_param("PARTSTAT", answer).with_param("RSVP", ""))
    return bool(lines)


def has_visible_attendees(event: Component) -> bool:
    """Whether a server sees attendees here."""
    return event.get("ATTENDEE") is not None


def mask(event: Component) -> None:
    event.lines = [
        replace(line, name=OURS + line.name) if line.name in ("ORGANIZER", "ATTENDEE") else line
        for line in event.lines
    ]


def unmask(event: Component) -> None:
    event.lines = [
        replace(line, name=line.name.removeprefix(OURS)) if line.name in ORGANIZER + ATTENDEE else line
        for line in event.lines
    ]


def set_agent(event: Component, agent: str) -> None:
    """Sets SCHEDULE-AGENT (RFC 6638). An empty `agent` removes all scheduling parameters."""
    for line in event.all("ORGANIZER", "ATTENDEE"):
        plain = line.with_param("SCHEDULE-STATUS", "").with_param("SCHEDULE-FORCE-SEND", "")
        event.swap(line, plain.with_param("SCHEDULE-AGENT", agent))
