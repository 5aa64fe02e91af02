"""Checks a model's time against the figures in its quote, which read the same in every language."""

import re
from datetime import date, datetime, timedelta

from mailagent.calendar.model import Slot
from mailagent.language.topics.times.values import ClockTime
from mailagent.times.passage import Passage
from mailagent.times.phrases import Phrase, parse

_OFFSET = re.compile(r"(?:utc|gmt) ?[+-] ?\d\d?(?::?\d\d)?")
_NUMBER = re.compile(r"\d{1,8}")


def figures_agree(quote: str, slot: Slot, today: date) -> bool:
    """Whether `slot`, by its own wall clock, accounts for every number, clock time and date in `quote`."""
    passage = Passage(quote)
    numbers = {int(digits) for digits in _NUMBER.findall(_OFFSET.sub(" ", passage.text))}
    phrases = parse(passage)[0] if numbers else []
    clocks = [clock for phrase in phrases for clock in (phrase.clock, phrase.until) if clock]
    # In "von 14 bis 15 Uhr" the grammar sees only the end. With no other figure, "15 Uhr" is the start.
    starts = any(_shows(clock, slot.start, numbers) for clock in clocks) or (
        len(numbers - {0}) > 1 and bool(numbers & _hours(slot.start))
    )
    bounded = any(phrase.bound for phrase in phrases)
    return (
        numbers <= _figures(slot, today)
        and all(_shows(clock, slot.start, numbers) or _shows(clock, slot.end, numbers) for clock in clocks)
        and (starts or bounded or not clocks)
        and all(_is_dated(phrase, slot) for phrase in phrases)
    )


def at_quoted_clock(quote: str, slot: Slot) -> Slot | None:
    """`slot` moved to the first clock time in `quote`, if that says which half of the day it is in."""
    clock = next((phrase.clock for phrase in parse(Passage(quote))[0] if phrase.clock), None)
    if clock is None or not clock.is_settled:
        return None
    shift = timedelta(minutes=clock.minutes_in("") - slot.start.hour * 60 - slot.start.minute)
    return Slot(slot.start + shift, slot.end + shift)


def _hours(moment: datetime) -> set[int]:
    """German "halb 3" and French "3 heures moins le quart" name the hour to come."""
    hours = (moment.hour, moment.hour + (moment.minute >= 30))
    return {*hours, *(hour % 12 or 12 for hour in hours), moment.hour or 24}


def _shows(clock: ClockTime, moment: datetime, numbers: set[int]) -> bool:
    halves = (clock.minutes_in("am"), clock.minutes_in("pm"))
    readings = {minutes % (24 * 60) for minutes in halves}
    # In "14 Uhr 30" the grammar reads the hour alone.
    return moment.hour * 60 + moment.minute in readings or (
        moment.minute in numbers and moment.hour * 60 in readings
    )


def _is_dated(phrase: Phrase, slot: Slot) -> bool:
    day = phrase.day
    if day is None or day.day is None or day.month is None:
        return True
    written = {(day.month, day.day), *([(day.day, day.month)] if day.either_order else [])}
    return any((moment.month, moment.day) in written for moment in _moments(slot))


def _moments(slot: Slot) -> tuple[datetime, ...]:
    """A stretch of whole days ends at midnight, on the day after the last one named."""
    return slot.start, slot.end, slot.end - timedelta(days=slot.minutes >= 24 * 60)


def _figures(slot: Slot, today: date) -> set[int]:
    ahead = (slot.start.date() - today).days
    found = {slot.minutes, *divmod(slot.minutes, 60), ahead, round(ahead / 7), slot.start.isocalendar().week}
    for moment in _moments(slot):
        found |= {moment.year, moment.year % 100, moment.month, moment.day, *_hours(moment)}
        found |= {moment.minute, moment.hour * 100 + moment.minute}
    return found
