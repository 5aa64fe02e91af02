import pytest

from mailagent.times.read import read_times
from tests.times.support import context, read

ONE = ("01-27 15:00",)
THREE = ("01-27 15:00", "01-28 10:00", "01-28 16:00")


@pytest.mark.parametrize(
    "body",
    ["That works.", "Perfect, see you next week!", "Tuesday is fine", "3 is good", "好的，沒問題。", "可以"],
)
def test_agreeing_takes_the_one_time_offered_with_its_length(body):
    times = read_times("Re: Call", body, context(earlier=ONE))
    assert (times.slots, times.answers_earlier) == (context(earlier=ONE).earlier, True)


@pytest.mark.parametrize(
    "body",
    [
        "That doesn't work, sorry.",
        "Good question, let me check.",
        "Tuesday is fine but not at 3.",
        "Tuesday works, could we make it a bit later?",
        "Tuesday works, but could we do the morning?",
        "Great to hear from you. Can we meet about the budget?",
        "Thanks for the slides.",
        "我再確認一下",
        "那個時間不行",
    ],
)
def test_anything_short_of_agreeing_takes_nothing(body):
    assert not read_times("Re: Call", body, context(earlier=ONE)).slots


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("The second one works.", "01-28 10:00/30"),
        ("Option 3 please", "01-28 16:00/30"),
        ("Let's go with the first.", "01-27 15:00/30"),
        ("The first one doesn't work, but the last one is fine.", "01-28 16:00/30"),
        ("The earliest is best.", "01-27 15:00/30"),
        ("第二個", "01-28 10:00/30"),
        ("第一个可以", "01-27 15:00/30"),
        ("Tuesday is fine.", "01-27 15:00/30"),
        ("Tuesday", "01-27 15:00/30"),
        ("Wednesday morning suits me.", "01-28 10:00/30"),
        ("I can't do Wednesday, but Tuesday works.", "01-27 15:00/30"),
        ("週三下午那個可以", "01-28 16:00/30"),
        ("4pm works.", "01-28 16:00/30"),
        ("Wednesday at 10 it is, but let's take an hour.", "01-28 10:00"),
        ("None of those. Thursday at 11?", "01-29 11:00"),
        ("That works.", "doubt"),
        ("Wednesday is fine.", "doubt"),
        ("The fourth one works.", "doubt"),
        ("How about 11?", "doubt"),
        ("None of those work.", "none"),
    ],
)
def test_picks_among_several_times_or_asks(body, expected):
    assert read(body, "Re: Call", earlier=THREE) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Could we do 4 instead?", "01-27 16:00/30"),
        ("Can we push it back half an hour?", "01-27 15:30/30"),
        ("Same time on Thursday?", "01-29 15:00/30"),
        ("可以提前一小時嗎？", "01-27 14:00/30"),
    ],
)
def test_a_change_counts_from_the_time_under_discussion(body, expected):
    assert read(body, "Re: Call", "reschedule", earlier=ONE) == expected


def test_the_subject_of_a_reply_does_not_outrank_the_thread():
    assert read("Sounds good.", "Re: Call Tuesday 9am", earlier=ONE) == "01-27 15:00/30"


@pytest.mark.parametrize("body", ["Any of those works for me.", "Either is fine.", "這幾個時間都可以。"])
def test_agreeing_to_any_leaves_every_time_on_the_table(body):
    times = read_times("Re: Call", body, context(earlier=THREE))
    assert (times.slots, times.answers_earlier) == (context(earlier=THREE).earlier, True)
