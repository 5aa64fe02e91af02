"""The entries of `proposed_times` and `old_times`: a model's quote, and the time that it takes it for."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Literal
from zoneinfo import ZoneInfo

from mailagent.calendar.model import Slot
from mailagent.engines.claude.fields import Fields
from mailagent.engines.claude.model import InvalidOutput, Schema
from mailagent.text import one_line
from mailagent.times.find import find_times
from mailagent.times.model import TimeContext
from mailagent.times.slots import USUAL_MINUTES

_NAMES = ("quote", "start", "end", "zone")
SCHEMA: Schema = {
    "type": "array",
    "items": {
        "type": "object",
        "properties": {name: {"type": "string"} for name in _NAMES},
        "required": list(_NAMES),
        "additionalProperties": False,
    },
}
_MOST_ENTRIES = 20
_YEARS = range(1970, 2151)
_DAY = timedelta(days=1)
_CLOCK_ONLY = re.compile(r"T?\d\d:\d\d(?::\d\d)?")
_DATE_ONLY = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class TimeEntry:
    quote: str
    slot: Slot | None = None
    """In the zone that the model gave. None where it gave no time, or an impossible one."""
    kind: Literal["start", "clock", "stretch"] = "start"
    """A `clock` came with no day and stands on the day of writing. A `stretch` names no start."""
    has_end: bool = False
    fault: str = ""
    """Why the time cannot be used, as the rest of a sentence that the quote begins."""
    choices: tuple[Slot, ...] = ()
    """What the user may pick despite the fault, such as both moments of an hour that occurs twice."""

    @property
    def cited(self) -> str:
        return f"“{one_line(self.quote, 80)}”"


class _Impossible(Exception):
    def __init__(self, fault: str, *starts: datetime) -> None:
        self.fault, self.starts = fault, starts


def entries_in(fields: Fields, context: TimeContext, *names: str) -> list[TimeEntry] | None:
    """None where the field is left out. A plain string counts as a quote with no time."""
    items = fields.items(*names)
    if items is None:
        return None
    entries = []
    for item in items[:_MOST_ENTRIES]:
        if not isinstance(item, str | dict):
            raise InvalidOutput(f"{names[0]} must be a list of objects with {', '.join(_NAMES)}")
        given = Fields({"quote": item} if isinstance(item, str) else item)
        quote = given.text("quote", "phrase", "text")
        start, end = (str(given.get(name, f"{name}_time") or "").strip() for name in ("start", "end"))
        if quote:
            zone = str(given.get("zone", "timezone", "tz") or "").strip()
            entries.append(_entry(quote, start, end, zone, context))
        elif start:
            raise InvalidOutput(f"each entry of {names[0]} needs a quote from the mail")
    return entries


def _entry(quote: str, start: str, end: str, zone_name: str, context: TimeContext) -> TimeEntry:
    if not start:
        return TimeEntry(quote)
    start, interval, last = start.partition("/")
    end = last or end
    try:
        written_on = context.sent.astimezone(context.sender_zone).date()
        wall = _parsed(start, written_on)
        zone = _zone(zone_name, wall, context) if zone_name else context.sender_zone
        begin = _placed(wall, zone)
        if interval or _DATE_ONLY.fullmatch(start):
            end = end or start
            until = _parsed(end, begin.date()) + (_DAY if _DATE_ONLY.fullmatch(end) else timedelta())
            return TimeEntry(quote, _span(begin, until.replace(tzinfo=until.tzinfo or zone)), "stretch", True)
        has_end = end not in ("", start)
        slot = _span(begin, _placed(_parsed(end, begin.date()), zone)) if has_end else _usual(begin)
        if slot.minutes > _DAY / timedelta(minutes=1):
            raise _Impossible("was read as a meeting of more than a day", begin)
        return TimeEntry(quote, slot, "clock" if _CLOCK_ONLY.fullmatch(start) else "start", has_end)
    except _Impossible as error:
        return TimeEntry(quote, fault=error.fault, choices=tuple(map(_usual, error.starts)))


def _parsed(text: str, day: date) -> datetime:
    """A clock time with no date is put on `day`."""
    try:
        if _CLOCK_ONLY.fullmatch(text):
            return datetime.combine(day, time.fromisoformat(text))
        if (found := datetime.fromisoformat(text)).year in _YEARS:
            return found.replace(second=0, microsecond=0)
    except ValueError:
        pass
    raise _Impossible(f"was read as “{one_line(text, 40)}”, which is no possible time")


def _zone(name: str, wall: datetime, context: TimeContext) -> tzinfo:
    """The grammar reads a name like "EST" or "UTC+2". The zone database's EST has no summer time."""
    if "/" in name or name == "UTC":
        try:
            return ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            pass
    else:
        text = f"{wall:%Y-%m-%d} 12:00 {one_line(name, 40)}"
        for mention in find_times(text, context):
            if mention.words == text and mention.start and mention.start.tzinfo and not mention.end:
                return mention.start.tzinfo
    raise _Impossible(f"was read in the time zone “{one_line(name, 40)}”, which is not known")


def _placed(wall: datetime, zone: tzinfo) -> datetime:
    if wall.tzinfo:
        if wall.astimezone(zone).utcoffset() != wall.utcoffset():
            fault = "was read with an offset that its time zone does not have then"
            raise _Impossible(fault, wall, wall.replace(tzinfo=zone))
        return wall.astimezone(zone)
    first, second = wall.replace(tzinfo=zone), wall.replace(tzinfo=zone, fold=1)
    if first.timestamp() > second.timestamp():
        raise _Impossible("is a time that the change to daylight saving skips")
    if first.timestamp() < second.timestamp():
        raise _Impossible("is a time that the change from daylight saving repeats", first, second)
    return first


def _span(start: datetime, end: datetime) -> Slot:
    if end.timestamp() <= start.timestamp():
        raise _Impossible("was read as ending before it starts")
    return Slot(start, end)


def _usual(start: datetime) -> Slot:
    return Slot(start, (start.astimezone(UTC) + timedelta(minutes=USUAL_MINUTES)).astimezone(start.tzinfo))
