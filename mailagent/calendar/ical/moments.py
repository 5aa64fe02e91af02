"""Dates and times as iCalendar writes them. A moment that is changed keeps the form that it had."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta, tzinfo

from mailagent.calendar.ical.lines import Component, Line
from mailagent.calendar.ical.rules import BrokenEvent
from mailagent.calendar.ical.zones import find_zone
from mailagent.calendar.timestamps import EARLIEST, LATEST

_VALUE = re.compile(
    r"(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d))?(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?", re.IGNORECASE
)


@dataclass(frozen=True)
class Moment:
    wall: datetime
    """What a clock in `zone` shows. It has no tzinfo."""
    zone: tzinfo
    all_day: bool = False
    tzid: str = ""
    utc: bool = False
    """Whether it is written in UTC."""
    unsure: bool = False
    """Whether `tzid` is unknown, so that `zone` is a stand-in."""

    @classmethod
    def in_utc(cls, time: datetime) -> "Moment":
        return cls(time.astimezone(UTC).replace(tzinfo=None, microsecond=0), UTC, utc=True)

    @property
    def floating(self) -> bool:
        return not (self.tzid or self.utc)

    @property
    def stamp(self) -> int:
        return max(EARLIEST, min(LATEST, round(self.wall.replace(tzinfo=self.zone).timestamp())))

    @property
    def key(self) -> str:
        """Names an occurrence that was to start at this moment."""
        return self.value if self.all_day else Moment.in_utc(datetime.fromtimestamp(self.stamp, UTC)).value

    @property
    def value(self) -> str:
        shown = datetime.fromtimestamp(self.stamp, UTC) if self.utc and self.zone is not UTC else self.wall
        day = f"{shown.year:04}{shown.month:02}{shown.day:02}"
        return day if self.all_day else f"{day}T{shown:%H%M%S}{'Z' * self.utc}"

    def at(self, wall: datetime) -> "Moment":
        return replace(self, wall=wall)

    def wall_at(self, stamp: float) -> datetime:
        return datetime.fromtimestamp(stamp, self.zone).replace(tzinfo=None, fold=0, microsecond=0)

    def at_stamp(self, stamp: float) -> "Moment":
        moved = self.at(self.wall_at(stamp))
        # A zone cannot name the second of two like hours in the night that its clocks go back.
        return moved if moved.stamp == int(stamp) else Moment.in_utc(datetime.fromtimestamp(stamp, UTC))

    def line(self, name: str) -> Line:
        line = Line(name, self.value)
        return line.with_param("VALUE", "DATE") if self.all_day else line.with_param("TZID", self.tzid)


class MomentReader:
    """Reads the times of one calendar. Floating times and dates belong to the user's zone."""

    def __init__(self, calendar: Component, user_zone: tzinfo) -> None:
        self._calendar = calendar
        self.user_zone = user_zone
        self._zones: dict[str, tzinfo | None] = {}
        # Google names the calendar's zone once, and means it for times that name none.
        self.home_name = calendar.text("X-WR-TIMEZONE")
        self.home = self._zone(self.home_name) if self.home_name else None

    def read(self, line: Line, value: str | None = None) -> Moment:
        value = (line.value if value is None else value).strip()
        match = _VALUE.fullmatch(value)
        try:
            if not match:
                raise ValueError
            year, month, day, hour, minute, second = (int(part or 0) for part in match.groups()[:6])
            if (hour > 23 and (hour, minute, second) != (24, 0, 0)) or minute > 59 or second > 60:
                raise ValueError
            wall = datetime(year, month, day) + timedelta(hours=hour, minutes=minute, seconds=second)
            wall = max(datetime(2, 1, 1), min(datetime(9998, 1, 1), wall))
            if match[4] is None or (line.param("VALUE").upper() == "DATE" and wall.time() == time.min):
                return Moment(wall, self.user_zone, all_day=True)
            return self._placed(wall, line.param("TZID"), (match[7] or "").upper())
        except (ValueError, OverflowError):
            raise BrokenEvent(f"has a {line.name} that is not a date ({value[:40] or 'empty'})") from None

    def _placed(self, wall: datetime, tzid: str, offset: str) -> Moment:
        if offset:
            moment = Moment.in_utc(datetime.fromisoformat(wall.isoformat() + offset))
            if home := (self._zone(tzid) if tzid else self.home):
                return replace(moment, zone=home).at_stamp(moment.stamp)
            return moment
        if not tzid:
            return Moment(wall, self.home or self.user_zone)
        zone = self._zone(tzid)
        return Moment(wall, zone or UTC, tzid=tzid, unsure=zone is None)

    def _zone(self, tzid: str) -> tzinfo | None:
        if tzid not in self._zones:
            self._zones[tzid] = find_zone(tzid, definition_in(self._calendar, tzid))
        return self._zones[tzid]


def definition_in(calendar: Component, tzid: str) -> Component | None:
    wanted = tzid.replace("\\", "").lower()
    return next(
        (z for z in calendar.inside("VTIMEZONE") if z.text("TZID").strip('"').lower() == wanted), None
    )


def read_duration(text: str) -> tuple[timedelta, timedelta]:
    """A DURATION as its days, which follow the wall clock, and the rest, which is exact."""
    from icalendar import vDuration

    read: Callable[[str], timedelta] = vDuration.from_ical
    text = text.strip().upper()
    try:
        whole, days = (abs(read(part)) for part in (text, text.partition("T")[0]))
    except (ValueError, OverflowError):
        raise BrokenEvent(f"has a duration that cannot be read ({text[:40]})") from None
    return days, whole - days
