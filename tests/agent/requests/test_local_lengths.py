"""Lengths and days in typed requests, which the time grammar reads."""

import pytest

from tests.agent.requests.test_local import only, say
from tests.agent.requests.test_local_events import holds

ENGLISH = [
    ("forty five minutes", "14:45"),
    ("an hour and a half", "15:30"),
    ("1h30", "15:30"),
    ("three quarters of an hour", "14:45"),
    ("a couple of hours", "16:00"),
    ("seventy five minutes", "15:15"),
    ("a hundred and twenty minutes", "16:00"),
    ("an hour and a quarter", "15:15"),
    ("1 hour 30", "15:30"),
    ("8h30", "22:30"),
    ("40m", "14:40"),
]
CHINESE = [
    ("七十五分钟", "15:15"),
    ("一小時零十分鐘", "15:10"),
    ("一百二十分鐘", "16:00"),
    ("三刻鐘", "14:45"),
    ("四十五分鐘", "14:45"),
    ("一个小时半", "15:30"),
]


@pytest.mark.parametrize(
    ("request_", "title", "end"),
    [(f"book a call on Friday at 2pm for {length}", "Call", end) for length, end in ENGLISH]
    + [(f"安排週五下午兩點開會{length}", "開會", end) for length, end in CHINESE]
    + [
        ("book a twenty five minute call on Friday at 2pm", "Call", "14:25"),
        ("安排週五下午兩點四十五分鐘的會議", "會議", "14:45"),
        ('book "10 minute talks" on Friday at 2pm', "10 minute talks", "15:00"),
    ],
)
def test_a_booking_has_the_length_and_its_title_does_not(office, request_, title, end):
    say(office, request_)
    assert holds(office) == [("23 14:00", end)] and only(office).change.title == title


@pytest.mark.parametrize(
    ("request_", "held"),
    [
        ("push the review back by forty five minutes", ("21 14:45", "15:45")),
        ("push the review back 1h30", ("21 15:30", "16:30")),
        ("push the review back by 14 days", ("04 14:00", "15:00")),
        ("extend the review by twenty five minutes", ("21 14:00", "15:25")),
        ("move the review to Friday at 10 for an hour and a half", ("23 10:00", "11:30")),
        ("把評審延後一個小時半", ("21 15:30", "16:30")),
    ],
)
def test_a_move_takes_the_whole_length(office, request_, held):
    office.add_event("Review 評審", "21 14:00", "21 15:00")
    say(office, request_)
    assert holds(office) == [held]


@pytest.mark.parametrize(
    "length", ["a few hours", "1,5 hours", "one point five hours", "25 hours", "three days"]
)
def test_a_length_that_is_not_read_whole_books_nothing(office, length):
    decision = say(office, f"book a call on Friday at 2pm for {length}")
    assert "24 hours" in decision.text and holds(office) == []


@pytest.mark.parametrize(
    ("request_", "start"),
    [
        ("book a call on Monday at 3pm", "26 15:00"),
        ("安排週一3點開會", "26 15:00"),
        ("book a call on Monday 19 January at 3pm", "19 15:00"),
    ],
)
def test_todays_weekday_alone_means_next_week(office, request_, start):
    say(office, request_)
    assert holds(office) == [(start, "16:00")]
