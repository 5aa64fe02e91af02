"""Reads an official calendar from a file. A row that cannot be understood refuses the whole file."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from pathlib import Path

from mailagent.errors import MailagentError
from mailagent.holidays.official.calendar import OfficialCalendar, OfficialDay
from mailagent.holidays.official.columns import Columns, answer, find_columns
from mailagent.holidays.official.dates import is_date, read_dates
from mailagent.holidays.official.table import TableRow, read_tables
from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.holiday_files import HolidayFiles
from mailagent.text import one_line

MAX_BYTES = 5_000_000
_MOST_DAYS_OFF = 250
_LONGEST_HOLIDAY = 62
_WEEKEND = lazy_pattern(HolidayFiles, lambda words: words.weekend, re.I)
_WORKED = lazy_pattern(HolidayFiles, lambda words: words.worked, re.I)
# A figure is a date: a day off may name the workday that pays for it.
_DAY_OFF = lazy_pattern(HolidayFiles, lambda words: rf"{words.day_off}|\d", re.I)
_ONE_PROFESSION = lazy_pattern(HolidayFiles, lambda words: words.one_profession, re.I)
_GENERAL_HOLIDAY = lazy_pattern(HolidayFiles, lambda words: words.general_holiday, re.I)
_OBSERVANCE = lazy_pattern(HolidayFiles, lambda words: words.observance, re.I)
_DATE_AT_LINE_START = re.compile(r"\n\W*\d{3,4}[-/.]?\d\d?[-/.]?\d\d?\s*[,;\t]")


def read_calendar(path: Path, name: str) -> OfficialCalendar:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise MailagentError(f"cannot read the official calendar {path}: {error.strerror}") from None
    try:
        if len(data) > MAX_BYTES:
            raise MailagentError("is over 5 MB, too large for a calendar; check that it is the right file")
        return OfficialCalendar(name, _days(max(read_tables(data), key=_fit)))
    except MailagentError as error:
        raise MailagentError(f"{path}: {error}") from None


def _fit(table: Sequence[TableRow]) -> tuple[int, int]:
    """Scores a separator by how many dates it puts in cells of their own, and how many rows it splits."""
    sample = table[:400]
    return sum(any(map(is_date, row.cells)) for row in sample), sum(len(row.cells) > 1 for row in sample)


def _days(table: Sequence[TableRow]) -> dict[date, OfficialDay]:
    for row in table:
        if any(_DATE_AT_LINE_START.search(cell) for cell in row.cells):
            raise MailagentError(f"{row.place} opens a quotation mark that swallows later rows; close it")
    columns, rows = find_columns(table)
    # A closing note, such as the source, has one cell and does not start like a date.
    while rows and sum(map(bool, rows[-1].cells)) == 1 and _is_note(rows[-1]):
        rows.pop()
    if not rows:
        raise MailagentError("has no days below its header; check that it is the right file")
    days: dict[date, OfficialDay] = {}
    for row, day in _dated(rows, columns):
        entry = _entry(row, day, columns)
        earlier = days.get(day, entry)
        if earlier.worked != entry.worked:
            raise MailagentError(
                f"{row.place}: {day} is listed both as a workday and as a day off; remove one"
            )
        days[day] = earlier if earlier.name else entry
    calendar_years = {day.year for day in days}
    if sum(not entry.worked for entry in days.values()) > _MOST_DAYS_OFF * len(calendar_years):
        raise MailagentError(
            "makes nearly every day a day off; add a yes/no column with the header isHoliday"
        )
    return days


def _is_note(row: TableRow) -> bool:
    text = "".join(row.cells)
    return not is_date(text) and not re.match(r"\d+\W\d|\d{5}", text)


def _dated(rows: Sequence[TableRow], columns: Columns) -> Iterator[tuple[TableRow, date]]:
    starts = read_dates(rows, columns.date)
    ranged = [TableRow(row.place, (row.cell(columns.end) or row.cell(columns.date),)) for row in rows]
    ends = read_dates(ranged, 0) if columns.end is not None else starts
    # Calendar programs end an all-day event on the day after, so that none ends on the day it starts.
    lengths = [(end - start).days for start, end in zip(starts, ends, strict=True)]
    exclusive = 0 not in lengths and lengths.count(1) * 2 > len(lengths)
    for row, start, length in zip(rows, starts, lengths, strict=True):
        if not 0 <= length <= _LONGEST_HOLIDAY:
            raise MailagentError(
                f"{row.place}: a holiday from {start} cannot end {length} days later; fix its end"
            )
        for offset in range(length if exclusive else length + 1):
            yield row, start + timedelta(offset)


def _entry(row: TableRow, day: date, columns: Columns) -> OfficialDay:
    # Some files join the name and its category in one cell: "New Year | Public holiday".
    labels = [part for column in columns.labels for part in one_line(row.cell(column)).split(" | ") if part]
    name = one_line(labels[0], 120) if labels and not _WEEKEND().fullmatch(labels[0]) else ""
    if any(map(_ONE_PROFESSION().fullmatch, labels)) and not _GENERAL_HOLIDAY().search(name):
        # Days such as Armed Forces Day are marked as holidays, but are off for one profession only.
        return OfficialDay(worked=day.weekday() < 5)
    if columns.flag is None:
        worked = any(_means_worked(row.cell(column)) for column in columns.kinds) and not any(
            _WEEKEND().fullmatch(x) for x in labels
        )
    elif (said := answer(row.cell(columns.flag))) is not None:
        worked = said == columns.flag_means_worked
    else:
        raise MailagentError(
            f"{row.place}: {row.cell(columns.flag)[:40]!r} does not say whether {day} is off; write yes or no"
        )
    return OfficialDay(worked, "" if worked else name)


def _means_worked(label: str) -> bool:
    return bool(_OBSERVANCE().search(label) or (_WORKED().search(label) and not _DAY_OFF().search(label)))
