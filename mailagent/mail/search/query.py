"""Reads what the user types into the search box. Any text is a query: what is no filter is words to find."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from mailagent.mail.search.index import UNSPACED
from mailagent.text import one_line

MAX_TERMS = 40

WORD_FIELDS = {"from": "sender", "to": "recipients", "cc": "recipients", "subject": "subject", "body": "body"}
_ALIASES = {"in": "folder", "label": "folder", "since": "after"}
_FILTERS = ("has", "is", "folder", "category", "account", "before", "after", "on")
_TERM = re.compile(
    rf"""(?P<minus>-)?
    (?:(?P<field>{"|".join([*WORD_FIELDS, *_ALIASES, *_FILTERS])})[:：][ ]?)?
    (?:["“「](?P<phrase>[^"”」]*)(?P<closed>["”」])?|(?P<word>[^ ]*))""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_DAY = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?|(\d{4})(\d\d)(\d\d)")
_AGO = re.compile(r"(\d{1,4})([dwmy])")
_DAYS_IN = {"d": 1, "w": 7, "m": 30, "y": 365}
_DAYS_AGO = {"today": 0, "yesterday": 1}


@dataclass(frozen=True)
class SearchTerm:
    field: str
    """Empty for words that may stand anywhere."""
    value: str
    negated: bool = False
    unfinished: bool = False
    """Whether the value may be only the start of what is meant."""

    @property
    def is_too_short(self) -> bool:
        """Whether this is a prefix of one or two letters, which is slow to search and matches too much."""
        is_word = (
            self.field in ("", *WORD_FIELDS) and self.value.isalnum() and not UNSPACED.search(self.value)
        )
        return self.unfinished and is_word and len(self.value) < 3


def parse_query(query: str, typing: bool) -> list[SearchTerm]:
    """Splits a query into terms. While `typing`, the last term counts as unfinished."""
    text = one_line(query)
    terms = []
    for found in _TERM.finditer(text):
        value = found["word"] if found["phrase"] is None else found["phrase"]
        field = (found["field"] or "").lower()
        open_ended = typing and found.end() == len(text) and not found["closed"] and not query[-1:].isspace()
        if value.strip("* "):
            unfinished = value.endswith("*") or (open_ended and not found["minus"])
            terms.append(
                SearchTerm(_ALIASES.get(field, field), value.strip("* "), bool(found["minus"]), unfinished)
            )
    return terms[:MAX_TERMS]


def period(value: str, zone: tzinfo, now: datetime) -> tuple[datetime, datetime] | None:
    """The start and end of a day, a month or a year, or of the day so long ago: `7d`, `2w`, `3m`, `1y`."""
    value = value.lower()
    try:
        if ago := _AGO.fullmatch(value):
            first = now.astimezone(zone).date() - timedelta(int(ago[1]) * _DAYS_IN[ago[2]])
            last = first + timedelta(1)
        elif value in _DAYS_AGO:
            first = now.astimezone(zone).date() - timedelta(_DAYS_AGO[value])
            last = first + timedelta(1)
        elif found := _DAY.fullmatch(value):
            first, last = _days([int(part) for part in found.groups() if part])
        else:
            return None
    except (ValueError, OverflowError):
        return None
    return datetime.combine(first, time.min, zone), datetime.combine(last, time.min, zone)


def _days(parts: list[int]) -> tuple[date, date]:
    match parts:
        case [year]:
            return date(year, 1, 1), date(year + 1, 1, 1)
        case [year, month]:
            return date(year, month, 1), date(year + month // 12, month % 12 + 1, 1)
    day = date(*parts)
    return day, day + timedelta(1)
