from datetime import date

import pytest

from mailagent.calendar.model import Slot
from mailagent.times.model import OldTime
from mailagent.times.read import read_times
from tests.times.support import LONDON, NEW_YORK, at, cases, context, read, shown


@cases("english_forms", "chinese_forms")
def test_reads_each_way_of_writing_a_time(subject, body, expected):
    assert read(body, subject, "propose") == expected


@cases("english_options")
def test_lists_options_in_the_order_of_the_mail(subject, body, expected):
    assert read(body, subject, "propose") == expected


@cases("english_spread", "subjects")
def test_joins_a_day_and_a_clock_time_that_stand_apart(subject, body, expected):
    assert read(body, subject, "propose") == expected


@cases("english_other_matters", "chinese_other_matters")
def test_finds_the_times_on_the_table_among_others(subject, body, expected):
    assert read(body, subject, "propose") == expected


@cases("english_no_start", "chinese_no_start")
def test_gives_no_slot_where_no_start_is_certain(subject, body, expected):
    assert read(body, subject, "propose") == expected


@cases("english_moves", "chinese_moves")
def test_a_move_gives_the_new_time_only(subject, body, expected):
    assert read(body, subject, "reschedule") == expected


@cases("zones")
def test_a_named_zone_is_turned_into_the_users(subject, body, expected):
    assert read(body, subject, "propose") == expected


@pytest.mark.parametrize(
    ("body", "intent", "old"),
    [
        ("Move the 27 Jan meeting to 23 Jan, 2 to 4 pm?", "reschedule", OldTime(date(2026, 1, 27))),
        ("Thursday at 4 instead of Tuesday at 2?", None, OldTime(date(2026, 1, 20), at("01-20 14:00"))),
        (
            "I can't make Tuesday at 2. Wednesday?",
            "reschedule",
            OldTime(date(2026, 1, 20), at("01-20 14:00")),
        ),
        ("Sorry, I have to cancel our call on Thursday.", "cancel", OldTime(date(2026, 1, 22))),
        ("明天下午三點的會議取消。", "cancel", OldTime(date(2026, 1, 20), at("01-20 15:00"))),
        ("I won't be able to come on Friday at 10.", "cancel", OldTime(date(2026, 1, 23), at("01-23 10:00"))),
    ],
)
def test_names_the_time_being_left(body, intent, old):
    times = read_times("", body, context(), intent)
    assert times.old == old
    assert not (intent == "cancel" and times.slots)


def test_a_move_with_no_day_leaves_the_day_to_the_event():
    times = read_times("", "Can we push our 2pm to 4?", context(sent="01-19 17:00"), "reschedule")
    assert (shown(times), times.day_assumed, times.old) == ("01-19 16:00", True, None)
    assert not read_times("", "Are you around in two hours?", context()).day_assumed


def test_a_time_that_has_passed_is_still_returned():
    assert read("Can we meet on 16 January at 10?") == "01-16 10:00"


def test_a_date_with_no_year_may_be_next_years():
    [slot] = read_times("", "Can we meet on 5 January at 10?", context(sent="12-20 09:00")).slots
    assert slot.start.date() == date(2027, 1, 5)


def test_tomorrow_written_just_after_midnight_is_asked_about():
    assert read("Can we meet tomorrow at 10?", sent="01-20 00:30") == "doubt"


def test_the_length_is_given_only_where_the_mail_states_it():
    bodies = ("Friday 2-4pm?", "45 minutes on Friday at 2?", "Friday at 2? It's a 20 minute walk.")
    assert [read_times("", body, context()).minutes for body in bodies] == [120, 45, None]


@pytest.mark.parametrize(
    ("body", "minutes"),
    [
        ("Any chance of 45 mins Wed at 11?", 45),
        ("I was thinking of about 20 minutes on Friday at 2.", 20),
        ("A call of 30 minutes on Friday at 2?", 30),
        ("Friday at 2? Expect a delay of 15 minutes at the gate.", None),
    ],
)
def test_a_length_after_of_counts_where_it_is_the_meetings(body, minutes):
    assert read_times("", body, context()).minutes == minutes


@pytest.mark.parametrize(
    ("body", "first", "last"),
    [
        ("Could we meet next week?", "01-26 00:00", "02-02 00:00"),
        ("Are you free Friday afternoon?", "01-23 13:00", "01-23 18:00"),
        ("I'm free any time after 2 on Thursday.", "01-22 14:00", "01-23 00:00"),
        ("Next week would suit me, ideally Tuesday morning.", "01-27 08:00", "01-27 12:00"),
        ("I can do Tuesday to Thursday.", "01-20 00:00", "01-23 00:00"),
        ("週四下午兩點到五點之間都有空", "01-22 14:00", "01-22 17:00"),
    ],
)
def test_a_stretch_with_no_start_is_a_window(body, first, last):
    assert read_times("", body, context()).windows == (Slot(at(first), at(last)),)


def test_the_words_are_exactly_as_written():
    times = read_times("Review  on 23 Jan", "Could we take  半小時 at\u00a0 ２:３０ＰＭ?", context())
    assert times.words == ("23 Jan", "２:３０ＰＭ", "半小時")


def test_a_doubt_says_what_is_wrong():
    times = read_times("", "Let's meet Tuesday, January 21 at 10.", context())
    assert times.doubt == "“Tuesday, January 21 at 10” says Tuesday, but 21 January 2026 is a Wednesday."


@pytest.mark.parametrize(
    ("body", "where", "expected"),
    [
        ("3/4 at 10?", {"region": "US", "sender": NEW_YORK, "user": NEW_YORK}, "03-04 10:00"),
        ("3/4 at 10?", {"region": "GB", "sender": LONDON, "user": LONDON}, "04-03 10:00"),
        ("Wed 3/4 at 10?", {"region": "GB", "sender": LONDON, "user": LONDON}, "03-04 10:00"),
        ("23/1 at 10?", {"region": "US", "sender": NEW_YORK, "user": NEW_YORK}, "01-23 10:00"),
        ("3/4 at 10?", {"region": "US", "sender": LONDON, "user": NEW_YORK}, "doubt"),
        ("9/2 at 10?", {"region": "US", "sender": LONDON, "user": NEW_YORK}, "02-09 05:00"),
        ("3/4 上午十點？", {"region": "HK"}, "03-04 10:00"),
    ],
)
def test_day_and_month_are_ordered_by_region_weekday_and_sense(body, where, expected):
    assert read(body, **where) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Thursday at 9?", "01-22 22:00"),
        ("Thursday at 9 my time?", "01-22 22:00"),
        ("Thursday at 9 your time?", "01-22 09:00"),
        ("Thursday at 9 CST?", "01-22 23:00"),
        ("Thursday at 9am in Taipei?", "01-22 09:00"),
        ("Thursday at 9am in Tokyo?", "doubt"),
        ("Thursday 8pm my time (9am your time)?", "01-23 09:00"),
        ("Could I have 30 minutes of your time on Thursday at 9?", "01-22 22:00/30"),
        ("12 March at 9am EST?", "03-12 21:00"),
        ("8 March at 2:30am?", "doubt"),
        ("1 November at 1:30am?", "doubt"),
    ],
)
def test_a_sender_abroad_writes_in_their_own_zone(body, expected):
    assert read(body, sender=NEW_YORK) == expected


def test_tomorrow_in_the_users_time_is_asked_about_where_the_dates_differ():
    assert read("Tomorrow at 9am your time?", sent="01-19 18:00", sender=NEW_YORK) == "doubt"


def test_a_mail_full_of_times_is_left_to_the_user():
    assert read("Can we meet on Tuesday at 3?\n" * 200) == "doubt"
