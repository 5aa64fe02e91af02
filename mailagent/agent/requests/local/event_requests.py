"""Local plans for requests about one event that is on the calendar already."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from mailagent.agent.requests.local.builder import PlanBuilder
from mailagent.agent.requests.local.lengths import matched_amount, take_length
from mailagent.agent.requests.local.refusals import refuse_qualified, refuse_series
from mailagent.agent.requests.local.words import WORDS, is_pronoun, keywords, sentence
from mailagent.agent.requests.model import SELECTED, NotUnderstood
from mailagent.calendar.model import Slot

_LOOK_AHEAD_DAYS = 90


def when_is(plan: PlanBuilder, found: re.Match[str]) -> None:
    _find_event(plan, found["what"], report=True)


def move(plan: PlanBuilder, found: re.Match[str]) -> None:
    refuse_series(found.string)
    minutes, to = take_length(found["to"])
    refuse_qualified(to)
    # The "@" makes a mere number a clock time.
    times, rest = plan.take_times(re.sub(r"^(?=\d\d?(?::\d\d)?$)", "@ ", to.strip()))
    new = times[-1] if times else None
    whole_day = new and new.day and new.window and new.window.minutes >= 23 * 60 and not minutes
    if new is None or re.sub(WORDS.instead, "", rest).strip(" ,@") or not (new.start or whole_day):
        raise NotUnderstood(f'"{found["to"]}" is not one time. Write it like "Friday at 10".')
    if new.start and minutes and not new.end:
        new = replace(new, end=new.start + timedelta(minutes=minutes))
    day = new.day or next((mention.day for mention in plan.take_times(found["what"])[0] if mention.day), None)
    if new.start is None:
        _retime(plan, found["what"], start=str(day))
    elif day:
        start = datetime.combine(day, new.start.timetz())
        end = (start + (new.end - new.start)).isoformat() if new.end else ""
        _retime(plan, found["what"], start=start.isoformat(), end=end)
    elif new.start.tzinfo == plan.now.tzinfo:
        _retime(plan, found["what"], start=f"{new.start:%H:%M}", end=f"{new.end:%H:%M}" if new.end else "")
    else:
        raise NotUnderstood('A time in another zone needs its day, as in "Friday at 9am London time".')


def shift(plan: PlanBuilder, found: re.Match[str]) -> None:
    """Moves an event by an amount, as in "push it back an hour". An unclear direction is refused."""
    refuse_series(found.string)
    way = " ".join(filter(None, map(found.groupdict().get, ("verb", "early", "way", "late"))))
    earlier = bool(re.search(WORDS.earlier, way))
    later = bool(re.search(WORDS.later, way)) and not re.search(WORDS.surely_earlier, way)
    if earlier == later or (later and re.search(WORDS.either_way, way)):
        raise NotUnderstood(f'Say which way: "{found["amount"]} earlier" or "{found["amount"]} later".')
    sign = -1 if earlier else 1
    amount = matched_amount(found)
    if amount.days:
        _retime(plan, found["what"], days_later=str(sign * amount.days))
    else:
        _retime(plan, found["what"], minutes_later=str(sign * amount.minutes))


def resize(plan: PlanBuilder, found: re.Match[str]) -> None:
    refuse_series(found.string)
    sign = -1 if re.search(WORDS.shorter, found["way"]) else 1
    _retime(plan, found["what"], minutes_longer=str(sign * matched_amount(found).minutes))


def cancel(plan: PlanBuilder, found: re.Match[str]) -> None:
    refuse_series(found["what"])
    event = _find_event(plan, found["what"])
    plan.when += (event,)
    why, say = "free the time once you approve", sentence(found.groupdict().get("say") or "")
    plan.draft = plan.change = plan.add("cancel", "delete_calendar_event", why, uid=f"${event}", say=say)


def _retime(plan: PlanBuilder, words: str, **how: str) -> None:
    event = _find_event(plan, words)
    plan.when += (event,)
    plan.change = f"move{plan.clause}"
    steps = [
        ("day", "check_workday_status", "never book a day off", False),
        ("busy", "get_calendar_events", "the slot may be taken", False),
        ("free", "find_free_slots", "that time does not work, so find others", True)
        if plan.booking_refused(plan.change)
        else ("move", "move_calendar_event", "hold the new time until you approve", True),
    ]
    if (day := plan.view.progress.fact(f"day{plan.clause}")) and day.kind == "refused":
        plan.change, steps = day.id, steps[:1]  # There is no such time, so nothing is left to check.
    for name, tool, why, report in steps:
        plan.add(name, tool, why, report=report, expect=False, span=None, uid=f"${event}", **how)
    plan.draft = plan.change


def _find_event(plan: PlanBuilder, words: str, *, report: bool = False) -> str:
    words = re.sub(WORDS.off_calendar, "", words)
    refuse_qualified(words)
    times, rest = plan.take_times(words)
    if re.search(WORDS.not_one_event, rest):
        raise NotUnderstood("Only one calendar event at a time can be found, moved or cancelled by request.")
    if re.search(WORDS.last_event, rest):
        raise NotUnderstood('Name the event by its title or its time, as in "my 3pm on Thursday".')
    rest, only_next = re.subn(WORDS.next_event, " ", rest)
    matching = keywords(re.sub(WORDS.event_filler, " ", rest))
    mail = ""
    if not (times or only_next) and (not matching or is_pronoun(rest)):
        if plan.change:
            raise NotUnderstood("A request changes an event once. Name the time that it is to end up at.")
        if plan.event and not report:
            return plan.event
        if not (plan.mail or plan.view.progress.fact(SELECTED)):
            raise NotUnderstood(
                'It is not clear which event you mean. Name it, as in "the dentist on Friday".'
            )
        matching, mail = "", f"${plan.mail or SELECTED}"
    start = next((mention.start for mention in times if mention.start), None)
    starting = start.isoformat() if start else ""
    if start and matching and not any(mention.day for mention in times):
        times, starting = [], f"{start:%H:%M}"  # "The dentist at 4" need not be today.
    plan.event = plan.last_result = plan.add(
        "event",
        "get_calendar_events",
        "find the event that you mean",
        report=report,
        matching=matching,
        starting=starting,
        about=mail,
        next="true" if only_next else "",
        span=plan.window(times, 1) if times else Slot(plan.now, plan.now + timedelta(days=_LOOK_AHEAD_DAYS)),
    )
    return plan.event
