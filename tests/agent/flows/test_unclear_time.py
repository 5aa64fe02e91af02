from dataclasses import replace

import pytest

from mailagent.agent import steering
from mailagent.agent.flows.context import UserChoice
from mailagent.agent.triage import triage_mail
from mailagent.calendar.model import Slot
from mailagent.times.model import Times
from tests.office import at

MORNING, EVENING = Slot(at("20 10:00"), at("20 11:00")), Slot(at("20 22:00"), at("20 23:00"))


def in_doubt(office, confidence=0.9):
    """A request whose stored reading leaves two times open."""
    done = office.receive("Can we meet on Tuesday 21 January at 10?", "Budget")
    context = office.service.agent_context
    times = Times(doubt="It may be morning or evening.", choices=(MORNING, EVENING))
    meeting = replace(done.reading.meeting, times=times)
    context.readings.save(done.row.id, replace(done.reading, confidence=confidence, meeting=meeting))
    return triage_mail(context, context.messages.get(done.row.id), UserChoice())


def pick(office, done, label):
    question = office.question(done)
    [option] = [option for option in question.options if label in option.label]
    steering.answer(office.service.agent_context, question, option.value)


@pytest.mark.parametrize("confidence", [0.9, 0.5])
def test_one_keypress_picks_a_reading_and_holds_it(office, confidence):
    done = in_doubt(office, confidence)
    assert "morning or evening" in office.question(done).text
    assert office.calendar() == []
    pick(office, done, "10:00")
    assert office.proposal(done).change.slot == MORNING


def test_a_picked_time_is_still_checked(office):
    office.add_event("Dentist", "20 10:00", "20 11:00")
    done = in_doubt(office)
    pick(office, done, "10:00")
    assert office.proposal(done).change is None
    assert len(office.calendar()) == 1


def test_the_picked_time_is_not_asked_for_again(office):
    done = in_doubt(office)
    pick(office, done, "22:00")
    steering.choose(office.service.agent_context, done.row.id, "accept")
    assert office.proposal(done).change.slot == EVENING
