"""Places a `Day` on the calendar, counted from the day of writing. What could be two days raises `Unsure`."""

from collections.abc import Iterable
from datetime import date, timedelta, tzinfo
from typing import NamedTuple

from mailagent.language.topics.times.values import Day, Half
from mailagent.times.series import next_date

_WEEKDAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTH_FIRST = frozenset(["US", "TW", "CN", "JP", "KR", "PH", "CA", "HU", "MN", "LT", "PR", "GU"])
_RECENT = timedelta(days=31)
_NEAR = timedelta(days=100)


class DayReading(NamedTuple):
    """One way to settle what is unclear about a time."""

    day: date | None = None
    half: Half = ""
    zone: tzinfo | None = None


def on_days(*days: date) -> list[DayReading]:
    return [DayReading(day) for day in days]


class Unsure(Exception):
    """The words allow more than one reading, or none. `guess` is the likeliest day, where there is one."""

    def __init__(self, why: str, guess: date | None = None, readings: Iterable[DayReading] = ()) -> None:
        super().__init__(why)
        self.guess = guess
        self.readings = tuple(readings)

    def about(self, words: str) -> str:
        """The doubt as a sentence for the user."""
        return f"“{' '.join(words.split())}” {self}."


class Days(NamedTuple):
    first: date
    last: date


class Viewpoint(NamedTuple):
    today: date
    month_first: bool | None = None
    """How the writer orders 3/4; None where that is not known."""
    anchor: date | None = None
    """The day last spoken of."""


def writes_month_first(region: str) -> bool:
    return region.upper()[:2] in _MONTH_FIRST


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def coming(weekday: int, since: date) -> date:
    return since + timedelta(days=(weekday - since.weekday()) % 7)


def place(day: Day, view: Viewpoint) -> Days:
    if day.unreadable and day.day is None:
        raise Unsure("names a day that cannot be placed on the calendar")
    if day.series:
        effective = place(day._replace(series=None), view._replace(anchor=None)).first
        if not (upcoming := next_date(day.series, effective, view.today)):
            raise Unsure("names a series whose next date is not clear")
        return Days(upcoming, upcoming)
    if day.day is None:
        return _undated(day, view)
    found = _dated(day, view)
    if day.week_of:
        return _in_week(day, monday_of(found + timedelta(days=1)))
    if day.weekday is not None and found.weekday() != day.weekday:
        named, real = _WEEKDAY_NAMES[day.weekday], _WEEKDAY_NAMES[found.weekday()]
        nearest = coming(day.weekday, found - timedelta(days=3))
        why = f"says {named}, but {found.day} {found:%B %Y} is a {real}"
        raise Unsure(why, found, on_days(nearest, found))
    if day.days_ahead is not None and not day.following and (found - view.today).days != day.days_ahead:
        raise Unsure(
            "names two different days", found, on_days(view.today + timedelta(day.days_ahead), found)
        )
    return Days(found, found + timedelta(days=max(0, (day.last_day or 0) - found.day)))


def _undated(day: Day, view: Viewpoint) -> Days:
    today = view.today
    if day.following:
        if view.anchor is None:
            raise Unsure("counts from a day that the mail does not name")
        today = view.anchor
    if day.days_ahead is not None:
        found = today + timedelta(days=day.days_ahead)
        if day.weekday not in (None, found.weekday()):
            why = f"names two different days, as {found.day} {found:%B} is a {found:%A}"
            raise Unsure(why, found, on_days(found, coming(day.weekday or 0, today)))
        return Days(found, found)
    if day.week is not None:
        return _in_week(day, _monday_of_week(day.week, today))
    if day.counting and day.weekday is not None:
        found = _counted(day, day.weekday, today)
        return Days(found, found)
    if day.month is not None or day.months_ahead is not None:
        return _in_month(day, today)
    if day.weekday is None:
        if day.weeks_ahead is None:
            raise Unsure("names no week")
        return _in_week(day, monday_of(today) + timedelta(weeks=day.weeks_ahead))
    if day.weeks_ahead is None:
        found = coming(day.weekday, monday_of(today) + timedelta(weeks=1) if day.following else today)
    elif day.nth == 0:
        found = coming(day.weekday, today) + timedelta(weeks=day.weeks_ahead)
    elif day.weeks_ahead == 0 and not day.following:
        found = coming(day.weekday, today)
    else:
        found = monday_of(today) + timedelta(weeks=day.weeks_ahead, days=day.weekday)
    return Days(found, found)


def _monday_of_week(number: int, today: date) -> date:
    mondays = (monday_of(today) + timedelta(weeks=weeks) for weeks in range(-4, 49))
    if found := next((monday for monday in mondays if monday.isocalendar().week == number), None):
        return found
    raise Unsure("names a week that does not exist")


def _counted(day: Day, weekday: int, today: date) -> date:
    weeks, first = day.weeks_ahead or 0, coming(weekday, today + timedelta(days=1))
    if not weeks:
        return first
    by_week = monday_of(today) + timedelta(weeks=weeks, days=weekday)
    if day.counting == "from_weekday":
        other = coming(weekday, today) + timedelta(weeks=weeks)
    else:
        # Tomorrow and the day after have their own names, so few call them "next Tuesday".
        soonest = today + timedelta(days=2 if day.counting == "nearest" or weeks > 1 else 3)
        other = coming(weekday, soonest) + timedelta(weeks=weeks - 1)
        other = by_week if first == by_week - timedelta(weeks=weeks - 1) else other
    if day.counting != "coming" and other != by_week:
        raise Unsure("could be in either of two weeks", by_week, on_days(*sorted((other, by_week))))
    return by_week


def _in_week(day: Day, monday: date) -> Days:
    first, last = (5, 6) if day.weekend else (0, 6) if day.weekday is None else (day.weekday, day.weekday)
    return Days(monday + timedelta(days=first), monday + timedelta(days=last))


def _month_start(today: date, months_ahead: int) -> date:
    year, month = divmod(today.year * 12 + today.month - 1 + months_ahead, 12)
    return date(year, month + 1, 1)


def _in_month(day: Day, today: date) -> Days:
    ahead = (day.month - today.month) % 12 if day.month else day.months_ahead or 0
    first, last = _month_start(today, ahead), _month_start(today, ahead + 1) - timedelta(days=1)
    if day.weekday is None:
        return Days(first, last)
    if not day.nth:
        raise Unsure("does not say which week of the month")
    since = last - timedelta(days=6) if day.nth < 0 else first + timedelta(weeks=day.nth - 1)
    return Days(coming(day.weekday, since), coming(day.weekday, since))


def _valid(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if 1900 <= year <= 2200 else None
    except ValueError:
        return None


def _nearest(year: int | None, month: int, day: int, today: date) -> date | None:
    """With no year, a date of the last month is past, and any other is to come."""
    if year is not None:
        return _valid(year, month, day)
    candidates = (_valid(today.year + offset, month, day) for offset in (-1, 0, 1))
    return next((found for found in candidates if found and found >= today - _RECENT), None)


def _dated(day: Day, view: Viewpoint) -> date:
    assert day.day is not None
    if day.month is None:
        found = _day_of_month(day, day.day, view)
    else:
        found = _nearest(day.year, day.month, day.day, view.today)
        if found and day.either_order and (swapped := _nearest(day.year, day.day, day.month, view.today)):
            return _choose_order(day, found, swapped, view)
        if found and day.year is None and day.weekday not in (None, found.weekday()):
            before = _valid(found.year - 1, found.month, found.day)
            if before and before.weekday() == day.weekday and view.today - before < _NEAR:
                return before
    if found is None:
        raise Unsure("names a date that does not exist")
    return found


def _day_of_month(day: Day, number: int, view: Viewpoint) -> date | None:
    today = view.today
    offsets: tuple[int, ...] = (0, 1, 2) if day.months_ahead is None else (day.months_ahead,)
    if view.anchor and view.anchor > today and day.months_ahead is None:
        spoken_of = (view.anchor.year - today.year) * 12 + view.anchor.month - today.month
        offsets = tuple(offset + max(0, spoken_of - 1) for offset in offsets)
    months = (_month_start(today, offset) for offset in offsets)
    candidates = [found for month in months if (found := _valid(month.year, month.month, number))]
    ahead = [found for found in candidates if found >= today] or candidates
    if ahead and candidates[0].weekday() == day.weekday != ahead[0].weekday():
        return candidates[0]
    if view.anchor and view.anchor > today and ahead:
        return min(
            ahead, key=lambda found: (found.weekday() != day.weekday, abs(found - (view.anchor or today)))
        )
    return ahead[0] if ahead else None


def _choose_order(day: Day, month_first: date, day_first: date, view: Viewpoint) -> date:
    both = (month_first, day_first)
    fitting = [found for found in both if found.weekday() == day.weekday]
    near = [found for found in both if view.today <= found <= view.today + _NEAR]
    if len(fitting) == 1 and (fitting[0] in near or not near):
        return fitting[0]
    if view.month_first is None:
        if len(near) == 1:
            return near[0]
        raise Unsure("can be read day first or month first", min(near or both), on_days(*both))
    usual = month_first if view.month_first else day_first
    if near and usual not in near and not view.today <= usual <= view.today + 2 * _NEAR:
        raise Unsure("can be read day first or month first", usual, on_days(*both))
    return usual
