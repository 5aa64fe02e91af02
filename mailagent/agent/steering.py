"""What the user can tell the agent about one mail or draft. Each runs the checks afresh."""

import threading
from dataclasses import replace
from typing import cast, get_args

from mailagent.agent.brief import Brief
from mailagent.agent.conversation import Conversation
from mailagent.agent.drafting.style import understands
from mailagent.agent.drafting.writer import write_draft
from mailagent.agent.executor import Executor
from mailagent.agent.flows.errand import Wish
from mailagent.agent.flows.options import TIME_PREFIX
from mailagent.agent.flows.unclear_time import with_picked_time
from mailagent.agent.reading import Category, Intent, Meeting, Reading
from mailagent.agent.triage import LOCK, work_on
from mailagent.agent.typed import typed_choice, typed_moment, typed_times
from mailagent.agent.understanding import recategorised
from mailagent.agent.workplace import Workplace
from mailagent.calendar.model import Slot
from mailagent.errors import MailagentError
from mailagent.mail.rows import Row
from mailagent.proposals.identity import sending_account, signed
from mailagent.proposals.model import EDITABLE
from mailagent.proposals.questions import Question
from mailagent.store.codec import loads
from mailagent.store.locks import exclusive
from mailagent.store.runs import Event

_MOST_OFFERS = 3


def answer(place: Workplace, question: Question, value: str, cancel: threading.Event | None = None) -> None:
    """Goes on with the run that asked."""
    run = place.trace.get(question.run_id)
    if value not in ("dismiss", "undo") and run and run.kind == "ask":
        from mailagent.agent.ask.entry import resume

        with place.desk.store.transaction():
            _take_answer(place, question, value)
            place.trace.resume(question.run_id)
        resume(place, question.run_id, value, cancel)
        return
    with exclusive(place.desk.store, LOCK):
        if value == "undo" and question.message is not None:
            from mailagent.agent.flows.invitation import update_key

            if not place.desk.calendars.revert(update_key(question.message)):
                raise MailagentError("the event was edited since, so the update was left in place")
        goes_on = value not in ("dismiss", "undo") and question.message is not None
        with place.desk.store.transaction():
            _take_answer(place, question, value)
            if goes_on:
                place.trace.resume(question.run_id)
            else:
                place.trace.close(question.run_id)
        if goes_on and question.message is not None:
            work_on(place, _row(place, question.message), Wish.of_answer(value), run_id=question.run_id)


def _take_answer(place: Workplace, question: Question, value: str) -> None:
    option = next((option for option in question.options if option.value == value), None)
    if option is None:
        raise MailagentError(f"{value!r} is not one of this question's answers")
    if not place.desk.questions.close(question.id, value):
        raise MailagentError("that question has been answered already")
    place.trace.add(question.run_id, Event("answer", "user", option.label))
    message = question.message
    if value.startswith(TIME_PREFIX) and message is not None and (reading := place.readings.get(message)):
        place.readings.save(message, with_picked_time(reading, value))


def choose(place: Workplace, message: int, choice: str, slots: tuple[Slot, ...] = ()) -> None:
    """Answers a meeting mail as the user says: accept, tentative, decline, offer or override."""
    reading = place.readings.get(message)
    if reading is None or reading.meeting is None:
        raise MailagentError("this mail was not read as a meeting; correct its category first")
    if reading.meeting.intent in ("cancel", "reply"):
        raise MailagentError("this mail proposes no meeting to answer")
    if choice in ("accept", "tentative", "override") and not reading.meeting.times.slots:
        raise MailagentError("no time could be read from this mail; correct its time, or offer times")
    _rework(place, message, Wish(choice, slots))


def offer_slot(place: Workplace, message: int, slot: Slot) -> None:
    """Puts a slot that the user picked first among the times that the draft offers."""
    waiting = [p for p in place.desk.proposals.of_messages([message]) if p.state in EDITABLE]
    uid = waiting[-1].basis.event_uid if waiting else ""
    own_holds = {proposal.key for proposal in waiting}
    check = place.desk.calendars.check(slot, uid)
    only_own_hold = check.conflicts and all(conflict.hold_key in own_holds for conflict in check.conflicts)
    if check.cause not in (None, "hours") and not only_own_hold:
        raise MailagentError(f"that time cannot be offered: {check.detail}")
    offered = [s for p in waiting[-1:] for s in p.basis.offers if not s.overlaps(slot)]
    still_free = [s for s in offered if place.desk.calendars.check(s, uid).ok]
    choose(place, message, "offer", (slot, *still_free)[:_MOST_OFFERS])


def correct(
    place: Workplace, message: int, category: str | None = None, priority: int | None = None, when: str = ""
) -> None:
    """Fixes how a mail was read, learns from it, and runs the flow again."""
    if category not in (None, *get_args(Category)) or priority not in (None, 1, 2, 3, 4, 5):
        raise MailagentError(
            f"a category is one of {', '.join(get_args(Category))}, and a priority is 1 to 5"
        )
    row = _row(place, message)
    mail = place.messages.mail(message)
    before = place.readings.get(message) or Reading("normal", 2, 1.0, "", needs_reply=False, engine="local")
    reading = replace(before, confidence=1.0, reason="You corrected this.")
    if category or when:
        case = Conversation(place, row).case(mail)
        reading = recategorised(reading, case, cast(Category, category or "meeting"))
    if when and reading.meeting:
        times = replace(typed_times(place, when), old=reading.meeting.times.old)
        intent: Intent = "reschedule" if reading.meeting.intent == "reschedule" else "propose"
        reading = replace(reading, meeting=Meeting(intent, times))
    reading = replace(reading, priority=priority or reading.priority)
    with place.desk.store.transaction():
        if category or priority:
            place.corrections.learn(mail, cast(Category | None, category), priority)
        place.readings.save(message, reading)
        place.messages.label(message, reading.category, reading.priority)
        if run := place.trace.of_message(message):
            change = ", ".join(str(value) for value in (category, priority, when) if value)
            place.trace.add(run.id, Event("correction", "user", f"corrected to {change}"))
    if category or when:
        _rework(place, message, Wish("proceed"))
    else:
        place.desk.prioritise(message, reading.priority)


def redraft(place: Workplace, proposal_id: int, instruction: str) -> None:
    """Rewrites a draft in place: "shorter", or "decline instead"."""
    proposal = place.desk.expect(proposal_id, *EDITABLE)
    if proposal.message is not None and (choice := typed_choice(instruction)):
        choose(place, proposal.message, choice)
        return
    if not proposal.draft or not proposal.basis.brief:
        raise MailagentError("the agent did not write this text, so it cannot redraft it; edit it instead")
    engine = place.engines.default()
    if proposal.message is not None:
        engine = place.engines.for_mail(proposal.draft.account, place.messages.mail(proposal.message))
    if engine.name == "local" and instruction.strip() and not understands(instruction):
        raise MailagentError(
            'that needs Claude; without it try "shorter", "more formal", "more casual" or "decline instead"'
        )
    brief = loads(Brief, proposal.basis.brief)
    brief = replace(brief, instruction=f"{brief.instruction}\n{instruction}".strip())
    row = None if proposal.message is None else place.messages.get(proposal.message)
    run = Executor(place, proposal.run_id)
    written = write_draft(run, engine, brief, proposal.draft.recipients, proposal.basis, row)
    body = signed(written.body, sending_account(place.config, proposal.draft.account))
    place.desk.rewrite(proposal, replace(proposal.draft, body=body), written.basis)


def send_later(place: Workplace, proposal_id: int, when: str) -> None:
    """Sets the send time that is then approved along with the text. "now" or nothing clears it."""
    at_once = when.strip().lower() in ("", "now")
    place.desk.schedule(proposal_id, None if at_once else typed_moment(place, when))


def _rework(place: Workplace, message: int, wish: Wish) -> None:
    with exclusive(place.desk.store, LOCK):
        if any(p.state in ("approved", "uncertain") for p in place.desk.proposals.of_messages([message])):
            raise MailagentError("an answer to this mail is on its way; undo or settle that first")
        work_on(place, _row(place, message), wish)


def _row(place: Workplace, message: int) -> Row:
    row = place.messages.get(message)
    if row is None:
        raise MailagentError("that mail is no longer in the mailbox")
    return row
