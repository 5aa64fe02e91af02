"""Reads a column of dates in any common spelling. The order of day and month is never guessed."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache

from mailagent.errors import MailagentError
from mailagent.holidays.official.table import TableRow
from mailagent.language import registry
from mailagent.language.merged import lazy_pattern, merged
from mailagent.language.topics.date_names import DateNames, numbered
from mailagent.language.topics.holiday_files import HolidayFiles

_ORDERS = ("ymd", "dmy", "mdy")
_ROC_EPOCH = 1911
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_WORD = "[a-zà-ÿ]+"
_DECORATION = lazy_pattern(
    HolidayFiles,
    lambda words: (
        rf"(?:t|\s+)(?:{words.before_clock}\s*)?\d\d?:\d\d.*$|\(\w{{1,9}}\.?\)"
        rf"|\b(?:{'|'.join(weekday_names())})\b\.?|{words.date_filler}"
    ),
)
_THREE_PARTS = lazy_pattern(
    HolidayFiles,
    lambda words: (
        rf"(\d{{1,4}}|{_WORD})[\W_{''.join(words.after_year)}]+"
        rf"(\d\d?|{_WORD})[\W_{''.join(words.after_month)}]+"
        rf"(\d{{1,4}})\s*[.{''.join(words.after_day)}]?"
    ),
)


def is_date(text: str) -> bool:
    return bool(_readings(text))


def read_dates(rows: Sequence[TableRow], column: int) -> list[date]:
    """The date in each row, in the one order of day, month and year that fits the whole column."""
    readings = [_readings(row.cell(column)) for row in rows]
    orders = list(_ORDERS)
    for row, reading in zip(rows, readings, strict=True):
        if not reading:
            raise MailagentError(
                f"{row.place}: {row.cell(column)[:40]!r} is not a date; write it like 2026-01-19"
            )
        orders = [order for order in orders if order in reading]
        if not orders:
            raise MailagentError(
                f"{row.place}: {row.cell(column)!r} orders day and month unlike the rows above; "
                "write the dates like 2026-01-19"
            )
    # With two-digit years, the wrong order scatters one year's days over decades.
    years = {order: len({reading[order].year for reading in readings}) for order in orders}
    orders = [order for order in orders if years[order] <= 2 * min(years.values())]
    for row, reading in zip(rows, readings, strict=True):
        if len(meanings := sorted({reading[order].isoformat() for order in orders})) > 1:
            raise MailagentError(
                f"{row.place}: {row.cell(column)!r} is ambiguous ({' or '.join(meanings)}); "
                "write the dates like 2026-01-19"
            )
    return [reading[orders[0]] for reading in readings]


def _readings(text: str) -> dict[str, date]:
    """The date that `text` means under each order of day, month and year that can read it."""
    if len(text) > 60:
        return {}
    text = _DECORATION().sub("", unicodedata.normalize("NFKC", text).lower()).strip(" ,")
    if match := re.fullmatch(r"(\d{5})(?:\.0+)?", text):
        day = _SPREADSHEET_EPOCH + timedelta(int(match[1]))
        return dict.fromkeys(_ORDERS, day) if 2000 <= day.year <= 2100 else {}
    match = re.fullmatch(r"(\d{3,4})(\d\d)(\d\d)(?:\.0+)?", text) or _THREE_PARTS().fullmatch(text)
    if not match:
        return {}
    parts = match.groups()
    found = {order: read for order in _ORDERS if (read := _date(*(parts[order.index(x)] for x in "ymd")))}
    year_marked = any(mark in text for mark in merged(HolidayFiles).after_year)
    if year_marked:
        found = {"ymd": found["ymd"]} if "ymd" in found else {}
    plain = year_marked or (parts[0].isdigit() and len(parts[0]) > 2) or re.search("[a-z]", text)
    if plain and len(found) == 1:
        return dict.fromkeys(_ORDERS, *found.values())
    return found


def _date(year: str, month: str, day: str) -> date | None:
    if not (year.isdigit() and len(year) > 1 and day.isdigit() and len(day) <= 2):
        return None
    number = int(year)
    if 100 <= number < 200:
        number += _ROC_EPOCH
    elif len(year) == 2:
        number += 2000
    named = (n for name, n in _months().items() if len(month) >= 3 and name.startswith(month))
    try:
        read = date(number, int(month) if month.isdigit() else next(named, 0), int(day))
    except ValueError:
        return None
    return read if 1900 <= number <= 2200 else None


def weekday_names() -> list[str]:
    """A pattern for each name in any language, less those that also start a month's name, like "mar"."""
    languages = registry.all_words(DateNames).values()
    names = (name for words in languages for name in numbered(words.weekdays, 0))
    return [
        re.escape(name) for name in names if len(name) < 3 or not any(m.startswith(name) for m in _months())
    ]


@cache
def _months() -> dict[str, int]:
    languages = registry.all_words(DateNames).values()
    return {name: number for words in languages for name, number in numbered(words.months, 1).items()}
