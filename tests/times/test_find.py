from datetime import date

import pytest

from mailagent.calendar.model import Slot
from mailagent.times.deadline import deadline
from mailagent.times.find import find_times
from tests.times.support import at, context


@pytest.mark.parametrize(
    "text", ["Friday 23 January, 14:00–16:00 (CST)", "1月23日（週五）14:00–16:00", "Fri 2pm for 2 hours"]
)
def test_a_day_and_its_range_are_one_mention(text):
    [mention] = find_times(f"OK:  {text}.", context())
    assert (mention.day, mention.start, mention.end) == (
        date(2026, 1, 23),
        at("01-23 14:00"),
        at("01-23 16:00"),
    )
    assert f"OK:  {text}."[slice(*mention.span)] == mention.words


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("send it at 8 tomorrow", "01-20 08:00"),
        ("in two hours", "01-19 11:00"),
        ("明早九點寄出", "01-20 09:00"),
    ],
)
def test_a_typed_request_gives_its_moment(text, start):
    assert [mention.start for mention in find_times(text, context())] == [at(start)]


def test_a_stretch_gives_its_window():
    [mention] = find_times("am I free next week?", context())
    assert (mention.day, mention.start, mention.window) == (
        None,
        None,
        Slot(at("01-26 00:00"), at("02-02 00:00")),
    )


def test_a_clock_takes_the_day_of_its_own_sentence_only():
    found = find_times("Friday at 2 or at 4. Lunch is at noon.", context())
    assert [mention.day for mention in found] == [date(2026, 1, 23), date(2026, 1, 23), None]


def test_a_time_restated_in_another_zone_is_the_same_moment():
    first, second = find_times("Friday 23 January, 09:00 (20:00 ET)", context())
    assert first.start == second.start


def test_a_weekday_that_contradicts_its_date_is_flagged():
    [mention] = find_times("Thursday 23 January", context())
    assert mention.day == date(2026, 1, 23)
    assert "is a Friday" in mention.doubt


@pytest.mark.parametrize(
    "text",
    [
        "Room 1030, call 555-0130 or +1 (415) 555-0142, ext. 12",
        "It costs $12.30 for 2-4 people, and we looked at 3 of them.",
        "Support is 24/7; see https://example.com/2026/01/23/10:30 and version 2.10.",
        "I may sit in the sun, if March agrees. Good morning!",
        "Our 1:1 is on the 3rd floor at 12 Main Street.",
        "確認細節後，我有三點建議，請早一點到3號會議室。",
    ],
)
def test_numbers_and_words_that_only_look_like_times_are_not_mentions(text):
    assert find_times(text, context()) == []


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("Please reply by Friday.", date(2026, 1, 23)),
        ("Payment is due on 15 February 2026.", date(2026, 2, 15)),
        ("I need it by EOD.", date(2026, 1, 19)),
        ("Send it by the end of next week.", date(2026, 1, 30)),
        ("Sign before Thursday; the rest is due by 3 March.", date(2026, 1, 22)),
        ("請於1月26日前回覆。", date(2026, 1, 26)),
        ("截止日期：2026/2/1", date(2026, 2, 1)),
        ("Can we meet on Friday?", None),
        ("Drop by on Friday.", None),
    ],
)
def test_a_deadline_is_the_soonest_day_something_is_due(text, due):
    assert deadline(text, context()) == due
