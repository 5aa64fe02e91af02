"""The next date of a series, as Outlook words it: "Occurs every 2 weeks on Tuesday effective 6/5/2026"."""

from datetime import date, datetime, time

from mailagent.times.pattern import Pattern
from mailagent.times.words.english_days import MONTHS, WEEKDAYS

_NTH = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_INTERVAL = Pattern(r"every ([1-9]\d?) (?:day|week|month|year)")
_DAY_OF_MONTH = Pattern(rf"(?:day|{'|'.join(MONTHS)}) ([1-9]|[12]\d|3[01])\b")
_WORDS = Pattern(r"[a-z]+")


def next_date(rule: str, effective: date, today: date) -> date | None:
    """`rule` is the words between "occurs" and "effective". None where they are not understood."""
    from dateutil import rrule

    words = _WORDS.regex.findall(rule)
    weekdays = [0, 1, 2, 3, 4] if "weekday" in words else [WEEKDAYS[w] for w in words if w in WEEKDAYS]
    month = next((MONTHS[word] for word in words if word in MONTHS), None)
    nth = next((_NTH[word] for word in words if word in _NTH), None)
    number, interval = _DAY_OF_MONTH.search(rule), _INTERVAL.search(rule)
    if month or "month" in rule:
        # Each of these is met within a few years, so the search for the next date ends soon.
        if bool(nth and weekdays) == bool(number) or (number and (weekdays or int(number[1]) > 28)):
            return None
    elif nth or number or not (weekdays or "day" in words or "days" in words):
        return None
    if abs(today.year - effective.year) > 10:
        return None
    dates = rrule.rrule(
        rrule.YEARLY
        if month
        else rrule.MONTHLY
        if nth or number
        else rrule.WEEKLY
        if weekdays
        else rrule.DAILY,
        datetime.combine(effective, time()),
        interval=int(interval[1]) if interval else 2 if "other" in words else 1,
        bymonth=month,
        bymonthday=int(number[1]) if number else None,
        byweekday=weekdays or None,
        bysetpos=nth if weekdays else None,
    )
    found = dates.after(datetime.combine(today, time()), inc=True)
    return found.date() if found else None
