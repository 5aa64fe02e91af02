from dataclasses import replace

import pytest

from mailagent.engines.reading import SURE_ENOUGH
from mailagent.mail.model import Address
from tests.engines.local.cases import mail, read

ASKS = "Could you tell us what you think of the new layout?"
FOOTER = "\n\nTo unsubscribe, visit https://example.org/leave"
OWN = frozenset({"robin@example.com"})


@pytest.mark.parametrize(
    "message",
    [
        mail(ASKS + FOOTER),
        mail(ASKS, sender="newsletter@example.org"),
        mail(ASKS, sender="x81@newsletter.example.org"),
        mail(ASKS + " More at https://example.org/a-long-story-about-layouts." * 90),
        mail(ASKS, "[layout-dev] New layout", to=(Address("dev@example.org"),)),
    ],
)
def test_a_question_to_a_crowd_needs_no_reply(message):
    assert not read(message, own_addresses=OWN).needs_reply


@pytest.mark.parametrize(
    "message",
    [
        mail(ASKS),
        mail("Could you please unsubscribe me from the rota?"),
        replace(mail(ASKS, "Fwd: News"), text=ASKS + FOOTER, quoted=FOOTER),
        mail(ASKS, "[layout-dev] New layout", to=(Address("robin@example.com"),)),
        mail(ASKS, "[EXTERNAL] New layout", to=(Address("team@example.com"),)),
    ],
)
def test_a_persons_question_needs_one(message):
    assert read(message, own_addresses=OWN).needs_reply


def test_a_known_sender_is_answered_whatever_their_footer():
    assert read(mail(ASKS + FOOTER), known_sender=True).needs_reply


def test_a_request_to_meet_above_such_a_footer_goes_to_the_user():
    reading = read(mail("Could we meet on Thursday at 3pm?" + FOOTER))
    assert reading.meeting and reading.confidence < SURE_ENOUGH
