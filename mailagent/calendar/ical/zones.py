"""Finds the zone that a TZID means. A file's own definitions never leak into another file."""

import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from mailagent.calendar.ical.lines import Component, Line, parse
from mailagent.calendar.ical.rules import BrokenEvent, RecurrenceRule, rule_parts

_OFFSET = re.compile(r"\(?(?:UTC|GMT)? ?([+-])(\d\d?)(?:[:.]?(\d\d))?\)?(.*)", re.IGNORECASE)
_NORTH_AMERICA = {-5: "New_York", -6: "Chicago", -7: "Denver", -8: "Los_Angeles"}
_MOST_RULES = 100


def find_zone(tzid: str, definition: Component | None) -> tzinfo | None:
    """The zone database is preferred to a file's definition, which tends to hold one year's rules only."""
    if tzid.upper() in ("UTC", "Z"):
        return UTC
    if "/" in tzid and (zone := _by_name(tzid)):
        return zone
    if zone := _windows(tzid):
        return zone
    defined = _defined(str(definition)) if definition else None
    return defined or _by_name(tzid) or _by_label(tzid)


@lru_cache(maxsize=256)
def _by_name(tzid: str) -> tzinfo | None:
    """Also finds a name behind a vendor's prefix, as in /mozilla.org/20070129_1/Europe/Berlin."""
    pieces = tzid.strip("/").replace(" ", "_").split("/")
    for name in ("/".join(pieces[skip:]) for skip in range(len(pieces))):
        try:
            return ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            if spelled := _names().get(name.lower()):
                return ZoneInfo(spelled)
    return None


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


def _windows(tzid: str) -> tzinfo | None:
    from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

    name = WINDOWS_TO_OLSON.get(re.sub(r" \d+$", "", tzid).replace("Daylight", "Standard"))
    return _by_name(name) if name else None


@lru_cache(maxsize=256)
def _by_label(tzid: str) -> tzinfo | None:
    """Reads GMT+8, GMT-05.00/-04.00, or a label of Windows such as (UTC+01:00) Amsterdam, Berlin."""
    match = _OFFSET.fullmatch(tzid)
    if not match or int(match[2]) > 14:
        return None
    offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0)) * (-1 if match[1] == "-" else 1)
    if not match[4].strip():
        return timezone(offset)
    if summer := re.fullmatch(r"/([+-]\d\d)[:.]00", match[4]):
        # Winter and summer offsets say nothing of the dates between them, except in North America.
        in_summer = timedelta(hours=int(summer[1])) - offset == timedelta(hours=1)
        name = _NORTH_AMERICA.get(offset // timedelta(hours=1)) if in_summer else None
        return ZoneInfo(f"America/{name}") if name else None
    cities = {lower.rpartition("/")[2]: name for lower, name in sorted(_names().items())}
    for place in re.split("[,/]", re.sub(r"\(.*", "", match[4])):
        city = cities.get(place.strip().lower().replace(" ", "_"))
        zone = ZoneInfo(city) if city else _windows(place.strip().replace(" Time", " Standard Time"))
        if zone and offset in (zone.utcoffset(datetime(2025, month, 1)) for month in (1, 7)):
            return zone
    return None


@lru_cache(maxsize=64)
def _defined(text: str) -> tzinfo | None:
    from icalendar import Timezone

    # Under a name of its own, because icalendar remembers the first definition of each name for good.
    definition = Component("VTIMEZONE", [Line("TZID", "UTC")])
    try:
        for part in parse(text)[0].children[0].children:
            lines = part.all("DTSTART", "TZOFFSETFROM", "TZOFFSETTO", "RRULE", "RDATE")
            definition.children.append(Component(part.name, lines))
        _check_rules(definition)
        component = Timezone.from_ical(str(definition))
        assert isinstance(component, Timezone)
        zone: tzinfo = component.to_tz(lookup_tzid=False)
        datetime(2000, 1, 1, tzinfo=zone).timestamp()
    except (BrokenEvent, ValueError, KeyError, TypeError, IndexError, AttributeError, OverflowError):
        return None
    return zone


def _check_rules(definition: Component) -> None:
    """A real zone changes by each rule once a year. Any other rule could take forever to follow."""
    rules = [(part, line) for part in definition.children for line in part.all("RRULE")]
    if len(rules) > _MOST_RULES:
        raise ValueError
    for part, line in rules:
        start = datetime.strptime(part.text("DTSTART")[:8], "%Y%m%d")
        rule = RecurrenceRule(line.value, start, lambda _: datetime.max)
        changes = rule.between(start, start + timedelta(days=3650))
        if rule_parts(line.value)["FREQ"] != "YEARLY" or not 0 < len(changes) <= 11:
            raise ValueError


@lru_cache(maxsize=16)
def definition_of(name: str, year: int) -> str:
    """The text of a VTIMEZONE for a zone of the database, which serves from `year` for 20 years."""
    from icalendar import Timezone

    first, last = date(max(year - 1, 2), 1, 1), date(min(year + 20, 9998), 1, 1)
    text: bytes = Timezone.from_tzinfo(ZoneInfo(name), name, first, last).to_ical()
    return text.decode()
