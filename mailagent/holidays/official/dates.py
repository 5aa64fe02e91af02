"""Reads a column of dates in any common spelling. The order of day and month is never guessed."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, timedelta

from mailagent.errors import MailagentError
from mailagent.holidays.official.table import TableRow

_ORDERS = ("ymd", "dmy", "mdy")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_ROC_EPOCH = 1911
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_DECORATION = re.compile(
    r"(?:t|\s+)(?:[上下]午\s*)?\d\d?:\d\d.*$"
    r"|\(\w{1,9}\.?\)|(?:星期|[週周])\w"
    r"|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*"
    r"|(?<=\d)(?:st|nd|rd|th)\b|\bof\b|中[華华]|民[國国]|西元"
)
_THREE_PARTS = re.compile(r"(\d{1,4}|[a-z]+)[\W_年]+(\d\d?|[a-z]+)[\W_月]+(\d{1,4})\s*[日號号.]?")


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
    text = _DECORATION.sub("", unicodedata.normalize("NFKC", text).lower()).strip(" ,")
    if match := re.fullmatch(r"(\d{5})(?:\.0+)?", text):
        day = _SPREADSHEET_EPOCH + timedelta(int(match[1]))
        return dict.fromkeys(_ORDERS, day) if 2000 <= day.year <= 2100 else {}
    match = re.fullmatch(r"(\d{3,4})(\d\d)(\d\d)(?:\.0+)?", text) or _THREE_PARTS.fullmatch(text)
    if not match:
        return {}
    parts = match.groups()
    found = {order: read for order in _ORDERS if (read := _date(*(parts[order.index(x)] for x in "ymd")))}
    if "年" in text:
        found = {"ymd": found["ymd"]} if "ymd" in found else {}
    plain = "年" in text or (parts[0].isdigit() and len(parts[0]) > 2) or re.search("[a-z]", text)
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
    named = (n for n, name in enumerate(_MONTHS, 1) if len(month) >= 3 and name.startswith(month))
    try:
        read = date(number, int(month) if month.isdigit() else next(named, 0), int(day))
    except ValueError:
        return None
    return read if 1900 <= number <= 2200 else None
