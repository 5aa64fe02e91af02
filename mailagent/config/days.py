"""Days as the config spells them: weekdays, dates, ranges and yearly dates."""

import re
from dataclasses import dataclass
from datetime import date

from mailagent.config.fields import BadValue
from mailagent.text import one_line

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY = r"(?:\d{4}-)?\d\d?-\d\d?"
# A name that holds a date, or starts like the end of a range, is a mistyped range.
_NAME = rf"(?![\s.~–-]|to\s+\d|.*{_DAY})(.+)"
_SPAN = re.compile(rf"({_DAY})(?:\s*(?:\.\.|/|~|–|-|to)\s*({_DAY}))?(?::?\s+{_NAME})?")
_LEAP_YEAR = 2000


@dataclass(frozen=True)
class DaySpan:
    """From `first` to `last`, both included. A yearly span ignores their years and may cross New Year."""

    first: date
    last: date
    yearly: bool
    name: str

    def __contains__(self, day: date) -> bool:
        if not self.yearly:
            return self.first <= day <= self.last
        day = day.replace(year=_LEAP_YEAR)
        if self.first <= self.last:
            return self.first <= day <= self.last
        return day >= self.first or day <= self.last


def parse_span(key: str, text: str) -> DaySpan:
    wrong = BadValue(
        key, f'has {text!r}; write "2026-07-06", "2026-07-06..2026-07-17", or "12-24" for every year'
    )
    match = _SPAN.fullmatch(text.strip())
    if not match:
        raise wrong
    ends = [[int(part) for part in end.split("-")] for end in (match[1], match[2] or match[1])]
    if len(ends[0]) != len(ends[1]):
        raise wrong
    yearly = len(ends[0]) == 2
    try:
        first, last = (date(_LEAP_YEAR, *end) if yearly else date(*end) for end in ends)
    except ValueError:
        raise wrong from None
    if last < first and not yearly:
        raise BadValue(key, f"has {text!r}, which ends before it starts; swap the dates")
    return DaySpan(first, last, yearly, one_line(match[3] or ""))


def parse_weekdays(key: str, text: str) -> list[int]:
    """The weekdays of "mon" or "sun-thu", with Monday as 0."""
    ends = [_weekday(key, word) for word in re.split("[-–]", text, maxsplit=1)]
    return [(ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1)]


def _weekday(key: str, word: str) -> int:
    start = word.strip().lower()
    found = [number for number, name in enumerate(_WEEKDAYS) if name.startswith(start)]
    if len(found) != 1:
        raise BadValue(key, f'has {word!r}, which is not a weekday; write it like ["mon-thu", "sat"]')
    return found[0]
