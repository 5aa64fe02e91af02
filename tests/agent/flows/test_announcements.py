"""A move or a cancellation that is announced to a group changes the calendar, and is not answered."""

import pytest

from tests.agent.flows.test_threads import WITH_ANN
from tests.office import ME

TEAM = ", ".join([ME, *(f"member{number}@partner.example" for number in range(6))])


@pytest.fixture
def booked(office):
    office.add_event("Staff meeting", "22 14:00", "22 15:00", WITH_ANN)
    return office


@pytest.mark.parametrize(
    ("body", "outcome", "calendar"),
    [
        ("Please note that Thursday's staff meeting has been cancelled.", "cancel", []),
        (
            "Thursday's staff meeting has been moved to Friday at 11:00 am. Please update your calendars.",
            "move",
            [("23 11:00", "12:00", "confirmed")],
        ),
    ],
)
def test_an_announced_change_waits_for_approval_and_mails_nobody(booked, body, outcome, calendar):
    done = booked.receive(body, "Staff meeting", To=TEAM)
    proposal = booked.proposal(done)
    assert (done.decision.outcome, proposal.draft) == (outcome, None)
    assert ("22 14:00", "15:00", "confirmed") in booked.calendar()
    booked.send(proposal)
    assert booked.calendar() == calendar


def test_a_cancellation_to_the_user_alone_is_answered(booked):
    done = booked.receive("Sorry, I have to cancel our meeting on Thursday.", "Staff meeting")
    assert booked.proposal(done).draft
