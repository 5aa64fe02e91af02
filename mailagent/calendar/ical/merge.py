"""Brings another version of an event into a document: an import, or an organiser's message."""

from mailagent.calendar.ical.document import Document, sequence_of
from mailagent.calendar.ical.lines import Component, Line
from mailagent.calendar.ical.rules import BrokenEvent
from mailagent.calendar.ical.series import EventSeries, TimedEvent
from mailagent.calendar.timestamps import DAY


def master_of(events: list[Component]) -> Component | None:
    masters = [event for event in events if not event.get("RECURRENCE-ID")]
    return max(reversed(masters), key=sequence_of, default=None)


def key_in(series: EventSeries, event: Component, document: Document) -> str:
    """Which occurrence of `series` an event of `document` speaks of. Empty for all of it."""
    if not event.get("RECURRENCE-ID"):
        return ""
    return series.original_of(TimedEvent.read(event, document.moments)).key


def stored_event_for(series: EventSeries, key: str) -> Component | None:
    """The stored VEVENT that covers an occurrence: its override, or else the master."""
    part = series.overrides.get(key) or series.master
    return part.event if part else None


def merge(target: Document, source: Document, uid: str) -> list[tuple[Component, Component | None]]:
    """Copies in each event of `source`, unless the stored one has a higher SEQUENCE.

    Returns each new event with the one that it succeeds. Raises `BrokenEvent` if the source is.
    """
    try:
        old = EventSeries(target, target.events(uid))
    except BrokenEvent:
        target.remove(*target.events(uid))
        old = EventSeries(target, [])
    new = EventSeries(source, source.events(uid))
    pairs: list[tuple[Component, Component | None]] = []
    for part in filter(None, (new.master, *new.overrides.values())):
        key = key_in(old if old.master else new, part.event, source)
        stored = old.overrides.get(key) if key else old.master
        if stored and sequence_of(stored.event) > sequence_of(part.event):
            continue
        if stored and not key:
            target.remove(*(e for e in target.events(uid) if not e.get("RECURRENCE-ID")))
            target.remove(*_outdated(old, new))
        elif stored:
            target.remove(stored.event)
        event = part.event.copy()
        if source.moments.home is not target.moments.home:
            pin_times(event, source)
        target.add(event, source)
        pairs.append((event, stored_event_for(old, key)))
    return pairs


def _outdated(old: EventSeries, new: EventSeries) -> list[Component]:
    """The changed occurrences that the new rule no longer has, and that are not newer than it."""
    assert new.master is not None
    outdated = []
    for part in old.overrides.values():
        original = old.original_of(part)
        nearby = new.between(original.stamp - DAY, original.stamp + DAY) if new.repeats else []
        kept = original.key in new.overrides or any(each.recurrence_id == original.key for each in nearby)
        if not kept and sequence_of(part.event) <= sequence_of(new.master.event):
            outdated.append(part.event)
    return outdated


def pin_times(event: Component, source: Document) -> None:
    """Names the zone on each time that rests on X-WR-TIMEZONE, for an event that leaves its file."""
    if source.moments.home is None:
        return
    for line in event.all("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE"):
        if line.param("TZID") or "/" in line.value or (not event.get("RRULE") and line.value.endswith("Z")):
            continue
        try:
            moments = [source.moments.read(line, value) for value in line.value.split(",")]
        except BrokenEvent:
            continue
        if all(moment.zone is source.moments.home and not moment.all_day for moment in moments):
            walls = ",".join(f"{moment.wall:%Y%m%dT%H%M%S}" for moment in moments)
            event.swap(line, Line(line.name, walls, line.params).with_param("TZID", source.moments.home_name))
