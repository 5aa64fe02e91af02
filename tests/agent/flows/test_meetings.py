from datetime import timedelta

import pytest

from mailagent.agent import recovery, steering
from mailagent.calendar.model import Slot
from mailagent.errors import MailagentError
from mailagent.proposals import freshness
from tests.office import ANN, BOB, ME, at

WITH_ANN = "ATTENDEE:mailto:ann@partner.example"
THURSDAY = "Could we meet on Thursday 22 January at 10:00?"


def later(office, minutes=5):
    office.clock.advance(timedelta(minutes=minutes))
    return office.clock.now().astimezone(at("19 09:00").tzinfo)


def answer(office, done, value):
    steering.answer(office.service.agent_context, office.question(done), value)


def test_a_free_time_is_checked_in_order_then_held(office):
    done = office.receive(THURSDAY)
    assert office.tools(done) == [
        "check_workday_status",
        "get_calendar_events",
        "add_calendar_event",
        "draft_email",
    ]
    assert all(step.why for step in office.service.trace.plan(done.run_id).steps)
    assert office.calendar() == [("22 10:00", "11:00", "hold")]


def test_the_first_of_several_times_that_passes_is_taken(office):
    office.add_event("Busy", "22 10:00", "22 11:00")
    done = office.receive("Can we meet on 22 Jan at 10:00, 24 Jan at 10:00 or 26 Jan at 15:00?")
    assert (done.decision.outcome, office.calendar()[-1]) == ("accept", ("26 15:00", "16:00", "hold"))


def test_back_to_back_is_no_conflict(office):
    office.add_event("Before", "22 09:00", "22 10:00")
    assert office.receive(THURSDAY).decision.outcome == "accept"


def test_a_time_that_has_passed_is_declined_as_such(office):
    done = office.receive("Could we meet tomorrow at 10:00?", date=at("15 09:00"))
    assert (done.decision.outcome, done.decision.cause) == ("decline", "past")


def test_outside_work_hours_a_stranger_is_declined_and_a_known_correspondent_is_asked_about(office):
    office.add_event("Earlier", "05 10:00", "05 11:00", WITH_ANN)
    evening = "Could we meet on 22 January at 20:00?"
    assert office.receive(evening, sender=BOB).decision.cause == "hours"
    done = office.receive(evening, sender=ANN)
    assert (done.decision.outcome, office.proposal(done)) == ("escalate", None)
    answer(office, done, "accept")
    assert office.send(office.proposal(done)).state == "sent"
    assert office.calendar()[-1] == ("22 20:00", "21:00", "confirmed")
    assert office.service.trace.get(done.run_id).outcome == "accept"


def test_a_strangers_hold_does_not_turn_a_known_correspondent_away(office):
    office.add_event("Earlier", "05 10:00", "05 11:00", WITH_ANN)
    stranger = office.receive(THURSDAY, sender=BOB)
    known = office.receive(THURSDAY, sender=ANN)
    assert known.decision.outcome == "escalate"
    answer(office, known, "displace")
    recovery.redraft_stale(office.service.agent_context)
    assert office.proposal(known).change.slot.start == at("22 10:00")
    assert office.proposal(stranger).change is None
    assert office.calendar()[1:] == [("22 10:00", "11:00", "hold")]


def test_discarding_frees_the_hold_and_the_decline_that_rested_on_it_is_worked_out_again(office):
    first, second = office.receive(THURSDAY), office.receive(THURSDAY, sender=BOB)
    assert second.decision.cause == "conflict"
    office.proposal_service.discard(office.proposal(first).id)
    freshness.review_calendar(office.proposal_service)
    recovery.redraft_stale(office.service.agent_context)
    assert office.proposal(second).change.slot.start == at("22 10:00")
    assert len(office.proposal_service.proposals.open()) == 1


def test_a_hold_expires(office):
    done = office.receive("Could we meet on 29 January at 10:00?")
    office.clock.advance(timedelta(days=4))
    freshness.review_calendar(office.proposal_service)
    assert (office.proposal(done).state, office.calendar()) == ("stale", [])
    assert office.send(office.proposal(done)).state == "sent"


def test_offered_times_can_be_picked_by_number_and_are_checked_again(office, smtp):
    done = office.receive("Could we meet some time next week?")
    offers = office.proposal(done).basis.offers
    assert done.decision.outcome == "offer"
    assert len({slot.start.date() for slot in offers}) == 3
    assert all(at("26 00:00") < slot.start < at("31 00:00") for slot in offers)
    sent = office.send(office.proposal(done))
    picked = office.receive("The second one works.", "Re: Hello", reply_to=sent.sent_id, date=later(office))
    assert picked.decision.outcome == "accept"
    assert office.proposal(picked).change.slot == offers[1]
    assert "get_calendar_events" in office.tools(picked)


def test_a_newer_request_in_the_thread_replaces_the_unsent_answer(office):
    first = office.receive(THURSDAY)
    second = office.receive(
        "Sorry, could we meet on 22 January at 10:30 instead?",
        reply_to=first.row.message_id,
        date=later(office),
    )
    assert (office.proposal(first), second.decision.outcome) == (None, "accept")
    assert office.calendar() == [("22 10:30", "11:30", "hold")]


def test_an_event_is_found_by_its_thread_and_keeps_its_length(office):
    office.add_event("Another with Ann", "28 10:00", "28 11:00", WITH_ANN)
    sent = office.send(office.proposal(office.receive("Could we meet on 22 January, 10:00-11:30?")))
    done = office.receive("Can we move it to 23 January at 15:00?", reply_to=sent.sent_id, date=later(office))
    office.send(office.proposal(done))
    assert office.calendar() == [("23 15:00", "16:30", "confirmed"), ("28 10:00", "11:00", "confirmed")]


def test_a_move_may_overlap_its_own_old_time(office):
    office.add_event("Review", "22 10:00", "22 11:00", WITH_ANN)
    assert office.receive("Can we move our meeting on 22 January to 10:30?").decision.outcome == "move"
    assert ("22 10:30", "11:30", "hold") in office.calendar()


@pytest.mark.parametrize(
    ("title", "sender", "found"),
    [
        ("Catch-up with Ann", ANN, True),
        ("Lee / contract", ANN, True),
        ("Annual review", ANN, False),
        ("Catch-up with Ann Wu", ANN, False),
        ("Team meeting", "Sales Team <sales@other.example>", False),
        ("與王經理開會", "王小明 <ming@partner.example>", True),
        ("與王大同開會", "王小明 <ming@partner.example>", False),
    ],
)
def test_an_event_is_found_by_date_and_the_senders_name_in_its_title(office, title, sender, found):
    office.add_event(title, "22 10:00", "22 11:00")
    done = office.receive("I have to cancel our meeting on 22 January.", sender=sender)
    assert done.decision.outcome == ("cancel" if found else "escalate")
    assert len(office.calendar()) == 1


def test_a_sender_with_no_part_in_an_event_cannot_move_it(office):
    office.add_event("Review with Bob", "22 10:00", "22 11:00", WITH_ANN)
    done = office.receive("Please move the meeting on 22 January to 23 January at 10:00.", sender=BOB)
    assert (done.decision.outcome, office.proposal(done)) == ("escalate", None)


def test_between_two_events_the_user_picks(office):
    office.add_event("One", "22 10:00", "22 11:00", WITH_ANN)
    office.add_event("Two", "22 15:00", "22 16:00", WITH_ANN)
    done = office.receive("I need to cancel our meeting on 22 January.")
    answer(office, done, office.question(done).options[1].value)
    office.send(office.proposal(done))
    assert office.calendar() == [("22 10:00", "11:00", "confirmed")]


def test_a_refused_move_keeps_the_event_and_a_picked_offer_moves_it(office):
    office.add_event("Review", "22 10:00", "22 11:00", WITH_ANN)
    done = office.receive("Could we move our meeting on 22 January to 24 January at 10:00?")
    assert done.decision.cause == "weekend"
    sent = office.send(office.proposal(done))
    picked = office.receive("The first one works.", reply_to=sent.sent_id, date=later(office))
    assert picked.decision.outcome == "move"
    office.send(office.proposal(picked))
    assert office.calendar() == [
        (f"{sent.basis.offers[0].start:%d %H:%M}", f"{sent.basis.offers[0].end:%H:%M}", "confirmed")
    ]


def test_confirming_a_booked_meeting_is_no_conflict_with_itself(office):
    office.add_event("Review", "22 10:00", "22 11:00", WITH_ANN)
    done = office.receive("Just confirming our meeting on 22 January at 10:00.")
    assert done.decision.outcome in ("file", "accept")
    assert office.calendar() == [("22 10:00", "11:00", "confirmed")]


def test_a_weekday_that_contradicts_its_date_goes_to_the_user_who_can_correct_it(office):
    done = office.receive("Could we meet on Monday 22 January at 10:00?")
    assert (done.decision.outcome, office.calendar()) == ("escalate", [])
    steering.correct(office.service.agent_context, done.row.id, when="22 January 10:00-10:30")
    assert office.calendar() == [("22 10:00", "10:30", "hold")]
    assert office.proposal_service.questions.open() == []


def test_a_reply_about_a_meeting_goes_to_all_its_people(office):
    draft = office.proposal(office.receive(THURSDAY, To=f"{ME}, {BOB}", Cc="cy@partner.example")).draft
    assert [a.address for a in draft.recipients] == [
        "ann@partner.example",
        "bob@client.example",
        "cy@partner.example",
    ]


def test_an_override_takes_its_own_choice_and_its_own_key(office, smtp):
    done = office.receive("Could we meet on 24 January at 10:00?")
    steering.choose(office.service.agent_context, done.row.id, "accept")
    assert (office.proposal(done), office.calendar()) == (None, [])
    answer(office, done, "override")
    assert office.approve(office.proposal(done)).kind == "refused"
    sent = office.send(office.proposal(done), override=True)
    assert office.calendar() == [("24 10:00", "11:00", "confirmed")]
    [approval] = [e for e in office.service.trace.events(sent.run_id) if e.kind == "approval"]
    assert approval.input["override"] is True


def test_decline_instead_frees_the_hold(office):
    done = office.receive(THURSDAY)
    steering.redraft(office.service.agent_context, office.proposal(done).id, "decline instead")
    assert (office.proposal(done).change, office.calendar()) == (None, [])


def test_a_picked_slot_is_offered_only_if_it_is_free(office):
    office.add_event("Busy", "22 10:00", "22 11:00")
    done = office.receive(THURSDAY)
    with pytest.raises(MailagentError, match="cannot be offered"):
        steering.offer_slot(office.service.agent_context, done.row.id, Slot(at("22 10:30"), at("22 11:30")))
    steering.offer_slot(office.service.agent_context, done.row.id, Slot(at("28 16:00"), at("28 17:00")))
    assert office.proposal(done).basis.offers[0].start == at("28 16:00")
    assert "16:00" in office.proposal(done).draft.body
