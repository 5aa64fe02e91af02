"""The names that Windows shows for zones: "(UTC+01:00) Brussels, Copenhagen, Madrid, Paris".

The offset is the winter's, and the name decides. A name is a list of places, or else a Windows zone's id
without "Standard Time", so no table of the display names is needed.
"""

from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from mailagent.language.pattern import Pattern
from mailagent.times.places import place_named

_WORD = r"[A-Z][a-z][\w'-]*(?:(?<=\bSt)\.|(?<=\bIs)\.)?"
_NAME = Pattern(rf"(?:City of )?({_WORD}(?: (?:and |Is\.)?{_WORD}){{0,3}})(?: \([A-Z][\w &]{{2,14}}\))?")
_SEPARATOR = Pattern(r" ?[,;:] ")
_MOST_NAMES = 8
_SEASONS = (datetime(2025, 1, 15), datetime(2025, 7, 15))


@cache
def _ids() -> dict[str, str]:
    from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

    return {name.lower().removesuffix(" standard time"): zone for name, zone in WINDOWS_TO_OLSON.items()}


def zone_named(name: str) -> str | None:
    """The IANA zone of a place or of a Windows id, with or without a closing "Time" or "Islands"."""
    plain = name.lower().removesuffix(" time").removesuffix(" standard").removesuffix(" daylight")
    names = (plain, plain.removesuffix(" islands").removesuffix(" island").removesuffix(" is."))
    if found := next(filter(None, map(place_named, names)), None):
        return found
    spellings = (plain, f"{names[1]}n", f"{names[1]}an", names[1], plain.removeprefix("sri "))
    return next(filter(None, map(_ids().get, spellings)), None)


def display_name_at(cased: str, at: int, offset: int | None) -> tuple[str, int] | None:
    """The IANA zone and the name's end. `offset` is the minutes of the prefix, where there is one."""
    zones, end, last = [], at, at
    for _ in range(_MOST_NAMES):
        if not (match := _NAME.match(cased, at)):
            break
        words, last = match[1].split(), match.end()
        # A wrapped line may have put the next field's label right behind the name.
        for count in range(len(words), 0, -1):
            name = " ".join(words[:count])
            if zone := zone_named(name):
                zones.append(zone)
                end = match.end() if count == len(words) else match.start(1) + len(name)
                break
            if offset is None:
                break
        if not (separator := _SEPARATOR.match(cased, match.end())):
            break
        at = separator.end()
    if not zones:
        return None
    if offset is None:
        # La Paz is listed with Mazatlan as well as with Manaus, so most of the names decide, or the last.
        return max(reversed(zones), key=lambda z: sum(_offsets(z) == _offsets(o) for o in zones)), last
    return next((zone for zone in zones if timedelta(minutes=offset) in _offsets(zone)), zones[0]), end


def _offsets(zone: str) -> list[timedelta | None]:
    return [ZoneInfo(zone).utcoffset(season) for season in _SEASONS]
