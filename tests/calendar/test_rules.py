"""A bounded search finds the same dates as dateutil does without a bound."""

from datetime import datetime, timedelta

import pytest
from dateutil.rrule import rrulestr

from mailagent.calendar.ical.rules import BrokenEvent, RecurrenceRule


@pytest.mark.parametrize("year", [1899, 2026, 2097])
@pytest.mark.parametrize(
    "text",
    [
        "FREQ=WEEKLY;INTERVAL=3;BYDAY=MO,SU;WKST=SU",
        "FREQ=YEARLY;BYWEEKNO=1,53;BYDAY=MO,SU",
        "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29",
        "FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13;COUNT=4",
    ],
)
def test_the_dates_are_those_of_the_real_years(text, year):
    start = datetime(year, 1, 20, 9)
    span = start + timedelta(days=200), start + timedelta(days=3000)
    found = RecurrenceRule(text, start, datetime.fromisoformat).between(*span)
    assert found and found == rrulestr(text, dtstart=start).between(*span, inc=True)


@pytest.mark.parametrize(
    "text",
    ["FREQ=SECONDLY;BYHOUR=3", "FREQ=MINUTELY;BYMONTH=2;BYMONTHDAY=30", "FREQ=HOURLY;BYHOUR=9;BYSETPOS=2"],
)
def test_a_rule_that_could_not_be_stopped_is_refused(text):
    with pytest.raises(BrokenEvent, match="takes too long"):
        RecurrenceRule(text, datetime(2026, 1, 20), datetime.fromisoformat)
