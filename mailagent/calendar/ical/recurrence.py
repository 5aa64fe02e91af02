"""Hands a series to recurring-ical-events, with all its times on one wall clock and its rules bounded."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Generic, TypeVar

from icalendar import Event, vDDDTypes
from recurring_ical_events import EventAdapter, Occurrence, Series

from mailagent.calendar.ical.rules import RecurrenceRule

T = TypeVar("T")


@dataclass(frozen=True)
class SeriesMember(Generic[T]):
    """The master of a series, or a changed occurrence."""

    tag: T
    start: datetime
    length: timedelta
    replaces: datetime | None
    onwards: bool
    sequence: int
    has_rule: bool


class _Adapter(EventAdapter):
    rrules: Any = ()
    rdates: Any = ()
    exdates: Any = ()

    def __init__(self, member: SeriesMember[Any]) -> None:
        event = Event(UID="series", SEQUENCE=member.sequence)
        event["DTSTART"] = vDDDTypes(member.start)
        event["DTEND"] = vDDDTypes(member.start + member.length)
        if member.replaces:
            event["RECURRENCE-ID"] = vDDDTypes(member.replaces)
            if member.onwards:
                event["RECURRENCE-ID"].params["RANGE"] = "THISANDFUTURE"
        super().__init__(event)
        self.member = member

    def has_recurrence_rules(self) -> bool:
        return self.member.has_rule


class _Occurrence(Occurrence):
    def __init__(self, adapter: _Adapter, start: Any, end: Any) -> None:
        super().__init__(adapter, start, end)
        self.adapter = adapter
        self.by_rule = start is not None


class _Series(Series):
    class RecurrenceRules(Series.RecurrenceRules):
        def create_rule_with_start(self, rule_string: Any) -> Any:
            return rule_string  # already a Rule

    def occurrence(self, adapter: Any, start: Any = None, end: Any = None) -> _Occurrence:
        return _Occurrence(adapter, start, end)


def expand(
    members: Sequence[SeriesMember[T]],
    rules: Sequence[RecurrenceRule],
    extra: Sequence[datetime],
    skipped: Sequence[date],
    after: datetime,
    before: datetime,
) -> Iterator[tuple[T, datetime | None, datetime]]:
    """Yields each occurrence's tag, its start (None for an edition's own time) and its original start.

    The master comes first in `members`.
    """
    adapters = [_Adapter(member) for member in members]
    adapters[0].rrules, adapters[0].rdates, adapters[0].exdates = rules, extra, skipped
    for occurrence in _Series(adapters).between(after, before):
        assert isinstance(occurrence, _Occurrence)
        start, adapter = occurrence.start, occurrence.adapter
        assert isinstance(start, datetime)
        yield adapter.member.tag, start if occurrence.by_rule else None, start - adapter.move_recurrences_by
