"""The next date of a series."""

from datetime import date, datetime, time

from mailagent.language.topics.times.values import Series

_UNITS = ("year", "month", "week", "day")


def next_date(series: Series, effective: date, today: date) -> date | None:
    """None where the series is not understood."""
    from dateutil import rrule

    unit, interval, weekdays, nth, day, month = series
    if unit in ("month", "year"):
        # Each of these is met within a few years, so the search for the next date ends soon.
        if bool(nth and weekdays) == bool(day) or (day and (weekdays or day > 28)):
            return None
    elif nth or day or not unit:
        return None
    if abs(today.year - effective.year) > 10:
        return None
    dates = rrule.rrule(
        (rrule.YEARLY, rrule.MONTHLY, rrule.WEEKLY, rrule.DAILY)[_UNITS.index(unit)],
        datetime.combine(effective, time()),
        interval=interval,
        bymonth=month,
        bymonthday=day,
        byweekday=weekdays or None,
        bysetpos=nth if weekdays else None,
    )
    found = dates.after(datetime.combine(today, time()), inc=True)
    return found.date() if found else None
