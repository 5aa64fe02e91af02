"""Claude's times against the grammar's. Every mail is written on Monday 19 January 2026 in Taipei."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailagent.engines.claude.reader import to_reading
from mailagent.engines.reading import SURE_ENOUGH
from tests.engines.claude.runs import case
from tests.servers.messages_api import entry, reading
from tests.times.support import at, context, shown

ENGLISH, FRENCH = "Could we meet {}?", "Bonjour, pouvons-nous nous voir {} ? Merci"
GERMAN, JAPANESE = "Hallo, können wir uns {} treffen? Danke", "{}にお打ち合わせをお願いできますか。"


def read(body, *proposed, old=(), intent="propose", **where):
    answer = reading(category="meeting", meeting_intent=intent, proposed_times=[*proposed], old_times=[*old])
    return to_reading(answer, replace(case(body), times=context(**where)), lambda: None)


def times_of(frame, quote, *rest, **more):
    return read(frame.format(quote), entry(quote, *rest), **more).meeting.times


def choices(times):
    assert times.doubt and not times.slots
    return [f"{slot.start:%m-%d %H:%M}" for slot in times.choices]


@pytest.mark.parametrize(
    ("frame", "given", "expected"),
    [
        (ENGLISH, ("Thursday at 2", "2026-01-22T14:00"), "01-22 14:00"),
        (ENGLISH, ("Thursday 2-2:30pm", "2026-01-22 14:00:00", "14:30"), "01-22 14:00/30"),
        (ENGLISH, ("Thursday at 2", "2026-01-22T14:00+08:00"), "01-22 14:00"),
        (ENGLISH, ("Thursday 9am ET", "2026-01-22T09:00", "", "America/New_York"), "01-22 22:00"),
        (ENGLISH, ("July 9 at 9am EST", "2026-07-09T09:00", "", "EST"), "07-09 21:00"),
        (ENGLISH, ("Thursday 9am UTC+2", "2026-01-22T09:00", "", "UTC+2"), "01-22 15:00"),
        (ENGLISH, ("at 3pm", "15:00"), "01-19 15:00"),
        (ENGLISH, ("Thursday at 2", ""), "01-22 14:00"),
        (ENGLISH, ("next week", ""), "window"),
        (ENGLISH, ("next week", "2026-01-26/2026-01-30"), "window"),
        ("{}方便開會嗎？", ("下週三下午兩點半", "2026-01-28T14:30"), "01-28 14:30"),
        (GERMAN, ("22.01.2026, 14:00 Uhr", "2026-01-22T14:00"), "01-22 14:00"),
        (GERMAN, ("Donnerstag um halb 3", "2026-01-22T14:30"), "01-22 14:30"),
        (GERMAN, ("Donnerstag um 14 Uhr 30", "2026-01-22T14:30"), "01-22 14:30"),
        (GERMAN, ("Freitag von 14 bis 15 Uhr", "2026-01-23T14:00", "2026-01-23T15:00"), "01-23 14:00"),
    ],
)
def test_where_the_grammar_agrees_the_time_is_sure(frame, given, expected):
    found = read(frame.format(given[0]), entry(*given))
    assert (shown(found.meeting.times), found.meeting.times.notes, found.confidence) == (expected, (), 0.9)


@pytest.mark.parametrize(
    ("frame", "given", "expected"),
    [
        (FRENCH, ("jeudi à 14:00", "2026-01-22T14:00"), "01-22 14:00"),
        (FRENCH, ("jeudi de 14h à 15h30", "2026-01-22T14:00", "2026-01-22T15:30"), "01-22 14:00/90"),
        (
            FRENCH,
            ("le 3 février à 9 h 30, heure de Paris", "2026-02-03T09:30", "", "Europe/Paris"),
            "02-03 16:30",
        ),
        (FRENCH, ("demain à midi", "2026-01-20T12:00"), "01-20 12:00"),
        (FRENCH, ("jeudi matin", "2026-01-22T08:00/2026-01-22T12:00"), "window"),
        (FRENCH, ("du 26 au 30 janvier", "2026-01-26", "2026-01-30"), "window"),
        (JAPANESE, ("来週の木曜日の午後3時", "2026-01-29T15:00"), "01-29 15:00"),
        (JAPANESE, ("あさっての１０時半", "2026-01-21T10:30"), "01-21 10:30"),
        ("{}?", ("Donderdag 14:00", "2026-01-22T14:00"), "01-22 14:00"),
        (ENGLISH, ("Thursday at the stroke of three", "2026-01-22T15:00"), "01-22 15:00"),
    ],
)
def test_what_the_grammar_cannot_read_is_claudes_time_with_a_note(frame, given, expected):
    found = read(frame.format(given[0]), entry(*given))
    [note] = found.meeting.times.notes
    assert (shown(found.meeting.times), found.confidence) == (expected, 0.9)
    assert "one reader" in note and given[0] in note


@pytest.mark.parametrize(
    ("frame", "given", "expected"),
    [
        (ENGLISH, ("Thursday at 2", "2026-01-23T14:00"), ["01-23 14:00", "01-22 14:00"]),
        (ENGLISH, ("Thursday at 2", "2026-01-22T14:00", "", "Asia/Tokyo"), ["01-22 13:00", "01-22 14:00"]),
        (ENGLISH, ("Thursday 2-3pm", "2026-01-22T14:00", "2026-01-22T16:00"), ["01-22 14:00"] * 2),
        (ENGLISH, ("at 3pm", "2026-01-23T15:00"), ["01-23 15:00", "01-19 15:00"]),
        (ENGLISH, ("Friday afternoon", "2026-01-23T14:00"), ["01-23 14:00"]),
        (ENGLISH, ("next week", "2026-02-09/2026-02-13"), []),
        (ENGLISH, ("Tuesday 21 January at 10am", "2026-01-21T10:00"), None),
        (FRENCH, ("jeudi à 14:00", "2026-01-22T15:00"), ["01-22 15:00", "01-22 14:00"]),
        (FRENCH, ("jeudi à 14:00", "2026-01-22T13:00"), ["01-22 13:00", "01-22 14:00"]),
        (FRENCH, ("jeudi à 14:00", "2026-01-22T14:00Z"), ["01-22 22:00", "01-22 14:00"]),
        (FRENCH, ("le 27 janvier à midi", "2026-01-28T12:00"), ["01-28 12:00"]),
        (JAPANESE, ("2月3日の正午ごろ", "2026-03-02T12:00"), ["03-02 12:00"]),
        (FRENCH, ("jeudi à midi", "2031-01-23T12:00"), ["01-23 12:00"]),
    ],
)
def test_another_reading_is_a_question_that_offers_each(frame, given, expected):
    found = read(frame.format(given[0]), entry(*given))
    offered = choices(found.meeting.times)
    assert offered == expected if expected is not None else "01-21 10:00" in offered
    assert found.confidence < SURE_ENOUGH


@pytest.mark.parametrize(
    ("given", "why"),
    [
        (("2026-02-30T12:00",), "no possible time"),
        (("jeudi",), "no possible time"),
        (("9999-12-31T23:59",), "no possible time"),
        (("2025-01-23T12:00",), "before the mail was written"),
        (("2026-01-22T12:00", "2026-01-22T11:00"), "ending before it starts"),
        (("2026-01-22T12:00", "", "Europe/Lutetia"), "not known"),
        (("2026-01-22T12:00", "", "heure de Lutèce"), "not known"),
        (("2026-03-29T02:30", "", "Europe/Paris"), "skips"),
        (("12:00",), "names no day"),
        (("",), "could not be read"),
    ],
)
def test_an_impossible_time_is_a_question_that_says_why(given, why):
    times = times_of(FRENCH, "ce jour-là", *given)
    assert why in times.doubt and choices(times) == []


def test_an_hour_that_occurs_twice_offers_both():
    times = times_of(FRENCH, "le 25 octobre à 2h30", "2026-10-25T02:30", "", "Europe/Paris")
    assert choices(times) == ["10-25 08:30", "10-25 09:30"]


def test_an_impossible_time_still_offers_the_grammars():
    assert choices(times_of(ENGLISH, "Thursday at 2", "2026-01-32T14:00")) == ["01-22 14:00"]


@pytest.mark.parametrize("quote", ["Friday at 9", "2 pm"])
def test_a_quote_must_be_in_the_mail(quote):
    found = read("Could we meet on Thursday at 12 pm?", entry(quote, "2026-01-22T14:00"))
    assert "not in the mail" in found.meeting.times.doubt and choices(found.meeting.times) == []


def test_one_option_in_dispute_leaves_all_on_offer():
    first, second = entry("Tuesday at 2", "2026-01-20T14:00"), entry("Thursday at 10", "2026-01-22T11:00")
    times = read("Could we meet Tuesday at 2 or Thursday at 10?", first, second).meeting.times
    assert choices(times) == ["01-20 14:00", "01-22 11:00", "01-22 10:00"] and "Thursday at 10" in times.doubt


def test_a_stretch_beside_a_sure_start_leaves_no_note():
    start, stretch = entry("Tuesday at 2", "2026-01-20T14:00"), entry("next week", "2026-01-26/2026-01-30")
    times = read("Can we meet Tuesday at 2, or else sometime next week?", start, stretch).meeting.times
    assert (shown(times), times.notes) == ("01-20 14:00", ())


def test_a_plain_string_is_read_by_the_grammar_alone_and_only_in_its_languages():
    assert shown(read(ENGLISH.format("Thursday at 2"), "Thursday at 2").meeting.times) == "01-22 14:00"
    foreign = read(FRENCH.format("jeudi à 14:00"), "jeudi à 14:00", earlier=["01-27 15:00"])
    assert choices(foreign.meeting.times) == []


def test_one_entry_needs_no_list_around_it():
    answer = reading(
        category="meeting", meeting_intent="propose", proposed_times=entry("jeudi", "2026-01-22")
    )
    assert shown(to_reading(answer, case(FRENCH.format("jeudi")), lambda: None).meeting.times) == "window"


def test_a_pick_among_earlier_offers_is_compared_too():
    where = {"earlier": ["01-27 15:00", "01-28 10:00"], "intent": "confirm"}
    right = times_of("{} works for me.", "The second one", "2026-01-28T10:00", **where)
    assert (shown(right), right.answers_earlier, right.notes) == ("01-28 10:00/30", True, ())
    wrong = times_of("{} works for me.", "The second one", "2026-01-27T15:00", **where)
    assert choices(wrong) == ["01-27 15:00", "01-28 10:00"]
    french = times_of("Merci, {} me convient pour la réunion.", "le second", "2026-01-28T10:00", **where)
    assert (shown(french), french.answers_earlier) == ("01-28 10:00/30", True)


@pytest.mark.parametrize(
    ("frame", "quote"), [("Can we move it to {}?", "3pm"), ("Bonjour, pouvons-nous décaler à {} ?", "15h")]
)
def test_a_move_to_a_bare_clock_time_leaves_the_day_to_the_event(frame, quote):
    times = times_of(frame, quote, "15:00", intent="reschedule")
    assert times.day_assumed and shown(times) == "01-19 15:00"


def test_the_old_time_is_compared_too():
    def cancelled(body, *given):
        return read(body, old=[entry(*given)], intent="cancel").meeting.times

    body = "I have to cancel Thursday at 2."
    assert cancelled(body, "Thursday at 2", "2026-01-22T14:00").old.start == at("01-22 14:00")
    assert "Fri 23 Jan" in cancelled(body, "Thursday at 2", "2026-01-23T14:00").doubt
    french = cancelled("Je dois annuler la réunion de jeudi à 14:00.", "jeudi à 14:00", "2026-01-22T14:00")
    assert (french.old.start, french.doubt, len(french.notes)) == (at("01-22 14:00"), "", 1)


moments = st.datetimes().map(lambda moment: moment.isoformat()) | st.text("0123-:T/+Z", max_size=17)
moments |= st.sampled_from(["", "14:00", "2026-01-22", "2026-01-22T14:00", "2026-01-22T15:00-23:59"])


@given(
    st.sampled_from([ENGLISH, FRENCH]),
    st.sampled_from(["Thursday at 2", "jeudi à 14:00", "at 24:00", "next week", "nous"]),
    st.tuples(moments, moments, st.sampled_from(["", "UTC", "Asia/Tokyo", "Europe/"]) | st.text(max_size=6)),
    st.sampled_from(["propose", "reschedule", "cancel", "confirm"]),
)
def test_no_time_stands_without_the_grammar_or_a_note(frame, quote, rest, intent):
    both = entry(quote, *rest)
    times = read(frame.format(quote), both, old=[both] * (intent == "cancel"), intent=intent).meeting.times
    assert not (times.doubt and times.slots)
    assert all(slot.minutes > 0 for slot in times.slots + times.choices + times.windows)
    alone = read(frame.format(quote), quote, intent=intent).meeting.times
    assert times.notes or {slot.start for slot in times.slots} <= {slot.start for slot in alone.slots}
