"""Turns the name of a zone into a zone, by who writes to whom where the name has several meanings."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from mailagent.language.topics.times.values import Zone
from mailagent.times.days import DayReading, Unsure
from mailagent.times.model import TimeContext
from mailagent.times.places import all_places
from mailagent.times.windows_zones import zone_named


def zone_of(zone: Zone | None, context: TimeContext, around: datetime) -> tzinfo:
    """`around` is the wall-clock time that the zone is named for."""
    if zone is None or zone.name == "mine":
        return _senders(context, around)
    name = zone.name
    if name == "yours":
        return context.user_zone
    if zone.implied:
        offset, own = ZoneInfo(name).utcoffset(around), _senders(context, around)
        if offset not in (own.utcoffset(around), context.user_zone.utcoffset(around)):
            raise _either("may or may not be in the time zone of that place", ZoneInfo(name), own)
    if name[0] in "+-":
        return _fixed(timedelta(minutes=int(name)), context, around)
    if name.isupper():
        return _abbreviated(name, context, around)
    try:
        return ZoneInfo(name if "/" in name else zone_named(name) or name)
    except (KeyError, ValueError, OSError):
        raise Unsure("names a time zone that is not known") from None


def _either(why: str, *zones: tzinfo) -> Unsure:
    return Unsure(why, readings=[DayReading(zone=zone) for zone in zones])


def _senders(context: TimeContext, around: datetime) -> tzinfo:
    """The offset of the day of sending may have changed by `around`."""
    by_offset = {zone.utcoffset(around): zone for zone in reversed(context.sender_may_be_in)}
    if len(by_offset) > 1:
        raise _either("depends on whether the sender's clocks change before then", *by_offset.values())
    return next(iter(by_offset.values()), context.sender_zone)


def _fixed(offset: timedelta, context: TimeContext, around: datetime) -> tzinfo:
    """People go on calling their zone by its winter offset all summer."""
    for zone in context.sender_may_be_in or (context.sender_zone,):
        summer = zone.dst(around)
        if summer and zone.utcoffset(around) == offset + summer:
            raise _either("names the sender's winter offset during summer time", zone, timezone(offset))
    return timezone(offset)


def _abbreviated(name: str, context: TimeContext, around: datetime) -> tzinfo:
    sender, user = context.sender_zone, context.user_zone
    if sender.tzname(around) == name:
        return sender
    if name not in all_places().abbreviations:
        if user.tzname(around) == name:
            return user
        raise Unsure(f"names the zone {name}, which is not known")
    if name == "GMT" and sender.tzname(around) == "BST":
        raise _either("says GMT during British summer time", sender, UTC)
    usual, offset = ZoneInfo(all_places().abbreviations[name]), sender.utcoffset(around) or timedelta()
    if name == "CST" and offset == timedelta(hours=8):
        return sender
    # CST is also China's and Taiwan's, and IST Ireland's and Israel's.
    rival = user.tzname(around) == name and user.utcoffset(around) != usual.utcoffset(around)
    if rival and abs(offset - (usual.utcoffset(around) or timedelta())) > timedelta(hours=3):
        raise _either(f"names the zone {name}, which could be more than one", usual, user)
    return usual
