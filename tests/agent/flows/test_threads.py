"""Several mails about one meeting, and meetings that are not a plain hour in the user's zone."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from mailagent.agent import steering
from mailagent.proposals import new_drafts
from mailagent.proposals.draft_session import DraftSession
from mailagent.service import jobs
from tests.office import ANN, BOB, ME, Office, at, make_ics

WITH_ANN = "ATTENDEE:mailto:ann@partner.example"
THURSDAY = "Could we meet on Thursday 22 January at 10:00?"
MOVE = "Can we move our 27 Jan meeting to 23 Jan, 2 to 4 pm?"


def follow(office, body, after=None, sender=ANN, zone="Asia/Taipei", **more):
    """The next mail, as a reply to the Message-ID `after` or in a thread of its own."""
    office.clock.advance(timedelta(minutes=25))
    date = office.clock.now().astimezone(ZoneInfo(zone))
    return office.receive(body, "Re: Hello" if after else "Hello", sender, reply_to=after, date=date, **more)


def test_a_counter_proposal_leaves_other_meetings_with_the_sender_alone(office):
    office.add_event("Signing", "02-10 10:00", "02-10 11:00", WITH_ANN)
    office.add_event("Busy", "22 10:00", "22 11:00")
    sent = office.send(office.proposal(follow(office, THURSDAY)))
    done = follow(office, "Could we do Friday at 3pm instead?", sent.sent_id)
    assert (done.decision.outcome, office.proposal(done).change.kind) == ("accept", "add")
    assert follow(office, "Sorry, I have to cancel.", done.row.message_id).decision.outcome == "cancel"
    assert office.proposal_service.proposals.open() == []


@pytest.mark.parametrize(
    ("words", "holds"),
    [
        ("Can we move our meeting on Thursday to Friday at 2pm?", ["23 14:00"]),
        ("I have to cancel our meeting on Thursday.", []),
        (THURSDAY, ["22 10:00"]),
    ],
)
def test_a_mail_in_a_new_thread_replaces_the_unsent_answer(office, words, holds):
    first = follow(office, THURSDAY)
    follow(office, words)
    assert (office.proposal(first), office.proposal_service.questions.open()) == (None, [])
    assert [start for start, _, _ in office.calendar()] == holds


@pytest.mark.parametrize(
    "words", ["I have to cancel our meeting on 28 January.", "Could we also meet on 29 January at 15:00?"]
)
def test_a_mail_about_another_meeting_leaves_the_unsent_answer(office, words):
    first = follow(office, THURSDAY)
    follow(office, words, first.row.message_id)
    assert office.proposal(first) and ("22 10:00", "11:00", "hold") in office.calendar()


def test_a_stranger_cannot_withdraw_anothers_request(office):
    first = follow(office, THURSDAY)
    follow(office, "I have to cancel our meeting on Thursday.", first.row.message_id, BOB)
    assert office.calendar() == [("22 10:00", "11:00", "hold")]


def test_one_time_is_held_for_a_group_that_changes_its_mind(office):
    first = follow(office, THURSDAY, To=f"{ME}, {BOB}")
    follow(office, "I can't make Thursday. Could we do Friday at 2pm?", first.row.message_id, BOB)
    assert office.calendar() == [("23 14:00", "15:00", "hold")]


@pytest.mark.parametrize("in_thread", [True, False])
@pytest.mark.parametrize("day", ["23 Jan", "27 Jan"])
def test_a_second_move_replaces_one_that_is_not_sent_yet(office, day, in_thread):
    office.add_event("Vendor", "27 14:00", "27 16:00", WITH_ANN)
    first = follow(office, MOVE)
    words = f"Could we move the {day} meeting to 26 Jan at 10:00 instead?"
    follow(office, words, first.row.message_id if in_thread else None)
    [proposal] = office.proposal_service.proposals.open()
    office.send(proposal)
    assert office.calendar() == [("26 10:00", "12:00", "confirmed")]


def test_taking_back_a_move_does_not_cancel_the_meeting_unasked(office):
    office.add_event("Vendor", "27 14:00", "27 16:00", WITH_ANN)
    done = follow(office, "Please cancel that.", follow(office, MOVE).row.message_id)
    assert (done.decision.outcome, office.proposal(done)) == ("escalate", None)


def test_a_newer_request_closes_the_question_about_the_older(office):
    first = follow(office, "Could we meet on Monday 22 January at 10:00?")
    follow(office, "Sorry, could we meet on Friday 23 January at 10:00?", first.row.message_id)
    assert office.proposal_service.questions.open() == []


@pytest.mark.parametrize(
    ("words", "held"),
    [
        ("Could we move Thursday's meeting to Friday, same time?", ("23 10:00", "11:30", "hold")),
        ("Could we push our Thursday meeting back by 30 minutes?", ("22 10:30", "12:00", "hold")),
    ],
)
def test_a_move_can_count_from_the_event(office, words, held):
    office.add_event("Review", "22 10:00", "22 11:30", WITH_ANN)
    assert follow(office, words).decision.outcome == "move"
    assert held in office.calendar()


def test_an_all_day_event_moves_by_its_day(office):
    text = make_ics("Workshop", "22 00:00", "23 00:00", WITH_ANN).replace("T000000\r", "\r")
    (office.home / "day.ics").write_text(text.replace("TZID=Asia/Taipei", "VALUE=DATE"))
    office.service.calendars.import_file(office.home / "day.ics")
    office.send(office.proposal(follow(office, "Could we move our meeting on 22 January to 27 January?")))
    [event] = office.service.calendars.occurrences(at("20 00:00"), at("30 00:00"))
    assert (event.all_day, event.slot.start) == (True, at("27 00:00"))


def test_a_day_is_the_senders_own(office):
    office.add_event("Call", "22 09:00", "22 10:00", WITH_ANN)
    done = follow(office, "I need to cancel our call on Wednesday.", zone="America/Los_Angeles")
    assert done.decision.outcome == "cancel"


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Los_Angeles"])
def test_offers_fall_in_the_senders_working_week_and_daytime(office, zone):
    offers = office.proposal(follow(office, "Could we meet some time next week?", zone=zone)).basis.offers
    there = [slot.start.astimezone(ZoneInfo(zone)) for slot in offers]
    assert len(there) == 3 and all(8 <= start.hour < 20 and start.weekday() < 5 for start in there)


def test_times_that_were_turned_down_are_not_offered_again(office):
    sent = office.send(office.proposal(follow(office, "Could we meet some time next week?")))
    done = follow(office, "Sorry, none of those times work for me. Do you have any others?", sent.sent_id)
    assert office.proposal(done).basis.offers[0].start > sent.basis.offers[-1].start


def test_offers_outside_the_named_time_say_so(office):
    office.add_event("Busy", "22 09:00", "22 18:00")
    done = follow(office, "Could we meet on Thursday afternoon?")
    assert done.decision.outcome == "offer" and "can't make it then" in office.proposal(done).draft.body


def test_a_draft_whose_offer_is_taken_is_written_again_as_the_user_chose(office):
    done = follow(office, THURSDAY)
    steering.choose(office.service.agent_context, done.row.id, "offer")
    gone = office.proposal(done).basis.offers[0]
    office.add_event("New", f"{gone.start:%d %H:%M}", f"{gone.end:%d %H:%M}")
    jobs.recheck_drafts(office.service)
    again = office.proposal(done)
    assert (again.state, again.change) == ("held", None) and gone not in again.basis.offers


def test_a_delayed_offer_is_checked_again_when_it_falls_due(office, smtp):
    proposal = office.proposal(follow(office, "Could we meet some time next week?"))
    office.approve(office.proposal_service.schedule(proposal.id, at("20 09:00")))
    gone = proposal.basis.offers[0]
    office.add_event("New", f"{gone.start:%d %H:%M}", f"{gone.end:%d %H:%M}")
    office.clock.advance(at("20 09:01") - office.clock.now())
    [ended] = office.service.delivery.deliver_due()
    assert (ended.state, smtp.received) == ("stale", [])


@pytest.mark.parametrize("in_thread", [True, False])
@pytest.mark.parametrize(
    "words", ["Are we still on for our meeting on Thursday?", "Where should we meet on Thursday?"]
)
def test_a_question_about_a_booked_meeting_is_neither_filed_nor_offered_new_times(office, words, in_thread):
    sent = office.send(office.proposal(follow(office, THURSDAY)))
    done = follow(office, words, sent.sent_id if in_thread else None)
    assert done.decision.outcome in (("accept",) if "still" in words else ("reply", "escalate"))
    assert office.calendar() == [("22 10:00", "11:00", "confirmed")]


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("I have to cancel our meeting on 27 Jan.", "cancel"),
        ("Can we move our 27 Jan meeting to 27 Jan at 3pm?", "move"),
    ],
)
def test_a_change_to_a_read_only_event_is_answered_and_left_to_the_user(home, smtp, words, outcome):
    (home / "feed.ics").write_text(make_ics("Vendor", "27 14:00", "27 16:00", WITH_ANN))
    office = Office(home, smtp, more=f'[[calendar]]\nname = "feed"\nfeed = "{home / "feed.ics"}"')
    done = follow(office, words)
    assert done.decision.outcome == outcome and "read-only" in office.proposal(done).basis.warnings[0]
    assert office.send(office.proposal(done)).state == "sent"


def test_a_day_off_is_declined_even_where_no_other_time_can_be_checked(home, smtp):
    office = Office(home, smtp, more=f'[[calendar]]\nname = "feed"\nfeed = "{home / "missing.ics"}"')
    done = follow(office, "Could we meet on Saturday at 10:00?")
    assert (done.decision.cause, office.proposal(done).basis.offers) == ("weekend", ())


def test_a_reply_by_hand_settles_the_question_about_its_mail(office):
    row = follow(office, "Could we meet on Monday 22 January at 10:00?").row
    draft = new_drafts.reply(office.service.config, row, office.service.messages.mail(row.id), everyone=False)
    assert office.proposal_service.questions.open()
    office.send(DraftSession(office.proposal_service, draft, row.id).finish(draft))
    jobs.recheck_drafts(office.service)
    assert office.proposal_service.questions.open() == []


def test_a_meeting_that_is_not_on_the_calendar_is_not_confirmed(office):
    assert follow(office, "Are we still on for Friday?").decision.outcome == "escalate"


def test_a_thread_that_stated_a_time_moves_no_other_meeting(office):
    office.add_event("Vendor", "27 14:00", "27 16:00", WITH_ANN)
    stated = follow(office, "This is to confirm our interview on Thursday 22 January at 10:00.")
    office.proposal_service.discard(office.proposal(stated).id)
    done = follow(office, "Can we push it back an hour?", stated.row.message_id)
    assert office.proposal(done).change.kind == "add"
