"""A series as Outlook words it: "Occurs every 2 weeks on Tuesday effective 6/5/2026"."""

from mailagent.language.en.date_names import WORDS as NAMES
from mailagent.language.pattern import Pattern
from mailagent.language.topics.date_names import numbered
from mailagent.language.topics.times.values import Series

_WEEKDAYS, _MONTHS = numbered(NAMES.weekdays, 0), numbered(NAMES.months, 1)
_NTH = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_INTERVAL = Pattern(r"every ([1-9]\d?) (?:day|week|month|year)")
_DAY_OF_MONTH = Pattern(rf"(?:day|{'|'.join(_MONTHS)}) ([1-9]|[12]\d|3[01])\b")
_WORDS = Pattern(r"[a-z]+")


def series_of(rule: str) -> Series:
    """`rule` is the words between "occurs" and "effective"."""
    words = _WORDS.regex.findall(rule)
    weekdays = range(5) if "weekday" in words else [_WEEKDAYS[word] for word in words if word in _WEEKDAYS]
    month = next((_MONTHS[word] for word in words if word in _MONTHS), None)
    nth = next((_NTH[word] for word in words if word in _NTH), None)
    day, interval = _DAY_OF_MONTH.search(rule), _INTERVAL.search(rule)
    daily = "day" in words or "days" in words
    return Series(
        "year" if month else "month" if "month" in rule else "week" if weekdays else "day" if daily else "",
        int(interval[1]) if interval else 2 if "other" in words else 1,
        tuple(weekdays),
        nth,
        int(day[1]) if day else None,
        month,
    )
