"""Dates, times and repetition as people type them into the event form."""

from zoneinfo import ZoneInfo

import pytest

from mailagent.app.calendar.typed import read_rule, read_slot, write_rule, write_slot
from mailagent.errors import MailagentError
from mailagent.times.model import TimeContext
from tests.conftest import MONDAY

ZONE = ZoneInfo("Europe/Berlin")
CONTEXT = TimeContext(MONDAY.astimezone(ZONE), ZONE, ZONE, "DE")


@pytest.mark.parametrize(
    ("days", "times", "written"),
    [
        ("tomorrow", "14:00-15:30", ("2026-01-20", "14:00-15:30")),
        ("16 Feb", "2-3pm", ("2026-02-16", "14:00-15:00")),
        ("16 Feb", "11-1pm", ("2026-02-16", "11:00-13:00")),
        ("16 Feb", "2pm-3", ("2026-02-16", "14:00-15:00")),
        ("16 Feb", "9 to 5", ("2026-02-16", "09:00-17:00")),
        ("16 Feb", "930", ("2026-02-16", "09:30-10:30")),
        ("16 Feb", "22:00-02:00", ("2026-02-16", "22:00-02:00")),
        ("16 Feb", "22:00-24:00", ("2026-02-16", "22:00-00:00")),
        ("16 Feb", "900", ("2026-02-16", "09:00-10:00")),
        ("16 Feb", "3", ("2026-02-16", "15:00-16:00")),
        ("16 Feb", "03:00", ("2026-02-16", "03:00-04:00")),
        ("16 Feb", "20:00-11:00", ("2026-02-16", "20:00-11:00")),
        ("16 Feb", "half past two", ("2026-02-16", "14:30-15:30")),
        ("16 Feb", "2pm for forty five minutes", ("2026-02-16", "14:00-14:45")),
        ("16 Feb", "from noon for 1h30", ("2026-02-16", "12:00-13:30")),
        ("16 Feb", "下午兩點起一個半小時", ("2026-02-16", "14:00-15:30")),
        ("明天", "", ("2026-01-20", "all day")),
        ("16 Feb to 18 Feb", "all day", ("2026-02-16 to 2026-02-18", "all day")),
        ("2026-02-16 - 2026-02-17", "9-17", ("2026-02-16 to 2026-02-17", "09:00-17:00")),
    ],
)
def test_a_slot_is_read_and_reads_back_the_same(days, times, written):
    found = read_slot(days, times, CONTEXT)
    assert write_slot(*found, ZONE) == written and read_slot(*written, CONTEXT) == found


@pytest.mark.parametrize(
    ("days", "times"),
    [
        ("soonish", "9"),
        ("16 Feb", "25:00"),
        ("18 Feb to 16 Feb", ""),
        ("2026-03-29", "02:30"),
        ("16 Feb", "14pm"),
        ("16 Feb", "2pm for a few hours"),
        ("16 Feb", "2pm for 0 minutes"),
        ("16 Feb", "2-3pm for two hours"),
        ("16 Feb", "9am London time"),
        ("16 Feb", "Friday at 9"),
    ],
)
def test_what_is_no_slot_is_refused(days, times):
    with pytest.raises(MailagentError):
        read_slot(days, times, CONTEXT)


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("Weekly", "FREQ=WEEKLY"),
        ("every 2 weeks, 6 times", "FREQ=WEEKLY;INTERVAL=2;COUNT=6"),
        ("weekdays until 1 March", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;UNTIL=20260301T235959"),
        ("RRULE:FREQ=MONTHLY;BYDAY=-1FR", "FREQ=MONTHLY;BYDAY=-1FR"),
    ],
)
def test_a_repetition_is_read_and_reads_back_the_same(typed, rule):
    assert read_rule(typed, CONTEXT, False) == rule == read_rule(write_rule(rule), CONTEXT, False)
