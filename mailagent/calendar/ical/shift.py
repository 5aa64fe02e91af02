"""Moves a whole series. Its rule, skipped dates and changed occurrences move along on the wall clock."""

import re
from calendar import monthrange
from dataclasses import replace
from datetime import datetime, time, timedelta

from mailagent.calendar.ical.document import Document
from mailagent.calendar.ical.lines import Component, Line
from mailagent.calendar.ical.moments import Moment
from mailagent.calendar.ical.rules import rule_parts
from mailagent.calendar.ical.series import EventSeries, Instance
from mailagent.calendar.model import Slot
from mailagent.calendar.timestamps import DAY, stamps_of
from mailagent.errors import MailagentError

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_CANNOT = "the rule of this series cannot follow that move; move one occurrence, or give a new rule too"


def shift_series(
    document: Document, series: EventSeries, instance: Instance, slot: Slot, keep_rule: bool
) -> None:
    """Moves the series so that `instance` comes to lie at `slot`."""
    master, original = series.master, instance.original
    assert master is not None and original is not None
    starts, ends = stamps_of(slot)
    form = master.start
    target = form.wall_at(starts)
    if form.all_day:
        target = datetime.combine(target, time.min)
    delta = target - original.wall
    text = master.event.text("RRULE")
    by_month = rule_parts(text).get("FREQ") in ("MONTHLY", "YEARLY") and target.date() != original.wall.date()
    rule = _shifted_rule(text, original.wall, target) if keep_rule and text else None

    def moved(moment: Moment) -> Moment:
        wall = series.fit(moment).wall
        return form.at(_in_month(wall, original.wall, target, rule or {}) if by_month else wall + delta)

    def place(event: Component, start: Moment) -> None:
        days = timedelta(days=max(1, round((ends - starts) / DAY)))
        end = start.at(start.wall + days) if form.all_day else start.at_stamp(start.stamp + ends - starts)
        event.drop("DURATION")
        event.put(start.line("DTSTART"))
        event.put(end.line("DTEND"))

    for part in series.overrides.values():
        before = series.original_of(part)
        marker = moved(before).line("RECURRENCE-ID")
        part.event.put(marker.with_param("RANGE", "THISANDFUTURE" * part.onwards))
        # An occurrence that was moved on its own stays where it was put.
        if part is instance.part or part.start.stamp == before.stamp:
            place(part.event, moved(before))
    for line in master.event.all("EXDATE", "RDATE"):
        values = [value.partition("/")[0] for value in line.value.split(",") if value.strip()]
        master.event.lines.remove(line)
        master.event.lines += [moved(document.moments.read(line, v)).line(line.name) for v in values]
    if rule is not None:
        if "UNTIL" in rule:
            until = form.at(series.read_until(rule["UNTIL"]))
            last = [each.original for each in series.between(until.stamp - 400 * DAY, until.stamp + DAY)]
            until = moved(max(filter(None, last), key=lambda each: each.wall, default=until))
            rule["UNTIL"] = (until if form.floating else replace(until, utc=True)).value
        master.event.put(Line("RRULE", ";".join(f"{name}={value}" for name, value in rule.items())))
    place(master.event, moved(form))
    after = EventSeries(document, [master.event])
    if keep_rule and not any(
        each.starts == form.at(target).stamp for each in after.between(starts - DAY, ends)
    ):
        raise MailagentError(_CANNOT)


def _shifted_rule(text: str, old: datetime, new: datetime) -> dict[str, str]:
    rule = rule_parts(text)
    days = (new.date() - old.date()).days
    for name, value in (("BYHOUR", new.hour), ("BYMINUTE", new.minute), ("BYSECOND", new.second)):
        if name in rule and old.time() != new.time():
            if "," in rule[name]:
                raise MailagentError(_CANNOT)
            rule[name] = str(value)
    if not days:
        return rule
    if rule.get("FREQ") not in ("MONTHLY", "YEARLY"):
        if "BYDAY" in rule:
            rule["BYDAY"] = ",".join(_shifted_weekday(day, days) for day in rule["BYDAY"].split(","))
        if rule.get("INTERVAL", "1") != "1" and "," in rule.get("BYDAY", ""):
            # The days that share a week must go on sharing one.
            rule["WKST"] = _shifted_weekday(rule.get("WKST", "MO"), days)
        return rule
    named = {name for name in rule if name.startswith("BY")} - {"BYHOUR", "BYMINUTE", "BYSECOND"}
    if any("," in rule[name] for name in named) or named & {"BYYEARDAY", "BYWEEKNO"}:
        raise MailagentError(_CANNOT)
    if "BYMONTH" in rule:
        rule["BYMONTH"] = str(new.month)
    if "BYMONTHDAY" in rule:
        rule["BYMONTHDAY"] = str(new.day)
    if "BYDAY" in rule:
        nth = rule.pop("BYSETPOS", "") or rule["BYDAY"][:-2]
        if not nth or "BYMONTHDAY" in rule:
            raise MailagentError(_CANNOT)
        is_last = new.day + 7 > monthrange(new.year, new.month)[1]
        week = -1 if is_last and (nth == "-1" or new.day > 28) else (new.day + 6) // 7
        rule["BYDAY"] = f"{week}{_WEEKDAYS[new.weekday()]}"
    return rule


def _shifted_weekday(weekday: str, days: int) -> str:
    return _WEEKDAYS[(_WEEKDAYS.index(weekday[-2:]) + days) % 7]


def _in_month(wall: datetime, old: datetime, new: datetime, rule: dict[str, str]) -> datetime:
    """Where a date of a monthly or yearly series goes, when `old` goes to `new`."""
    year, month = divmod(12 * (wall.year + new.year - old.year) + wall.month + new.month - old.month - 1, 12)
    first_weekday, length = monthrange(year, month + 1)
    day = min(new.day, length)
    if nth := re.fullmatch(r"(-?\d)\w\w", rule.get("BYDAY", "")):
        candidates = range(1 + (new.weekday() - first_weekday) % 7, length + 1, 7)
        day = candidates[-1 if nth[1] == "-1" else int(nth[1]) - 1]
    return datetime.combine(datetime(year, month + 1, day), new.time())
