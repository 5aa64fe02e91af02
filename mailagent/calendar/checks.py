"""Whether time can be booked. The order is fixed: past, day off, conflict, unknown, work hours."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from mailagent.calendar.agenda import AgendaReader, IgnoredEvent
from mailagent.calendar.mirror import Mirror
from mailagent.calendar.model import Cause, Check, Occurrence, Slot
from mailagent.calendar.timestamps import describe, stamp_on, stamps_of
from mailagent.clock import Clock
from mailagent.config.user import UserConfig
from mailagent.errors import MailagentError

if TYPE_CHECKING:
    from mailagent.holidays.workdays import Workdays

_NAMED = 8


def needs_override(check: Check | None) -> bool:
    """Whether a booking needs an override. Work hours are advice."""
    return check is not None and check.cause not in (None, "hours")


def require_length(slot: Slot) -> None:
    if slot.end.timestamp() <= slot.start.timestamp():
        raise MailagentError("an event must end after it starts; give a later end")


class SlotChecker:
    def __init__(
        self, user: UserConfig, clock: Clock, workdays: "Workdays", agenda: AgendaReader, mirror: Mirror
    ) -> None:
        self._user, self._clock, self._workdays = user, clock, workdays
        self._agenda, self._mirror = agenda, mirror

    def slot(
        self,
        slot: Slot,
        ignored: IgnoredEvent,
        language: str = "en",
        all_day: bool = False,
        blocks: bool = True,
    ) -> Check:
        zone = self._user.zone
        starts, ends = stamps_of(slot)
        if ends < starts:
            require_length(slot)
        first = datetime.fromtimestamp(starts, zone).date()
        last = datetime.fromtimestamp(max(starts, ends - 1), zone).date()
        day = self._workdays.status(first, language)
        when = describe(slot, zone, all_day)

        def failed(cause: Cause, detail: str, conflicts: Sequence[Occurrence] = ()) -> Check:
            return Check(slot, cause, day, tuple(conflicts), detail)

        if (ends if all_day else starts) < int(self._clock.now().timestamp()):
            return failed("past", f"{when} is in the past")
        for offset in range((last - first).days + 1):
            status = self._workdays.status(first + timedelta(days=offset), language) if offset else day
            if status.cause:
                detail = f"{status.day:%a} {status.day.day} {status.day:%b} is a day off ({status.reason})"
                return Check(slot, status.cause, status, detail=detail)
        if blocks or not all_day:
            view = self._agenda.view(starts, max(ends, starts + 1))
            if conflicts := [o for o in view.occurrences if o.blocks and not ignored.includes(o)]:
                named = ", ".join(map(self._name, conflicts[:_NAMED]))
                return failed("conflict", f"{when} overlaps {named}", conflicts)
            unknown_spans = [
                span.problem for span in view.unknown_spans if not ignored.uid or span.uid != ignored.uid
            ]
            if reasons := self._mirror.unreadable() + unknown_spans:
                return failed("unknown", f"{when} may be taken, as {reasons[0]}")
        opens, closes = (stamp_on(first, clock, zone) for clock in self._user.hours)
        if not all_day and not opens <= starts <= ends <= closes:
            return failed("hours", f"{when} is outside work hours ({self._user.work_hours})")
        return Check(slot, None, day, detail=f"{when} is free")

    def all(self, wanted: Sequence[Occurrence], ignored: IgnoredEvent, language: str = "en") -> Check | None:
        """The first check that fails, a hard failure before a soft one, naming every date that clashes."""
        if not wanted:
            return None
        checks = [self.slot(each.slot, ignored, language, each.all_day, each.blocks) for each in wanted]
        failing = [check for check in checks if needs_override(check)] or [c for c in checks if not c.ok]
        if not failing or len(checks) == 1:
            return (failing or checks)[0]
        detail = failing[0].detail
        if others := failing[1:]:
            dates = ", ".join(
                describe(check.slot, self._user.zone, all_day=True) for check in others[:_NAMED]
            )
            more = f" and {len(others) - _NAMED} more" if len(others) > _NAMED else ""
            detail += f"; the series also clashes on {dates}{more}"
        return replace(failing[0], detail=detail, clashes=tuple(failing))

    def _name(self, other: Occurrence) -> str:
        start, end = other.slot.start, other.slot.end
        when = "all day" if other.all_day else f"{start:%H:%M}-{end:%H:%M}"
        return f'"{other.title}" {when}' + " (hold)" * (other.status == "hold")
