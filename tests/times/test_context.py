from datetime import UTC, datetime, timedelta

import pytest

from mailagent.config.user import UserConfig
from mailagent.mail.parse.message import parse
from mailagent.times.context import earlier_in_quote, time_context
from mailagent.times.read import read_times
from tests.times.support import NEW_YORK, at

USER = UserConfig(timezone="America/New_York", region="US")
NOW = at("01-19 12:00", NEW_YORK)


def mail(date="Mon, 19 Jan 2026 10:00:00 -0500", headers="", body="Hello"):
    dated = f"Date: {date}\n" if date else ""
    return parse(f"From: Ann <ann@example.com>\nSubject: Re: Call\n{dated}{headers}\n{body}\n".encode())


@pytest.mark.parametrize(
    ("date", "headers"),
    [
        ("Mon, 19 Jan 2026 10:00:00 -0500", ""),
        ("Mon, 19 Jan 2026 15:00:00 -0000", ""),
        ("Mon, 19 Jan 2026 15:00:00 +0000", "X-MS-Has-Attach: \n"),
    ],
)
def test_the_sender_is_in_the_users_zone_unless_the_date_says_otherwise(date, headers):
    context = time_context(mail(date, headers), USER, NOW)
    assert (context.sender_zone, context.sent) == (NEW_YORK, at("01-19 10:00", NEW_YORK))


@pytest.mark.parametrize("hours", [0, 8])
def test_another_offset_is_the_senders_zone(hours):
    context = time_context(mail(f"Mon, 19 Jan 2026 15:00:00 +0{hours}00"), USER, NOW)
    assert context.sender_zone.utcoffset(datetime(2026, 7, 1)) == timedelta(hours=hours)


@pytest.mark.parametrize("date", ["", "Fri, 31 Dec 9999 23:00:00 -0500"])
def test_a_missing_or_absurd_date_counts_from_the_fallback(date):
    assert time_context(mail(date), USER, NOW).sent == NOW


@pytest.mark.parametrize(
    ("quote", "starts"),
    [
        ("On Sun, Jan 18, 2026 at 9:02 PM Bo <bo@example.org> wrote:\n> Tomorrow at 3?", ["01-19 15:00"]),
        (
            "-----Original Message-----\nFrom: Bo <bo@example.org>\nSent: Friday, January 16, 2026 9:02 AM\n"
            "To: Ann\nSubject: Call\n\nNext Tuesday at 3 or 4?\n\nFrom: Ann\nSent: 1/15/2026\n\nFriday at 9?",
            ["01-20 15:00", "01-20 16:00"],
        ),
        ("Bo <bo@example.org> 於 2026年1月18日 週日 下午9:02寫道：\n> 後天下午三點可以嗎？", ["01-20 15:00"]),
        (
            "On Sun, Jan 18, 2026 at 9:02 PM Bo <bo@example.org> wrote:\n> Thursday at 3?\n>\n"
            "> On Sat, Jan 17, 2026 at 8:00 AM Ann <ann@example.com> wrote:\n>> Wednesday at 9?",
            ["01-22 15:00"],
        ),
        (
            "Am 18.01.2026 um 21:02 schrieb Bo <bo@example.org>:\n> Passt dir übermorgen um 3?",
            ["01-20 15:00"],
        ),
        (
            "De: Bo <bo@example.org>\nEnviado: domingo, 18 de enero de 2026 21:02\nPara: Ann\n"
            "Asunto: Llamada\n\n¿Puedes pasado mañana a las 3?",
            ["01-20 15:00"],
        ),
        ("> Could we meet on 27 January at 3?", ["01-27 15:00"]),
        ("> Could we meet tomorrow at 3?", []),
    ],
)
def test_the_newest_quote_is_read_against_its_own_date(quote, starts):
    slots = earlier_in_quote(mail(body=f"That works.\n\n{quote}"), USER, NOW)
    assert [slot.start for slot in slots] == [at(start, NEW_YORK) for start in starts]


def times_of(body, subject, intent, sender="ann@example.com", date="Mon, 19 Jan 2026 10:00:00 -0500"):
    found = parse(f"From: {sender}\nSubject: {subject}\nDate: {date}\n\n{body}\n".encode())
    context = time_context(found, USER, NOW, earlier_in_quote(found, USER, NOW))
    return read_times(found.subject, found.body, context, intent)


@pytest.mark.parametrize(
    ("sender", "comment", "body", "sure", "unsure"),
    [
        ("uwe@example.de", "", "2 April at 10?", [8], []),
        ("ife@example.ng", "", "2 April at 10?", [9], []),
        ("uwe@example.com", " (CET)", "2 April at 10?", [8], []),
        ("uwe@example.com", "", "2 April at 10?\n\nUwe\nExample GmbH\n20095 Hamburg", [8], []),
        ("uwe@example.com", "", "2 April at 10?", [], [8, 9]),
        ("uwe@example.com", "", "26 March at 10?", [9], []),
    ],
)
def test_the_senders_clocks_may_change_before_the_meeting(sender, comment, body, sure, unsure):
    times = times_of(body, "Call", "propose", sender, f"Mon, 23 Mar 2026 10:00:00 +0100{comment}")
    assert [slot.start.astimezone(UTC).hour for slot in times.slots] == sure
    assert sorted(slot.start.astimezone(UTC).hour for slot in times.choices) == unsure


def quoting(text):
    heading = "From: Bo\nSent: Monday, January 19, 2026 9:02 AM\nTo: Ann; Cy;\nDi\nSubject: Review"
    return f"\n\n-----Original Message-----\n{heading}\n\n{text}"


REVIEW = quoting("The review is on Thursday at 3.")


@pytest.mark.parametrize(
    ("subject", "body", "intent", "starts"),
    [
        ("FW: Review", REVIEW, "confirm", ["01-22 15:00"]),
        ("FW: Review", "Bo would like you there too." + REVIEW, "propose", ["01-22 15:00"]),
        ("FW: Review", quoting("Any news?") + REVIEW, "confirm", ["01-22 15:00"]),
        ("FW: Review", "We have to move this." + REVIEW, "reschedule", []),
        ("FW: Review", "Can we talk before this?" + REVIEW, "propose", []),
        ("RE: Review", "We are in room 12." + REVIEW, "confirm", ["01-22 15:00"]),
        ("RE: Review", "I need another time." + REVIEW, "reschedule", []),
        ("RE: Review", "11:30 works." + quoting("What about Friday morning?"), "confirm", ["01-23 11:30"]),
        (
            "Review",
            "ann@example.com writes to the list:\n\nWe meet on Thursday at 3.",
            "confirm",
            ["01-22 15:00"],
        ),
    ],
)
def test_a_mail_leaves_to_its_quote_what_it_does_not_say(subject, body, intent, starts):
    slots = times_of(body, subject, intent).slots
    assert [slot.start for slot in slots] == [at(start, NEW_YORK) for start in starts]


def test_a_forward_answers_no_offer_of_the_users():
    assert not times_of(REVIEW, "FW: Review", "confirm").answers_earlier
