"""Words a model's reading of a time for the user, in questions and in review."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from mailagent.calendar.labels import slot_label
from mailagent.calendar.model import Slot
from mailagent.engines.claude.entries import TimeEntry
from mailagent.times.model import TimeContext

_YEAR_NEEDED = timedelta(days=183)


@dataclass(frozen=True)
class Wording:
    context: TimeContext

    def note(self, entry: TimeEntry, slot: Slot) -> str:
        reads = self.reads(entry, slot)
        return f"Only one reader found this time: {reads}, and the time grammar cannot confirm it."

    def reads(self, entry: TimeEntry, slot: Slot) -> str:
        """The time is in the user's zone, and also by the clock that the model read if that differs."""
        start, zone = slot.start, self.context.user_zone
        if entry.kind == "clock":
            label = f"{start.astimezone(zone):%H:%M}"
        else:
            label = slot_label(slot, zone) if entry.has_end else self.moment(start)
        if abs(start - self.context.sent) > _YEAR_NEEDED:
            label += f" in {start.year}"
        if entry.kind != "stretch" and start.utcoffset() != start.astimezone(zone).utcoffset():
            label += f" ({start:%H:%M} {start.tzinfo})"
        return f"Claude reads {entry.cited} as {label}"

    def slots(self, slots: Iterable[Slot]) -> str:
        return " or ".join(slot_label(slot, self.context.user_zone) for slot in slots)

    def moment(self, moment: datetime) -> str:
        local = moment.astimezone(self.context.user_zone)
        return f"{local:%a} {local.day} {local:%b %H:%M}"
