"""Checks the times of a draft in a language that the grammar does not know, by their figures."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import groupby

from mailagent.calendar.model import Slot
from mailagent.drafting.brief import Brief
from mailagent.drafting.claims import AMOUNT, LIST_MARK, quote
from mailagent.drafting.when import city_of, date_style, is_all_day, utc_offset
from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.clock_marks import ClockMarks

_FIGURE = lazy_pattern(
    ClockMarks,
    lambda words: (
        r"(?P<offset>(?:UTC|GMT) ?[+−-]\d\d?(?::\d\d)?)|(?<!\d)(?:(?P<hour>\d\d?)"
        rf"(?:(?::|{words.before_minutes})(?P<minute>[0-5]\d)(?!\d)"
        r"|\.(?P<dotted>00|[1-5]5|[2-5]0)(?!\.?\d)"
        rf"|(?P<half>{words.half_past})"
        rf"|{words.full_hour})"
        r"|(?P<date>\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./]\d\d?(?:[./]\d{2,4})?"
        rf"|\d\d?{words.after_month}\d\d?)(?!\d)|\d+)"
    ),
    re.IGNORECASE,
)
_Match = re.Match[str]


def check_figures(text: str, slots: Sequence[Slot], brief: Brief, given: str) -> tuple[str, list[str]]:
    """Returns `text` without the figures of the checked `slots`, and the faults. Amounts are left in it."""
    text = unicodedata.normalize("NFKC", text)
    moments = [moment for slot in slots for moment in _moments(slot, brief)]
    plain = {number for m in moments for number in (m.year, m.month, m.day, m.hour, m.hour % 12 or 12)}
    plain |= {slot.minutes for slot in slots}
    dictated = {figure[0] for figure in _figures(given)}
    faults = []
    for figure in reversed(_figures(text)):
        if figure["hour"] or figure["date"]:
            true = any(_is_clock(figure, m) if figure["hour"] else _is_day(figure, m) for m in moments)
            # With no time in the brief, 2.5 is more likely a version than a date.
            if not true and figure[0] not in dictated and (figure["hour"] or slots):
                faults.append(f"names a time that was not checked: {quote(figure[0])}")
            elif not true:
                continue
        elif figure["offset"]:
            if figure[0].replace(" ", "").replace("−", "-") not in {utc_offset(m) for m in moments}:
                faults.append(f"names a time zone that was not checked: {quote(figure[0])}")
        elif _number(figure) not in plain:
            continue
        text = text[: figure.start()] + " " + text[figure.end() :]
    return text, faults[::-1]


def states(slot: Slot, body: str, brief: Brief) -> bool:
    """Whether `body` has the slot's day beside its start, by a clock that the recipient cannot mistake."""
    figures = [figure for figure in _figures(LIST_MARK.sub(_unless_a_day, body)) if not figure["offset"]]
    ours = slot.start.astimezone(brief.user_zone)
    theirs = slot.start.astimezone(brief.their_zone or brief.user_zone)
    if is_all_day(slot, brief.user_zone):
        return any(_is_day(figure, ours) for figure in figures)
    label = city_of(brief.user_zone, date_style(brief.language, brief.user_zone)) or utc_offset(ours)
    labelled = label in body or any(_is_clock(f, theirs) for f in figures)
    return _side_by_side(figures, theirs) or (labelled and _side_by_side(figures, ours))


def _unless_a_day(mark: _Match) -> str:
    """A line that opens with "22. Januar" is no item of a list, of which a draft has three at most."""
    return mark[0] if int(re.sub(r"\D", "", mark[0])) > 3 else " "


def _side_by_side(figures: list[_Match], start: datetime) -> bool:
    def is_time(figure: _Match) -> bool:
        return bool(figure["hour"]) or (_is_clock(figure, start) and _number(figure) != start.day)

    runs = [list(run) for _, run in groupby(figures, is_time)]
    times = [index for index, run in enumerate(runs) if is_time(run[0])]
    # Where days come before their clock times, the day after a clock time belongs to the next one.
    sides = (-1, 1) if len(times) == 1 else (1,) if 0 in times else (-1,)
    beside = (index + side for index in times if _is_clock(runs[index][0], start) for side in sides)
    return any(_is_day(figure, start) for index in beside if 0 <= index < len(runs) for figure in runs[index])


def _figures(text: str) -> list[_Match]:
    text = unicodedata.normalize("NFKC", text)
    return list(_FIGURE().finditer(AMOUNT().sub(lambda amount: " " * len(amount[0]), text)))


def _moments(slot: Slot, brief: Brief) -> Iterator[datetime]:
    whole_days = is_all_day(slot, brief.user_zone)
    for zone in filter(None, (brief.user_zone, None if whole_days else brief.their_zone)):
        yield slot.start.astimezone(zone)
        yield slot.end.astimezone(zone) - timedelta(days=whole_days)


def _number(figure: _Match) -> int | None:
    return int(figure[0]) if figure[0].isdecimal() and len(figure[0]) <= 4 else None


def _is_clock(figure: _Match, moment: datetime) -> bool:
    """A bare number counts as a full hour, as in "a las 14". A padded hour is on the 24-hour clock."""
    hour = figure["hour"] or (figure[0] if _number(figure) is not None else "")
    if not hour:
        return False
    minute = 30 if figure["half"] else int(figure["minute"] or figure["dotted"] or 0)
    twelve = figure["hour"] and not hour.startswith("0") and int(hour) == (moment.hour % 12 or 12)
    return minute == moment.minute and (int(hour) == moment.hour or bool(twelve))


def _is_day(figure: _Match, moment: datetime) -> bool:
    if not figure["date"]:
        return _number(figure) == moment.day
    parts = [int(digits) for digits in re.findall(r"\d+", figure["date"])]
    year, month, day = moment.year, moment.month, moment.day
    dates = ([month, day], [day, month])
    return parts == [year, month, day] or (parts[:2] in dates and parts[2:] in ([], [year], [year % 100]))
