"""Reads an iTIP message, as a mail carries it."""

from datetime import UTC, datetime, tzinfo

from mailagent.calendar.ical import people
from mailagent.calendar.ical.document import Document, details_of, sequence_of, title_of
from mailagent.calendar.ical.lines import CUT, Component
from mailagent.calendar.ical.merge import key_in, master_of
from mailagent.calendar.ical.rules import BrokenEvent
from mailagent.calendar.ical.series import EventSeries
from mailagent.calendar.model import Invitation
from mailagent.calendar.timestamps import slot_at
from mailagent.errors import MailagentError
from mailagent.text import one_line

_MOST_CHARACTERS = 20_000_000
_MOST_EVENTS = 2000
_MAY_BE_TIMELESS = ("CANCEL", "REPLY", "REFRESH", "DECLINECOUNTER")


def read_invitation(ical: str, zone: tzinfo, now: datetime | None = None) -> Invitation | None:
    """None where the text holds no event. Of several unrelated events, the first is meant."""
    if len(ical) > _MOST_CHARACTERS:
        raise MailagentError("the invitation is too large to read; ask its sender for a plain one")
    document = Document.read(ical, zone)
    if not document.by_uid:
        if "BEGIN:VCALENDAR" in ical.upper() and not document.calendar.get(CUT):
            return None
        raise MailagentError("the invitation is not complete iCalendar; ask its sender to send it again")
    uid, events = next(iter(document.by_uid.items()))
    main = master_of(events) or events[0]
    try:
        return _describe(document, uid, main, ical, int((now or datetime.now(UTC)).timestamp()))
    except BrokenEvent as error:
        fault = one_line(f'"{one_line(title_of(main), 80)}" {error}')
        raise MailagentError(f"the invitation {fault}; ask its sender to send it again") from None


def _describe(document: Document, uid: str, main: Component, ical: str, now: int) -> Invitation:
    method = one_line(document.calendar.text("METHOD") or main.text("METHOD"), 40).upper() or "PUBLISH"
    details, events = details_of(main, ()), document.events(uid)
    if len(events) > _MOST_EVENTS:
        raise BrokenEvent("has too many changed occurrences")
    if method in ("REQUEST", "PUBLISH") and all(details_of(e, ()).status == "cancelled" for e in events):
        method = "CANCEL"
    if method in _MAY_BE_TIMELESS:
        events = [event for event in events if event.get("DTSTART", "RECURRENCE-ID", CUT)]
    series = EventSeries(document, events)
    coming = series.coming(now)
    if method not in _MAY_BE_TIMELESS:
        coming = [each for each in coming if details_of(each.part.event, ()).shown]
        if unsure := next((each.part.start for each in coming if each.part.start.unsure), None):
            raise BrokenEvent(f"is in an unknown time zone ({unsure.tzid[:60]})")
    organizer = main.get("ORGANIZER")
    return Invitation(
        method=method,
        uid=uid,
        sequence=sequence_of(main),
        title=details.title,
        organizer=people.address_of(organizer),
        attendees=tuple(p for p in map(people.attendee_of, main.all("ATTENDEE")) if p.address),
        slots=tuple(slot_at(each.starts, each.ends, document.moments.user_zone) for each in coming),
        recurrence_id=key_in(series, main, document),
        recurring=series.repeats,
        all_day=bool(coming) and coming[0].part.start.all_day,
        text=ical,
        location=details.location,
        organizer_name=one_line(organizer.param("CN")) if organizer else "",
        comment=one_line(main.text("COMMENT"), 1000),
    )
