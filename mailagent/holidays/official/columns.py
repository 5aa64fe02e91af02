"""Finds where a table's days begin, and which column holds what, by its header or else by its values."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from mailagent.errors import MailagentError
from mailagent.holidays.official.dates import is_date, weekday_names
from mailagent.holidays.official.table import TableRow
from mailagent.language.merged import lazy_pattern, merged
from mailagent.language.topics.holiday_files import HolidayFiles

_START = lazy_pattern(HolidayFiles, lambda words: words.start_column)
_END = lazy_pattern(HolidayFiles, lambda words: words.end_column)
_PLAIN_DATE = lazy_pattern(HolidayFiles, lambda words: words.plain_date_column)
_DATE = lazy_pattern(HolidayFiles, lambda words: words.date_column)
_OFF = lazy_pattern(HolidayFiles, lambda words: words.day_off_column)
_WORKED = lazy_pattern(HolidayFiles, lambda words: words.workday_column)
_QUESTION = lazy_pattern(HolidayFiles, lambda words: words.question_column)
_NAME = lazy_pattern(HolidayFiles, lambda words: words.name_column)
_CATEGORY = lazy_pattern(HolidayFiles, lambda words: words.category_column)
_NOTE = lazy_pattern(HolidayFiles, lambda words: words.note_column)
_WEEKDAY = lazy_pattern(
    HolidayFiles, lambda words: rf"{words.weekday}|(?:{'|'.join(weekday_names())})\.?", re.I
)
# Taiwan's government writes 2 for a day off and 0 for a workday.
_YES, _NO = ("1", "2"), ("0",)


@dataclass(frozen=True)
class Columns:
    date: int
    end: int | None
    flag: int | None
    flag_means_worked: bool
    labels: tuple[int, ...]
    """The columns that name or describe a day, best first."""
    kinds: tuple[int, ...]
    """The columns that may say, in words, that a day is worked."""


def answer(cell: str) -> bool | None:
    text, words = re.sub(r"[.,]0+$", "", unicodedata.normalize("NFKC", cell).lower()), merged(HolidayFiles)
    if text in _YES + words.yes:
        return True
    return False if text in _NO + words.no else None


def find_columns(table: Sequence[TableRow]) -> tuple[Columns, list[TableRow]]:
    """The columns, and the rows of days: those below any title and header."""
    width = range(max((len(row.cells) for row in table), default=0))
    dated = [sum(is_date(row.cell(column)) for row in table) for column in width]
    if not any(dated):
        raise MailagentError("has no dates; it needs a column of dates with their year, like 2026-01-19")
    date_columns = [column for column in width if dated[column] * 2 > max(dated)]
    top = next((n for n, row in enumerate(table) if _is_header(row, date_columns)), None)
    if top is None or sum(is_date(row.cell(date_columns[0])) for row in table[:top]) > 1:
        titles, rows = [""] * len(width), _below_title(table, date_columns[0])
    else:
        titles = [_key(table[top].cell(column)) for column in width]
        rows = [row for row in table[top + 1 :] if row.cells != table[top].cells]

    def titled(pattern: re.Pattern[str], among: Sequence[int]) -> list[int]:
        return [column for column in among if pattern.fullmatch(titles[column])]

    ends = titled(_END(), width)
    start = (titled(_START(), date_columns) or titled(_DATE(), date_columns) or date_columns)[0]
    others = [column for column in width if column not in (*date_columns, *ends)]
    flags = [c for c in others if _QUESTION().fullmatch(titles[c]) or _mostly_answers(rows, c)]
    texts = [column for column in others if column not in flags and _has_words(rows, column)]
    flag = next(iter(titled(_OFF(), flags) + titled(_WORKED(), flags)), None)
    if flag is None:
        _refuse_unexplained(rows, flags)
    notes = titled(_NOTE(), texts)
    labels = titled(_NAME(), texts) + titled(_CATEGORY(), texts) + notes[:1] or texts
    return Columns(
        date=start,
        end=next((column for column in ends if column != start), None),
        flag=flag,
        flag_means_worked=flag in titled(_WORKED(), flags),
        labels=tuple(labels),
        kinds=tuple(column for column in texts if column not in notes or column == labels[0]),
    ), rows


def _key(title: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", unicodedata.normalize("NFKC", title).lower())


def _is_header(row: TableRow, date_columns: Sequence[int]) -> bool:
    if any(map(is_date, row.cells)):
        return False
    keys = [_key(cell) for cell in row.cells]
    date_titles = [_key(row.cell(column)) for column in date_columns]
    if any(_PLAIN_DATE().fullmatch(key) or _START().fullmatch(key) for key in date_titles):
        return True
    known = (_DATE(), _OFF(), _WORKED(), _NAME(), _CATEGORY())
    return all(date_titles) and sum(map(bool, keys)) > 1 and any(p.fullmatch(k) for p in known for k in keys)


def _below_title(table: Sequence[TableRow], column: int) -> list[TableRow]:
    """Skips what stands above the first date, but not a mistyped first date: that must be reported."""
    first = next(
        n
        for n, row in enumerate(table)
        if is_date(row.cell(column)) or re.fullmatch(r"\d+[-/.]\w+[-/.]\w+|\d{7,9}", row.cell(column))
    )
    return list(table[first:])


def _mostly_answers(rows: Sequence[TableRow], column: int) -> bool:
    filled = [row.cell(column) for row in rows if row.cell(column)]
    return sum(answer(cell) is not None for cell in filled) * 3 > len(filled) * 2


def _has_words(rows: Sequence[TableRow], column: int) -> bool:
    filled = [row.cell(column) for row in rows if row.cell(column)]
    weekdays = sum(bool(_WEEKDAY().fullmatch(cell)) for cell in filled)
    return weekdays < len(filled) and any(letter.isalpha() for cell in filled for letter in cell)


def _refuse_unexplained(rows: Sequence[TableRow], flags: Sequence[int]) -> None:
    for column in flags:
        if {True, False} <= {answer(row.cell(column)) for row in rows}:
            raise MailagentError(
                f"column {column + 1} holds yes or no without a known header; name it isHoliday or workday"
            )
