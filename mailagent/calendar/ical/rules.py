"""Recurrence rules on the wall clock, expanded by dateutil within a bound on the work.

dateutil compares UNTIL only with dates that match, so its one bound on a rule that never matches (30
February) is the year 9999: 2.9 million rounds for a daily rule. Each search is therefore run in the last
years before 9999 that have the same calendar as the real ones, and its results are moved back.
"""

import re
from calendar import isleap
from collections.abc import Callable, Iterator
from datetime import MAXYEAR, date, datetime, timedelta
from functools import cached_property, lru_cache

from dateutil.rrule import rrule, rrulestr

_DAY = timedelta(days=1)
_FIXED = {
    "SECONDLY": timedelta(seconds=1),
    "MINUTELY": timedelta(minutes=1),
    "HOURLY": timedelta(hours=1),
    "DAILY": _DAY,
    "WEEKLY": 7 * _DAY,
}
_SHORTEST = {**_FIXED, "MONTHLY": 28 * _DAY, "YEARLY": 365 * _DAY}
_RANGES = {
    "BYSECOND": range(61),
    "BYMINUTE": range(60),
    "BYHOUR": range(24),
    "BYMONTHDAY": range(-31, 32),
    "BYYEARDAY": range(-366, 367),
    "BYWEEKNO": range(-53, 54),
    "BYMONTH": range(1, 13),
    "BYSETPOS": range(-366, 367),
}
_TIME_PARTS = {"BYHOUR", "BYMINUTE", "BYSECOND"}
_FIRST_DATE_WITHIN = 50 * 365 * _DAY
_MOST_POSITIONS = 20
_MOST_STEPS = 100_000
_MOST_AT_ONCE = 500
_MOST_A_DAY = 50


class BrokenEvent(Exception):
    """An event that cannot be understood. The text completes "the event ..."."""


def rule_parts(text: str) -> dict[str, str]:
    pieces = re.sub(r"\s|\\", "", text).upper().removeprefix("RRULE:").split(";")
    return {name: value for name, _, value in (piece.partition("=") for piece in pieces) if name}


class RecurrenceRule:
    def __init__(self, text: str, start: datetime, read_until: Callable[[str], datetime]) -> None:
        parts = {key: value for key, value in rule_parts(text).items() if value and not key.startswith("X-")}
        self._start = start
        self.until = read_until(parts.pop("UNTIL")) if "UNTIL" in parts else None
        try:
            self._read(parts)
        except (ValueError, KeyError, TypeError, IndexError, OverflowError):
            raise BrokenEvent(f"has a rule that cannot be read ({text[:80]})") from None

    def _read(self, parts: dict[str, str]) -> None:
        if parts.pop("RSCALE", "GREGORIAN") != "GREGORIAN" or parts.pop("SKIP", "OMIT") != "OMIT":
            raise BrokenEvent("repeats by a calendar scale that mailagent does not know (RSCALE)")
        self._frequency = parts["FREQ"]
        self._interval = int(parts.pop("INTERVAL", "1")) or 1
        self._period = _SHORTEST[self._frequency] * self._interval
        count = int(parts.pop("COUNT", "-1"))
        self._count = count if count >= 0 else None
        if self._interval < 0 or "BYEASTER" in parts:
            raise ValueError
        for name, allowed in _RANGES.items():
            if name in parts and any(int(n) not in allowed for n in parts[name].split(",")):
                raise ValueError
        if _is_too_slow(parts):
            raise BrokenEvent("has a rule that takes too long to expand")
        if self._count and len(parts) == 1 and self._frequency in _FIXED:
            # With an end instead of a count, a search need not begin at the first occurrence.
            steps = min(self._count - 1, (datetime.max - self._start) // self._period)
            self.until = min(self.until or datetime.max, self._start + self._period * steps)
            self._count = None
        rule = rrulestr(";".join(f"{key}={value}" for key, value in parts.items()), dtstart=self._start)
        assert isinstance(rule, rrule)
        self._rule = rule

    def between(self, after: datetime, before: datetime, inc: bool = True) -> list[datetime]:
        """The starts from `after` to `before`, both included. Has the signature of dateutil's method."""
        before = min(before, self.until or before)
        if before < max(after, self._start):
            return []
        found: list[datetime] = []
        try:
            if not self._ever_matches:
                return []
            first = self._start
            if self._count is None and self._frequency in _FIXED:
                first += self._period * max(0, (after - first) // self._period - 1)
            if (before - first) // max(self._period, _DAY) > _MOST_STEPS:
                raise BrokenEvent("repeats too often to be listed")
            for step, start in enumerate(self._starts(first, before)):
                if start >= after:
                    found.append(start)
                most = _MOST_AT_ONCE + _MOST_A_DAY * (start - found[0]).days if found else 0
                if step > _MOST_STEPS or len(found) > most:
                    raise BrokenEvent("repeats too often to be listed")
        except (ValueError, IndexError, OverflowError):
            raise BrokenEvent("has a rule that cannot be followed") from None
        return found

    @cached_property
    def _ever_matches(self) -> bool:
        """Whether the rule has a date in its first 50 years. If not, it is never searched again."""
        last = self._start + min(_FIRST_DATE_WITHIN, datetime.max - self._start)
        return next(self._starts(self._start, last), None) is not None

    def _starts(self, first: datetime, last: datetime) -> Iterator[datetime]:
        shift = _shift_to_last_years(first.year, last.year)
        try:
            for start in self._rule.replace(
                dtstart=first + shift, interval=self._interval, count=self._count
            ):
                if start - shift > last:
                    return
                yield start - shift
        except ValueError:
            # The last week of 9999 reaches into a year that `datetime` does not have.
            if self._frequency != "WEEKLY":
                raise


def _is_too_slow(parts: dict[str, str]) -> bool:
    """Whether dateutil could take seconds between two matches, in which it cannot be stopped."""
    filters = {name for name in parts if name.startswith("BY")}
    refused = {"SECONDLY": filters, "MINUTELY": filters - _TIME_PARTS, "HOURLY": filters & {"BYSETPOS"}}
    return bool(refused.get(parts["FREQ"])) or parts.get("BYSETPOS", "").count(",") >= _MOST_POSITIONS


@lru_cache(maxsize=256)
def _shift_to_last_years(first: int, last: int) -> timedelta:
    """The longest move of these years that keeps every date's weekday and week number."""
    years = range(first - 1, last + 2)
    for ahead in range(MAXYEAR - years[-1], 0, -1):
        shift = date(first + ahead, 1, 1) - date(first, 1, 1)
        if shift.days % 7 == 0 and all(isleap(year) == isleap(year + ahead) for year in years):
            return shift
    return timedelta()
