"""Puts a slot into words. A zone is named by its city or its offset, never by an abbreviation like CST."""

from datetime import datetime, time, timedelta, tzinfo

from mailagent.calendar.model import Slot

# Spelled out, because strftime follows the machine's locale and not the mail's language.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip

_CITY_AREAS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_CHINESE_PLACES = {
    "Asia/Taipei": ("台北", "台北"),
    "Asia/Shanghai": ("北京", "北京"),
    "Asia/Hong_Kong": ("香港", "香港"),
    "Asia/Macau": ("澳門", "澳门"),
    "Asia/Singapore": ("新加坡", "新加坡"),
    "Asia/Tokyo": ("東京", "东京"),
    "Asia/Seoul": ("首爾", "首尔"),
    "Australia/Sydney": ("雪梨", "悉尼"),
    "Europe/London": ("倫敦", "伦敦"),
    "Europe/Paris": ("巴黎", "巴黎"),
    "Europe/Berlin": ("柏林", "柏林"),
    "America/New_York": ("紐約", "纽约"),
    "America/Chicago": ("芝加哥", "芝加哥"),
    "America/Los_Angeles": ("洛杉磯", "洛杉矶"),
}


def describe(slot: Slot, language: str, zone: tzinfo, their_zone: tzinfo | None = None) -> str:
    """The slot in `zone`, and in `their_zone` too where their clocks then show another time."""
    style = _style(language, zone)
    start, end = slot.start.astimezone(zone), slot.end.astimezone(zone)
    if is_all_day(slot, zone):
        last = end - timedelta(days=1)
        return style.day(start) + (style.until + style.day(last) if last.date() > start.date() else "")
    ours = _span(style, start, end, with_day=True)
    if their_zone is None or slot.start.astimezone(their_zone).utcoffset() == start.utcoffset():
        return ours
    their_start, their_end = slot.start.astimezone(their_zone), slot.end.astimezone(their_zone)
    theirs = _span(style, their_start, their_end, with_day=their_start.date() != start.date())
    return style.both.format(
        ours=ours, our_zone=style.zone(start), theirs=theirs, their_zone=style.zone(their_start)
    )


def is_all_day(slot: Slot, zone: tzinfo) -> bool:
    start, end = slot.start.astimezone(zone), slot.end.astimezone(zone)
    return start.time() == end.time() == time() and end.date() > start.date()


def zone_name(moment: datetime, *, by_city: bool = True) -> str:
    """ "Taipei time" or "UTC+8"."""
    area, _, place = _key(moment).partition("/")
    if not by_city or area not in _CITY_AREAS:
        return _offset(moment)
    return place.rpartition("/")[2].replace("_", " ") + " time"


class _English:
    until = " to "
    joiner = ", "
    both = "{ours} {our_zone} ({theirs} {their_zone})"

    def day(self, moment: datetime) -> str:
        return f"{WEEKDAYS[moment.weekday()]} {moment.day} {MONTHS[moment.month - 1]}"

    def clock(self, moment: datetime) -> str:
        return f"{moment:%H:%M}"

    def zone(self, moment: datetime) -> str:
        return zone_name(moment)


class _American(_English):
    def day(self, moment: datetime) -> str:
        return f"{WEEKDAYS[moment.weekday()]}, {MONTHS[moment.month - 1]} {moment.day}"

    def clock(self, moment: datetime) -> str:
        return f"{moment.hour % 12 or 12}:{moment:%M} {'am' if moment.hour < 12 else 'pm'}"


class _Chinese(_English):
    until = "至"
    joiner = ""
    both = "{our_zone} {ours}（{their_zone} {theirs}）"

    def __init__(self, simplified: bool) -> None:
        self._simplified = simplified

    def day(self, moment: datetime) -> str:
        week = "周" if self._simplified else "週"
        return f"{moment.month}月{moment.day}日（{week}{'一二三四五六日'[moment.weekday()]}）"

    def zone(self, moment: datetime) -> str:
        if place := _CHINESE_PLACES.get(_key(moment)):
            return place[1] + "时间" if self._simplified else place[0] + "時間"
        return _offset(moment)


def _style(language: str, zone: tzinfo) -> _English:
    if language in ("zh_TW", "zh_CN"):
        return _Chinese(simplified=language == "zh_CN")
    american = language == "en" and str(zone).startswith(("America/", "US/", "Canada/"))
    return _American() if american else _English()


def _span(style: _English, start: datetime, end: datetime, with_day: bool) -> str:
    dated = style.day(start) + style.joiner + style.clock(start)
    if end.date() != start.date():
        return dated + style.until + style.day(end) + style.joiner + style.clock(end)
    opening = dated if with_day else style.clock(start)
    return opening if end.timestamp() == start.timestamp() else f"{opening}-{style.clock(end)}"


def _key(moment: datetime) -> str:
    return getattr(moment.tzinfo, "key", None) or ""


def _offset(moment: datetime) -> str:
    minutes = round((moment.utcoffset() or timedelta()).total_seconds() / 60)
    if not minutes:
        return "UTC"
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'+' if minutes > 0 else '-'}{hours}" + (f":{rest:02}" if rest else "")
