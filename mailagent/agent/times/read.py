"""The times of a mail about a meeting. Words that allow two readings give a doubt, never a slot."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from mailagent.agent.reading import Intent
from mailagent.agent.times import answers, cues
from mailagent.agent.times.lengths import Shift, stated_length, stated_shift
from mailagent.agent.times.model import TimeContext, Times
from mailagent.agent.times.moments import hint_in
from mailagent.agent.times.placing import place_all
from mailagent.agent.times.refusals import ruled_out
from mailagent.agent.times.said import LIKELY, MERELY_NAMED, Said
from mailagent.agent.times.slots import Resolver, lasting
from mailagent.agent.times.stance import Stance
from mailagent.agent.times.statement import Statement
from mailagent.agent.times.table import Table, not_clear
from mailagent.agent.times.venue import venue_zone
from mailagent.agent.times.verdicts import Role
from mailagent.calendar.model import Slot


def read_times(
    subject: str,
    body: str,
    context: TimeContext,
    intent: Intent | None = None,
    set_roles: Callable[[Statement, Statement], None] | None = None,
) -> Times:
    """`body` is the sender's new words, without quotes. Slots and windows come in the user's zone.

    `set_roles` is given the parsed subject and body, and may overrule what each phrase is said for.
    """
    head, text = Statement(subject), Statement(body)
    shift = _shift(text, intent)
    _apply_intent(head.said, text.said, intent, shift)
    if set_roles:
        set_roles(head, text)
    return _read(head, text, context, intent, shift)


def _shift(text: Statement, intent: Intent | None) -> Shift | None:
    return None if intent == "cancel" else stated_shift(text.lengths, text.passage)


def _apply_intent(head: list[Said], text: list[Said], intent: Intent | None, shift: Shift | None) -> None:
    """In a mail that moves or cancels a meeting, a time that is not put forward is the one that it had."""
    moved = intent == "reschedule" or shift or any(said.role is Role.NEW for said in text)
    for said in head:
        announces = cues.HAS_MOVED.search(said.lead) and not any(other.is_live for other in text)
        if said.role in (Role.STATED, Role.OFFERED) and (intent == "cancel" or (moved and not announces)):
            said.role = Role.OLD
    for index, said in enumerate(text):
        if said.role not in (Role.STATED, Role.OFFERED):
            continue
        undecided = said.faint or said.role is Role.STATED
        shifted = shift and (
            said.phrase.end <= shift.start or (undecided and cues.STILL_IS.search(said.lead))
        )
        cancelled = intent == "cancel" and undecided and said.weight > MERELY_NAMED
        superseded = intent == "reschedule" and undecided and _is_superseded(said, text[index + 1 :])
        if shifted or cancelled or superseded:
            said.role = Role.OLD


def _is_superseded(said: Said, later: list[Said]) -> bool:
    if said.stands_alone or (said.weight < LIKELY and not said.phrase.is_timed):
        return False
    firm = (other for other in later if other.role is Role.OFFERED and not other.faint)
    others = any(not cues.ALTERNATIVE.search(other.around(40, 24)) for other in firm)
    # "If you need to move it" and "sorry for the change" move nothing.
    move = cues.MOVES.search(said.onward)
    idle = move and (cues.APOLOGY.search(said.onward) or cues.SUPPOSES.search(said.onward[: move.start()]))
    return (others and said.phrase.is_timed) or bool(move and not idle)


def _read(
    head: Statement, text: Statement, context: TimeContext, intent: Intent | None, shift: Shift | None
) -> Times:
    if text.crowded:
        return Times(doubt="The mail names too many times to tell which is meant.")
    subject = head.said + text.struck_out()
    everything = subject + text.said
    place_all(everything, context)
    _share_venue(head, text, everything)
    length = stated_length(text.lengths, text.passage) or stated_length(head.lengths, head.passage)
    moving = intent in ("reschedule", "cancel") or any(
        said.role in (Role.NEW, Role.OLD) for said in everything
    )
    base = context.earlier[0] if len(context.earlier) == 1 else None
    hint = hint_in(head.passage.text)
    resolver = Resolver(context, length.minutes if length else None, hint, moving, base, intent == "confirm")
    table = Table(subject, text.said, resolver)
    old = table.take_old()

    # With "a week later, same time" it is the shift that says when.
    times = table.settle(
        [said for said in text.said if said.is_live and (not shift or said.phrase.day or said.phrase.clock)]
    )
    if len(times.slots) > 1 and cues.FORMER_OR_LATTER.search(text.passage.text):
        times = answers.picked(text.passage, times.slots) or times
    if times.slots and (late := _unheeded_correction(text.said, table)):
        times = Times(doubt=f"“{late.words}” may correct the time named before it.", words=(late.words,))
    if times.slots and intent == "confirm" and not moving:
        times = answers.against_subject(head.passage, table, times) or times
    if shift and not (times.slots or times.doubt):
        times = replace(_shifted(shift, table.resolver), day_assumed=old is None and not context.earlier)
    if not (times.slots or times.doubt) and intent != "cancel":
        times = _as_answer(head, text, table, times, intent) or times
    forwarded = None
    if not (times.slots or times.doubt) and intent != "cancel":
        forwarded = answers.from_forward(head.passage, text.passage, table, times.windows)
        times = forwarded or times
    if not (times.slots or times.doubt) and intent == "confirm":
        times = answers.left_standing(text.passage, table, times.windows) or times
    if not (times.slots or times.windows or times.doubt):
        times = _passed_over(text.said) or times

    minutes = times.minutes or resolver.minutes
    slots = tuple(_as_offered(slot, context, minutes) for slot in times.slots)
    return replace(
        times,
        slots=tuple(_in_users_zone(slot, context) for slot in slots),
        windows=tuple(_in_users_zone(window, context) for window in times.windows),
        refused=tuple(_in_users_zone(stretch, context) for stretch in ruled_out(table)),
        old=old,
        minutes=minutes,
        day_assumed=times.day_assumed and bool(slots),
        choices=_choices(times, context),
        answers_earlier=bool(slots) and not forwarded and all(_offered_at(slot, context) for slot in slots),
        words=tuple(dict.fromkeys((*table.words, *times.words, *([length.words] if length else [])))),
    )


def _share_venue(head: Statement, text: Statement, everything: list[Said]) -> None:
    """A mail that names a zone anywhere has said which it means, wherever people meet."""
    timed = [said for said in everything if said.phrase.clock]
    if timed and all(said.phrase.zone is None or said.phrase.zone.implied for said in timed):
        zone = venue_zone(head.passage, text.passage, [said for said in text.said if said.is_live])
        for said in timed:
            said.phrase.zone = zone if zone and not zone.implied else said.phrase.zone or zone


def _choices(times: Times, context: TimeContext) -> tuple[Slot, ...]:
    by_start = {slot.start.timestamp(): slot for slot in times.choices if slot.start > context.sent}
    return tuple(_in_users_zone(slot, context) for slot in by_start.values())


def _unheeded_correction(text: list[Said], table: Table) -> Said | None:
    """ "Thursday at 2? Sorry, Friday": the first time must not stand as if nothing had followed."""
    for earlier, said in pairwise(text):
        stands = earlier.is_live and earlier.phrase.is_timed and earlier.words in table.words
        corrects = said.is_live and cues.CORRECTS.search(said.lead)
        if stands and corrects and (said.phrase.is_timed or said.words not in table.words):
            return said
    return None


def _shifted(shift: Shift, resolver: Resolver) -> Times:
    words = (shift.words,)
    if shift.by is None:
        base = resolver.base
        starts = (base.start - shift.amount, base.start + shift.amount) if base else ()
        return Times(
            choices=tuple(lasting(start, resolver.length) for start in starts),
            doubt=f"It is not clear whether the meeting is to be “{shift.words}” earlier or later.",
            words=words,
        )
    if resolver.base is None:
        return Times(
            doubt=f"The meeting is to move by “{shift.words}”, but the mail does not say from when.",
            words=words,
        )
    return Times((lasting(resolver.base.start + shift.by, resolver.length),), words=words)


def _as_answer(
    head: Statement, text: Statement, table: Table, found: Times, intent: Intent | None
) -> Times | None:
    if picked := answers.picked(text.passage, table.resolver.context.earlier):
        return picked
    moves = intent == "reschedule" or any(said.role is Role.NEW for said in text.said)
    # "The original time is fine" does not agree to the move that was last put forward.
    moves = moves or bool(table.resolver.context.earlier and Stance(text.passage.written).keeps())
    agreed = None if moves else answers.agreed(text.passage, table, found.windows)
    return agreed or answers.from_subject(head.passage, text.passage, table, found.windows)


def _passed_over(text: list[Said]) -> Times | None:
    """In "can we meet after the review at 3?" the one time named may be either's."""
    asides = (said for said in text if said.role is Role.ASIDE and said.phrase.clock)
    return next((not_clear(said) for said in asides if cues.ASKS_FOR_ANOTHER.search(said.lead)), None)


def _offered_at(slot: Slot, context: TimeContext) -> Slot | None:
    return next((other for other in context.earlier if other.start == slot.start), None)


def _as_offered(slot: Slot, context: TimeContext, minutes: int | None) -> Slot:
    """A time that was offered keeps its length, unless the mail gives another."""
    offered = _offered_at(slot, context)
    return lasting(slot.start, minutes or offered.minutes) if offered else slot


def _in_users_zone(slot: Slot, context: TimeContext) -> Slot:
    return Slot(slot.start.astimezone(context.user_zone), slot.end.astimezone(context.user_zone))
