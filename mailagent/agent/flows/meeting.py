"""The meeting flow: workday check, conflicts, then accept, decline, move, cancel or offer."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mailagent.agent.flows import options
from mailagent.agent.flows.errand import DRAFT, Errand
from mailagent.agent.flows.finding import Found, find_event, is_with_sender, thread_events
from mailagent.agent.flows.loose_ends import other_requests
from mailagent.agent.flows.moving import times_for_move
from mailagent.agent.flows.offering import offer_times
from mailagent.agent.flows.reservations import held_back, moves_something_else
from mailagent.agent.flows.slots import (
    CONFLICTS,
    FREE,
    WORKDAY,
    check_slot,
    decline,
    holders,
    passes,
    question_for,
)
from mailagent.agent.flows.standing import about_a_standing_meeting, already_there
from mailagent.agent.flows.superseding import Superseded, event_of, superseded_by
from mailagent.agent.flows.unclear_time import ask_which_time
from mailagent.agent.plan import Decision, Plan, Step, ask_user
from mailagent.agent.reading import Meeting
from mailagent.agent.times.cues import MOVES
from mailagent.agent.times.model import Times
from mailagent.agent.times.passage import Passage
from mailagent.calendar.model import Attendee, Check, Occurrence, Slot
from mailagent.mail.compose import distinct
from mailagent.proposals.questions import Option
from mailagent.store.codec import dumps
from mailagent.text import one_line
from mailagent.tools.calendar_writes import naming

HOLD = Step("book", "add_calendar_event", "hold the slot, so that the next mail sees it as taken")
MOVE = Step("book", "move_calendar_event", "hold the new time, and keep the old one until you approve")
DELETE = Step("delete", "delete_calendar_event", "free the time once you approve")

_REPLY_MARKS = re.compile(r"^(?:(?:re|fwd?|aw|回覆|回复|答复|轉寄|转发)\s*[:：]\s*)+", re.IGNORECASE)
_HAD_A_TIME = re.compile(
    r"\b(?:instead|our|any ?more|no longer|after all|original\w*|planned)\b|原[定訂本]|本來"
)
_REPEATS = re.compile(
    r"\b(?:every (?:other )?(?:\w*day|week|month)|(?:mon|tues|wednes|thurs|fri)days|from now on|going forward"
    r"|recurring|series|(?:all|the) (?:future|remaining))\b|每[週周天月]|每[個个]?星期|[以今][後后]都?改",
    re.IGNORECASE,
)


def handle_meeting(errand: Errand, meeting: Meeting) -> Decision:
    """Whether it ends in a draft or a question, the user is told of a time that only a model could read."""
    for note in meeting.times.notes:
        errand.warn(note)
    decision = _decide(errand, meeting)
    return (
        replace(decision, text=" ".join((decision.text, *meeting.times.notes)))
        if decision.options
        else decision
    )


def _decide(errand: Errand, meeting: Meeting) -> Decision:
    times, choice = meeting.times, errand.wish.choice
    if not times.disputed and (decision := held_back(errand, meeting)):
        return decision
    # In another language, the question about the time cannot be told from any other.
    for request in other_requests(errand.mail.body) if errand.reading.language != "other" else ():
        errand.warn(f"The mail also asks: “{request}”")
    superseded = superseded_by(errand, meeting)
    found = Found()
    if meeting.intent in ("cancel", "reschedule") and choice != "new":
        found = find_event(errand, times.old, superseded)
    elif times.answers_earlier:
        found = Found(_event_being_moved(errand) or superseded.event(errand))
    event = found.event
    if event and meeting.intent == "reschedule" and (other := moves_something_else(errand, meeting, event)):
        return other
    times = replace(times, slots=errand.wish.slots or times.slots)
    if event and meeting.intent != "cancel":
        times = times_for_move(errand, times, event)
    if times.doubt and meeting.intent == "cancel" and not errand.wish.event_uid:
        picks = (_pick(errand, each) for each in ([event] if event else found.candidates))
        return ask_user(f"{errand.who} calls off a meeting. {times.doubt}", *picks, options.REPLY)
    if times.doubt and meeting.intent != "cancel" and choice not in ("offer", "decline"):
        return ask_which_time(errand, times)
    superseded.withdraw(errand)
    if meeting.intent == "cancel":
        return _cancel(errand, found, superseded)
    if event:
        errand.rest_on(event_uid=event.uid, recurrence_id=event.recurrence_id)
    elif (
        meeting.intent == "reschedule"
        and choice != "new"
        and not (found.arranging or _is_new(errand, times, found))
    ):
        return _which_event(errand, found, "move", options.AS_NEW)
    if choice == "decline":
        return _decline_by_wish(errand, times.slots[0] if len(times.slots) == 1 else None, event)
    if choice == "offer" or not times.slots:
        unsure = meeting.intent != "reschedule" and choice in ("", "proceed")
        if unsure and (standing := about_a_standing_meeting(errand, meeting)):
            return standing
        if meeting.intent == "confirm" and not choice and not times.windows:
            return _nothing_to_book(errand)
        return offer_times(errand, times, event)
    expects_answer = errand.reading.needs_reply or times.answers_earlier or superseded.proposals or choice
    return _book(
        errand, meeting, times.slots, event, silent=meeting.intent == "confirm" and not expects_answer
    )


def _is_new(errand: Errand, times: Times, found: Found) -> bool:
    """ "I can't do Wednesday, how about Thursday at 3?" moves nothing where there is nothing to move."""
    if not times.slots or times.day_assumed or any(is_with_sender(errand, e) for e in found.candidates):
        return False
    words = Passage(f"{errand.mail.subject}\n{errand.mail.body}").text
    return not (found.candidates or MOVES.search(words) or _HAD_A_TIME.search(words))


def _book(
    errand: Errand, meeting: Meeting, slots: Sequence[Slot], event: Occurrence | None, *, silent: bool
) -> Decision:
    steps = (WORKDAY, CONFLICTS, MOVE if event and _can_change(errand, event) else HOLD, FREE, DRAFT)
    errand.run.follow(Plan("meeting", steps, "a time is held or declined, and the answer is drafted"))
    failed: list[Check] = []
    for slot in slots:
        check = check_slot(errand, slot)
        if settled := already_there(errand, meeting, check, event):
            return settled
        if errand.wish.choice == "displace" and (rivals := holders(errand, check)):
            for rival in rivals:
                errand.place.desk.outdate(rival, f"you gave its time to {errand.who}", free=True, redo=True)
            check = check_slot(errand, slot)
        if passes(errand, check):
            booked = _hold(errand, slot, event)
            if booked is None:
                return _accept(errand, slot, event, silent=silent)
            check = booked
        failed.append(check)
    if silent:
        if failed[0].cause == "past":
            return Decision("file", "It confirms a time that has passed.")
        text = f"{errand.who} states a time that does not fit: {failed[0].detail}"
        return ask_user(text, options.OFFER, options.DECLINE, options.OVERRIDE)
    return question_for(errand, failed) or decline(errand, failed, event.slot if event else None)


def _hold(errand: Errand, slot: Slot, event: Occurrence | None) -> Check | None:
    """Places the hold. Returns the failed check if the booking itself refuses."""
    if event and _can_change(errand, event):
        result = errand.take(MOVE, **naming(event), start=slot.start, end=slot.end)
    else:
        mail = errand.mail
        people = distinct((mail.sender, *mail.to, *mail.cc), without=errand.case.own_addresses)
        errand.grounds = replace(errand.grounds, people=tuple(Attendee(a.key, a.name) for a in people))
        result = errand.take(
            HOLD, title=event.title if event else _title(errand), start=slot.start, end=slot.end
        )
    return None if result.ok else result.value


def _accept(errand: Errand, slot: Slot, event: Occurrence | None, *, silent: bool) -> Decision:
    _warn_of_series(errand, event)
    if event:
        errand.reply(
            "move" if _can_change(errand, event) else "accept", slot=slot, old=event.slot, agreed=True
        )
        return Decision(
            "move", f"Holding {errand.label(slot)} for {event.title}, instead of {errand.label(event.slot)}."
        )
    for other in thread_events(errand):
        errand.warn(f"This thread's meeting on {errand.label(other.slot)} stays on the calendar.")
    if silent:
        return Decision("accept", f"Holding {errand.label(slot)}. The mail asks for no answer.")
    agreed = errand.reading.meeting is not None and errand.reading.meeting.intent == "confirm"
    errand.reply("tentative" if errand.wish.choice == "tentative" else "accept", slot=slot, agreed=agreed)
    return Decision("accept", f"{errand.label(slot)} is free and now held.")


def _cancel(errand: Errand, found: Found, superseded: Superseded) -> Decision:
    event, conversation, sender = found.event, errand.conversation, errand.mail.sender.key
    named = errand.reading.meeting and errand.reading.meeting.times.old
    if event is None:
        if found.arranging and superseded.drops_a_request:
            return Decision(
                "cancel", "They withdrew the request before you answered, so nothing waits for it."
            )
        offered = any(p.state == "sent" and p.basis.offers for p in conversation.proposals())
        if found.arranging and offered and not named:
            return Decision("file", "They call off a meeting for which no time was booked.")
        return _which_event(errand, found, "cancel")
    if not (named or errand.wish.event_uid) and any(p.change and p.change.old for p in superseded.proposals):
        text = f"{errand.who} takes back the request, or else calls off {event.title!r}. Remove it?"
        return ask_user(text, _pick(errand, event), options.REPLY)
    others = {person.address for person in event.attendees} - errand.place.config.addresses
    opened_by = conversation.rows[0].sender.key if event.uid in conversation.event_uids else ""
    if len(others) > 1 and sender != (event.organizer or opened_by) and not errand.wish.event_uid:
        text = (
            f"{errand.who} calls off {event.title!r}, which others attend too. Remove it from the calendar?"
        )
        return ask_user(text, _pick(errand, event), options.REPLY)
    _warn_of_series(errand, event)
    if not _can_change(errand, event):
        errand.run.follow(Plan("meeting", (DRAFT,), "the confirmation is drafted"))
        errand.reply("cancel", slot=event.slot)
        return Decision("cancel", f"{event.title} is called off. Remove it in the app of {event.calendar!r}.")
    errand.run.follow(Plan("meeting", (DELETE, DRAFT), "the removal and its confirmation are drafted"))
    errand.take(DELETE, **naming(event))
    errand.reply("cancel", slot=event.slot)
    return Decision("cancel", f"{event.title} on {errand.label(event.slot)} goes once you approve.")


def _decline_by_wish(errand: Errand, slot: Slot | None, event: Occurrence | None) -> Decision:
    booked = [e for e in thread_events(errand) if slot and e.slot.start == slot.start and not event]
    steps = (DELETE, DRAFT) if booked else (DRAFT,)
    errand.run.follow(Plan("meeting", steps, "the decline that you asked for is drafted"))
    for accepted in booked:
        errand.take(DELETE, **naming(accepted))
    errand.reply("keep" if event else "decline", slot=slot, old=event and event.slot)
    return Decision("decline", "Drafted a decline, as you asked.")


def _nothing_to_book(errand: Errand) -> Decision:
    if errand.reading.needs_reply:
        return ask_user(f"{errand.who} asks about a meeting but names no time.", options.REPLY, options.OFFER)
    return Decision("file", "It confirms a meeting and names no new time.")


def _which_event(errand: Errand, found: Found, verb: str, *more: Option) -> Decision:
    problem = "none with them is on the calendar"
    if found.candidates:
        sure = all(is_with_sender(errand, event) for event in found.candidates)
        problem = "it is not clear which" if sure else "it is not clear that one of these is theirs"
    picks = (_pick(errand, event) for event in found.candidates)
    return ask_user(f"{errand.who} wants to {verb} a meeting, but {problem}.", *picks, *more, options.REPLY)


def _pick(errand: Errand, event: Occurrence) -> Option:
    value = options.EVENT_PREFIX + dumps([event.uid, event.recurrence_id])
    return Option(value, f"{event.title}, {errand.label(event.slot)}")


def _event_being_moved(errand: Errand) -> Occurrence | None:
    """The event that our last answer offered other times for."""
    last = next((p for p in reversed(errand.conversation.proposals()) if p.state == "sent"), None)
    return event_of(errand, last) if last and last.basis.offers else None


def _can_change(errand: Errand, event: Occurrence) -> bool:
    if read_only := errand.place.desk.calendars.is_read_only(event.uid):
        when = errand.label(event.slot)
        errand.warn(f"The calendar {event.calendar!r} is read-only. Remove {when} in its own app.")
    return not read_only


def _warn_of_series(errand: Errand, event: Occurrence | None) -> None:
    if _REPEATS.search(errand.mail.body) and (event is None or event.recurrence_id):
        errand.warn("The mail may mean a whole series. This changes the calendar on one date only.")


def _title(errand: Errand) -> str:
    subject = one_line(_REPLY_MARKS.sub("", errand.mail.subject), 120).rstrip("?？ ") or "Meeting"
    who = one_line(errand.who, 60)
    return subject if who.lower() in subject.lower() else f"{subject} ({who})"
