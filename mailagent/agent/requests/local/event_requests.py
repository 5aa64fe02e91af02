"""Local plans for requests about one event that is on the calendar already."""

import re
from datetime import datetime, timedelta

from mailagent.agent.requests.local.amounts import days_of, minutes_of
from mailagent.agent.requests.local.builder import PRONOUN, Builder, keywords
from mailagent.agent.requests.local.limits import refuse_qualified, refuse_series
from mailagent.agent.requests.local.wording import sentence
from mailagent.agent.requests.model import SELECTED, NotUnderstood
from mailagent.calendar.model import Slot

_NO_EVENT = re.compile(
    r"\b(?:e-?mails?|mails?|messages?|reply|(?:the|my|this|that) draft(?! [a-z]{3})"
    r"|all(?![ -]hands)|everything|meetings|events|both)\b|所有|全部|信$|郵件|邮件|草稿",
    re.IGNORECASE,
)
_NEXT = re.compile(r"\bnext\b|下一?[個个場场]", re.IGNORECASE)
_EARLIER = re.compile(r"\b(?:up|earlier|sooner|bring|pull)\b|前|早", re.IGNORECASE)
_LATER = re.compile(r"\b(?:back|out|later|push|postpone|delay|defer)\b|[延遲迟後后晚]", re.IGNORECASE)
_LOOK_AHEAD_DAYS = 90


def when_is(plan: Builder, found: re.Match[str]) -> None:
    _find_event(plan, found["what"], report=True)


def move(plan: Builder, found: re.Match[str]) -> None:
    refuse_series(found.string)
    refuse_qualified(found["to"])
    to = re.sub(r"^(?=\d\d?(?::\d\d)?$)", "at ", found["to"].strip())
    times, rest = plan.times(to)
    new = times[-1] if times else None
    whole_day = new and new.day and new.window and new.window.minutes >= 23 * 60
    if new is None or rest.strip(" ,") not in ("", "instead") or not (new.start or whole_day):
        raise NotUnderstood(f'"{found["to"]}" is not one time. Write it like "Friday at 10".')
    day = new.day or next((mention.day for mention in plan.times(found["what"])[0] if mention.day), None)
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


def shift(plan: Builder, found: re.Match[str]) -> None:
    """ "Push it back an hour". A bare "forward" is earlier to some people and later to others."""
    refuse_series(found.string)
    way = " ".join(filter(None, map(found.groupdict().get, ("verb", "early", "way", "late"))))
    earlier, later = bool(_EARLIER.search(way)), bool(_LATER.search(way))
    if re.search(r"\b(?:earlier|sooner)\b", way, re.IGNORECASE) and "back" not in way:
        later = False
    if earlier == later or (later and re.search("forward|ahead", way)):
        raise NotUnderstood(f'Say which way: "{found["amount"]} earlier" or "{found["amount"]} later".')
    sign = -1 if earlier else 1
    if days := days_of(found["amount"]):
        _retime(plan, found["what"], days_later=str(sign * days))
    else:
        _retime(plan, found["what"], minutes_later=str(sign * minutes_of(found["amount"])))


def resize(plan: Builder, found: re.Match[str]) -> None:
    refuse_series(found.string)
    sign = -1 if re.search("short|[縮缩]", found["way"], re.IGNORECASE) else 1
    _retime(plan, found["what"], minutes_longer=str(sign * minutes_of(found["amount"])))


def cancel(plan: Builder, found: re.Match[str]) -> None:
    refuse_series(found["what"])
    event = _find_event(plan, found["what"])
    plan.when += (event,)
    why, say = "free the time once you approve", sentence(found["say"] or "")
    plan.draft = plan.change = plan.add("cancel", "delete_calendar_event", why, uid=f"${event}", say=say)


def _retime(plan: Builder, words: str, **how: str) -> None:
    event = _find_event(plan, words)
    plan.when += (event,)
    plan.change = f"move{plan.clause}"
    steps = [
        ("day", "check_workday_status", "never book a day off", False),
        ("busy", "get_calendar_events", "the slot may be taken", False),
        ("free", "find_free_slots", "that time does not work, so find others", True)
        if plan.unbookable(plan.change)
        else ("move", "move_calendar_event", "hold the new time until you approve", True),
    ]
    if (day := plan.view.progress.fact(f"day{plan.clause}")) and day.kind == "refused":
        plan.change, steps = day.id, steps[:1]  # There is no such time, so nothing is left to check.
    for name, tool, why, report in steps:
        plan.add(name, tool, why, report=report, expect=False, span=None, uid=f"${event}", **how)
    plan.draft = plan.change


def _find_event(plan: Builder, words: str, *, report: bool = False) -> str:
    words = re.sub(r"\s+(?:from|off) (?:my|the) calendar", "", words, flags=re.IGNORECASE)
    refuse_qualified(words)
    times, rest = plan.times(words)
    if _NO_EVENT.search(rest):
        raise NotUnderstood("Only one calendar event at a time can be found, moved or cancelled by request.")
    if re.search(r"\b(?:last|previous)\b|上一?[個个場场]", rest, re.IGNORECASE):
        raise NotUnderstood('Name the event by its title or its time, as in "my 3pm on Thursday".')
    rest, only_next = _NEXT.subn(" ", rest)
    matching = keywords(
        re.sub(r"\bwith\b|[和跟與与]|^我|[的\s]會$|[的\s]会$", " ", rest, flags=re.IGNORECASE)
    )
    mail = ""
    if not (times or only_next) and (not matching or PRONOUN.fullmatch(rest)):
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
    plan.event = plan.tested = plan.add(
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
