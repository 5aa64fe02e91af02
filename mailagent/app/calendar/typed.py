"""The date, time and repetition of an event, between what the user types and what the calendar takes."""

import re
from datetime import date, datetime, time, timedelta, tzinfo

from mailagent.calendar.model import Slot
from mailagent.errors import MailagentError
from mailagent.times.find import find_times
from mailagent.times.model import TimeContext

ALL_DAY = "all day"
_CLOCK = r"(\d{1,2})(?:[:.：]?(\d\d))?\s*(?:([ap])\.?m?\.?)?"
_TIMES = re.compile(rf"{_CLOCK}(?:\s*(?:[-–~到]|to)\s*{_CLOCK})?")
_REPEAT = re.compile(
    r"(?:(?P<word>daily|weekly|monthly|yearly|weekdays)"
    r"|every (?:(?P<step>\d{1,3}) )?(?P<unit>day|week|month|year)s?)"
    r"(?:,? (?:until (?P<until>.+)|(?P<count>\d{1,4}) times))?"
)
_FREQUENCIES = {"day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}
_WEEKDAYS = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"


def write_slot(slot: Slot, all_day: bool, zone: tzinfo) -> tuple[str, str]:
    """The date and the time as `read_slot` reads them back."""
    start, end = slot.start.astimezone(zone), slot.end.astimezone(zone)
    last = end.date() - timedelta(1 if all_day else 0)
    overnight = not all_day and last == start.date() + timedelta(1) and end.time() < start.time()
    days = f"{start.date()}" + (f" to {last}" if last > start.date() and not overnight else "")
    return days, ALL_DAY if all_day else f"{start:%H:%M}-{end:%H:%M}"


def read_slot(days: str, times: str, context: TimeContext, minutes: int = 60) -> tuple[Slot, bool]:
    """The slot, and whether it is all day. With no end, it lasts `minutes`."""
    zone, times = context.user_zone, times.strip().lower()
    first_text, _, last_text = re.sub(r"\s(?:[-–]|until)\s|[到至]", " to ", days).partition(" to ")
    first = read_day(first_text, context)
    last = read_day(last_text, context) if last_text else first
    if last < first:
        raise MailagentError("it ends before it begins; correct the date")
    if times in ("", ALL_DAY, "all-day", "全天"):
        return Slot(
            datetime.combine(first, time(), zone), datetime.combine(last + timedelta(1), time(), zone)
        ), True
    begins, ends = _read_clocks(times)
    start = datetime.combine(first, begins, zone)
    if datetime.fromtimestamp(start.timestamp(), zone).time() != begins:
        raise MailagentError(f"the clocks skip {begins:%H:%M} on that day; choose another time")
    if ends is None:
        return Slot(
            start, datetime.fromtimestamp(start.timestamp() + minutes * 60, zone) + (last - first)
        ), False
    overnight = last == first and ends < begins
    return Slot(start, datetime.combine(last + timedelta(overnight), ends, zone)), False


def read_day(typed: str, context: TimeContext) -> date:
    for mention in find_times(typed, context):
        if mention.doubt:
            raise MailagentError(mention.doubt)
        if mention.day:
            return mention.day
    raise MailagentError(f"{typed.strip()!r} is not a date; write it like 2026-02-16, 16 Feb or next Friday")


def read_rule(typed: str, context: TimeContext, all_day: bool) -> str:
    typed = " ".join(typed.lower().split())
    if typed in ("", "no", "never"):
        return ""
    if re.fullmatch(r"(?:rrule:)?(?=.*freq=)[\w=;,+-]+", typed):
        return typed.upper().removeprefix("RRULE:")
    found = _REPEAT.fullmatch(typed)
    if found is None or not all(int(found[number] or 1) for number in ("step", "count")):
        raise MailagentError('write it like "weekly", "weekdays until 1 March" or "every 2 weeks, 6 times"')
    word = found["word"] or _FREQUENCIES[found["unit"]]
    parts = [_WEEKDAYS if word == "weekdays" else f"FREQ={word.upper()}"]
    if found["step"]:
        parts.append(f"INTERVAL={int(found['step'])}")
    if found["count"]:
        parts.append(f"COUNT={int(found['count'])}")
    if found["until"]:
        parts.append(f"UNTIL={read_day(found['until'], context):%Y%m%d}{'' if all_day else 'T235959'}")
    return ";".join(parts)


def write_rule(rule: str) -> str:
    """The recurrence rule in words, or as it is where words would lose part of it."""
    found = re.fullmatch(r"FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)(?:;INTERVAL=(\d+))?(?:;COUNT=(\d+))?", rule)
    if found is None:
        return "weekdays" if rule == _WEEKDAYS else rule
    unit = next(unit for unit, frequency in _FREQUENCIES.items() if frequency == found[1])
    how = f"every {found[2]} {unit}s" if found[2] else found[1].lower()
    return f"{how}, {found[3]} times" if found[3] else how


def _read_clocks(typed: str) -> tuple[time, time | None]:
    found = _TIMES.fullmatch(typed)
    try:
        if found is None:
            raise ValueError(typed)
        hour, minute, half, end_hour, end_minute, end_half = found.groups()
        start = _clock(hour, minute, half)
        if end_hour is None:
            return start, None
        end = (
            time()
            if (end_hour, end_minute or "00") == ("24", "00")
            else _clock(end_hour, end_minute, end_half)
        )
        # In "2-3pm" and "2pm-3", one "pm" stands for both.
        if end_half and not half and int(hour) <= 12 and _clock(hour, minute, end_half) < end:
            start = _clock(hour, minute, end_half)
        elif (
            not end_half and end < start and 0 < int(end_hour) < 12 and (half or not end_hour.startswith("0"))
        ):
            end = later if (later := _clock(end_hour, end_minute, "p")) > start else end
    except ValueError:
        raise MailagentError(
            f"{typed!r} is not a time; write it like 14:00-15:30, 2-3pm or all day"
        ) from None
    return start, end


def _clock(hour: str, minute: str | None, half: str | None) -> time:
    if half and int(hour) > 12:
        raise ValueError(hour)
    return time(int(hour) % 12 + 12 * (half == "p") if half else int(hour), int(minute or 0))
