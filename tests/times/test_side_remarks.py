import pytest

from mailagent.times.read import read_times
from tests.times.support import at, context, read


@pytest.mark.parametrize(
    ("body", "minutes"),
    [
        ("Can we meet next week? Please take 5 minutes to reply.", None),
        ("Can we meet next week? Surely you can stop packing boxes for 10 minutes.", None),
        ("Can we meet next week? I need 15 minutes to go over the plan.", 15),
        ("下週可以開會嗎？請花10分鐘填問卷。", None),
        ("Können wir uns nächste Woche treffen? Nimm dir bitte 5 Minuten, um zu antworten.", None),
        ("¿Podemos vernos la próxima semana? Tómate 5 minutos para responder.", None),
    ],
)
def test_a_length_spent_on_something_else_is_not_the_meetings(body, minutes):
    assert read_times("", body, context()).minutes == minutes


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("In the event of snow, we will meet at the cafe on Friday at 11:30.", "doubt"),
        ("We will meet in the hall on Friday at 2 pm if it rains.", "doubt"),
        ("We will meet on Friday at 2 pm, even if it rains.", "01-23 14:00"),
        ("Let's meet on Friday at 2 pm in the park, or in the hall if it rains.", "01-23 14:00"),
        ("如果下雨，我們週五下午2點在大廳見面。", "doubt"),
        ("Bei Regen treffen wir uns am Freitag um 14 Uhr in der Halle.", "doubt"),
        ("Si llueve, nos vemos el viernes a las 14:00 en la sala.", "doubt"),
    ],
)
def test_a_fallback_is_asked_about(body, expected):
    assert read(body) == expected


@pytest.mark.parametrize("day", ["My diary is rather filled up for Thursday.", "I'm busy on Thursday."])
def test_gaps_belong_to_the_full_day(day):
    body = f"{day} I have a break between 10 and 11 or 3:00 and 4:00."
    assert read(body, intent="propose") == "01-22 10:00, 01-22 15:00"


@pytest.mark.parametrize(
    "body",
    [
        "Could we talk in the morning?",
        "我們早上可以見面嗎？",
        "Können wir uns am Vormittag treffen?",
        "¿Podemos vernos por la mañana?",
    ],
)
@pytest.mark.parametrize(("sent", "day"), [("01-19 17:10", "01-20"), ("01-23 17:10", "01-26")])
def test_the_morning_is_the_next_one(body, sent, day):
    [window] = read_times("", body, context(sent), "propose").windows
    assert (window.start, window.end) == (at(f"{day} 08:00"), at(f"{day} 12:00"))


def test_a_liking_for_mornings_names_no_day():
    assert read("Could we meet? Mornings work for me.", sent="01-19 17:10") == "none"


def test_one_time_rather_than_another_moves_within_the_day():
    body = "THE BUDGET REVIEW WILL BE AT 3:00 RATHER THAN 2:00."
    times = read_times("", body, context("01-19 17:10"), "reschedule")
    assert [slot.start.hour for slot in times.slots] == [15]
    assert times.day_assumed
