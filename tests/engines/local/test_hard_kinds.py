"""Kinds of mail that borrow the words of another kind. None of these wordings is a training example."""

import pytest

from mailagent.engines.reading import SURE_ENOUGH
from mailagent.mail.model import Address
from tests.engines.local.cases import mail, read, slot

TEAM = tuple(Address(f"member{number}@example.org") for number in range(7))


@pytest.mark.parametrize(
    ("subject", "body"),
    [
        ("Staff meeting", "This week's staff meeting will be held on Thursday at 3:00 pm in room 12."),
        (
            "Reminder",
            "Just a reminder that the budget review is on Thursday, January 22 at 3 pm in the annex.",
        ),
        ("例會通知", "提醒各位，本週四下午三點在二樓會議室召開部門例會。"),
    ],
)
def test_an_announcement_is_a_meeting_that_needs_no_reply(subject, body):
    reading = read(mail(body, subject, to=TEAM))
    assert (reading.meeting.intent, reading.needs_reply) == ("confirm", False)
    assert reading.meeting.times.slots == (slot(22, 15),)


@pytest.mark.parametrize(
    "body",
    [
        "We will no longer hold the Tuesday pipeline meeting. Please remove it from your calendars.",
        "As the project is over, the weekly call is cancelled from now on.",
    ],
)
def test_the_end_of_a_standing_meeting_is_a_cancellation(body):
    assert read(mail(body, "Weekly meeting", to=TEAM)).meeting.intent == "cancel"


@pytest.mark.parametrize(
    ("subject", "body"),
    [
        (
            "Confidential",
            "Dear friend, I am the lawyer of a late client who left $9.5 million and no heir. I seek your "
            "consent to present you as next of kin. Kindly send your full name and phone number.",
        ),
        (
            "Your website",
            "Hi, I noticed that your site is not ranking on the first page. Our SEO team can double your "
            "traffic at an affordable price. May I send you a proposal?",
        ),
        (
            "Re: App development",
            "Hi, following up on my last email about our offshore developers. Are you interested? "
            "If so I can share our portfolio and price list.",
        ),
    ],
)
def test_scams_and_cold_pitches_are_spam_though_they_ask_something(subject, body):
    reading = read(mail(body, subject))
    assert (reading.category, reading.needs_reply) == ("spam", False)


@pytest.mark.parametrize(
    "body",
    [
        "I have a dentist's appointment on Thursday at 3, so I will leave early that day.",
        "Attached are the minutes of Tuesday's meeting. The call with the auditors went well.",
        "FYI, Kai is meeting the landlord tomorrow at 10. I will tell you how it goes.",
    ],
)
def test_a_mail_that_only_mentions_a_meeting_is_none(body):
    reading = read(body)
    assert (reading.category, reading.needs_reply) == ("normal", False)


@pytest.mark.parametrize(
    ("subject", "body"),
    [
        ("限時優惠", "還在為睡不好煩惱嗎？記憶枕現在五折，立即下單。"),
        ("每日快报", "今天的科技要闻：芯片出口回升，新款电池量产。"),
        ("員工問卷", "各位同仁好，年度滿意度問卷已開放，請於月底前點選連結填寫。"),
    ],
)
def test_a_very_short_chinese_mailing_gets_no_draft_and_no_question(subject, body):
    reading = read(mail(body, subject))
    assert reading.category in ("normal", "spam") and not reading.needs_reply
    assert reading.confidence >= SURE_ENOUGH


@pytest.mark.parametrize(
    "body",
    [
        "Dear all,\n\nWe have moved to the coast at last! The children love it. Come and stay.\n\nLove, Bo",
        "Dear friends,\n\nWhat a year it has been. Ola retired, and we got a dog. Happy holidays!\n\nUna",
    ],
)
def test_a_letter_to_many_friends_is_no_spam(body):
    assert read(mail(body, "Our news")).category != "spam"
