"""Local plans for requests that look at the calendar or book something new."""

import re
from datetime import datetime, timedelta

from mailagent.agent.requests.local.amounts import length
from mailagent.agent.requests.local.builder import PRONOUN, Builder, keywords
from mailagent.agent.requests.local.limits import refuse_qualified, refuse_series
from mailagent.agent.requests.model import NotUnderstood
from mailagent.agent.requests.retiming import days_to_search
from mailagent.agent.requests.task import typed_addresses
from mailagent.calendar.model import Slot
from mailagent.times.find import FoundTime
from mailagent.times.read import read_times

_WITH = re.compile(
    r"\bwith\s+(?P<en>.+?)(?=\s+(?:about|to|for|on|in|at|via|over)\b|$)|[和跟與与](?P<zh>.+?)(?=[開开]|的|[見见]面|[約约]|吃|$)",
    re.I,
)
_AGENDA_WORDS = re.compile(
    r"\b(?:what|how|is|are|am|do|does|i|have|got|on|in|for|my|me|the|show|list|check|calend[ae]r|schedule|agenda"
    r"|meetings?|events|plans|any|anything|looks?|like|busy|day|week|coming|up|going|happening|planned"
    r"|plate|scheduled|booked|else|left|rest|of)\b|'s\b|我|有|什[麼么]|哪些|行程|安排|[會会][議议]?|的|[嗎吗還还看]",
    re.IGNORECASE,
)
_EDGE = re.compile(r"\b(?:after|before)(?= (?:\d|noon))", re.IGNORECASE)
_BLOCKS = re.compile(r"block|hold|reserve", re.IGNORECASE)


def free_time(plan: Builder, found: re.Match[str]) -> None:
    edge = _EDGE.search(found.string)
    words = _EDGE.sub("at", found.string, count=1)
    refuse_qualified(re.sub(r"(?<=day) or\b", "", words))
    minutes, text = length(words)
    times, rest = plan.times(text)
    window = plan.window(times, 7)
    start = next((mention.start for mention in times if mention.start), None)
    if edge and start:
        midnight = start.replace(hour=0, minute=0)
        after = edge[0].lower() == "after"
        window = Slot(start, midnight + timedelta(days=1)) if after else Slot(midnight, start)
    if (who := _WITH.search(rest)) and re.match("find|get", rest, re.IGNORECASE):
        _offer_to(plan, rest[who.start() :], window, minutes)
    elif start and not edge:
        check_free(plan, found.string)
    else:
        _offer(plan, window, minutes or 60, "find free time")


def right_now(plan: Builder, found: re.Match[str]) -> None:
    hour = Slot(plan.now, plan.now + timedelta(hours=1))
    plan.add("events", "get_calendar_events", "read the next hour", span=hour)


def check_free(plan: Builder, words: str) -> str:
    """The id of a fact that is true if the one time in `words` could be booked."""
    minutes, text = length(words)
    times = [mention for mention in plan.times(text)[0] if mention.start]
    if len(times) != 1:
        raise NotUnderstood('Name one time, as in "am I free on Friday at 2pm?"')
    plan.slot = _slot(times[0], minutes)
    plan.tested = plan.add("open", "get_calendar_events", "see if it is free", free="true", span=plan.slot)
    return plan.tested


def agenda(plan: Builder, found: re.Match[str]) -> None:
    refuse_qualified(found.string)
    times, rest = plan.times(found.string)
    who = _WITH.search(rest)
    person = keywords(who["en"] or who["zh"]) if who else ""
    if unknown := _AGENDA_WORDS.sub("", rest.replace(who[0], "") if who else rest).strip(" ,"):
        raise NotUnderstood(
            f'"{found.string}" needs Claude: "{" ".join(unknown.split())}" is no day or time.'
        )
    window = plan.window(times, 30 if person else 7 if re.search("week|meetings|coming", rest) else 1)
    plan.text = plan.tested = plan.add(
        "events", "get_calendar_events", "read the calendar", span=window, among=person
    )


def workday(plan: Builder, found: re.Match[str]) -> None:
    days = [mention.day for mention in plan.times(found["what"])[0] if mention.day]
    if not days:
        raise NotUnderstood('That names no day. Write it like "is 16 February a workday?"')
    for number, day in enumerate(days):
        why = "see whether that day is worked"
        plan.tested = plan.add(f"day{'_' * number}", "check_workday_status", why, date=day.isoformat())
    plan.tested_off = plan.tested if re.search("holiday|day off|放假|假日", found.string, re.I) else ""


def schedule(plan: Builder, found: re.Match[str]) -> None:
    minutes, text = length(plan.dated(found["what"]))
    refuse_series(text)
    refuse_qualified(text)
    if re.match(r"add .+ to (?!(?:my|the) (?:calendar|schedule))(?:the|my|our)\b", found.string, re.I):
        raise NotUnderstood("A request cannot add anyone to an event. Edit it in the calendar.")
    times, title = plan.times(text)
    starts = [mention for mention in times if mention.start]
    title, then = re.subn(r"\s*\b(?:then|(?:at|for) that time)$", "", title)
    if len(starts) > 1 or (starts and len({mention.day for mention in times} - {None}) > 1):
        raise NotUnderstood("That names more than one time. A request books one event at a time.")
    if starts:
        read = read_times("", text, plan.time_context, "propose").slots
        _book(plan, title, _slot(starts[0], minutes, read[0].start if len(read) == 1 else None))
    elif plan.slot and not times and (then or plan.when):
        start = plan.slot.start
        _book(plan, title, Slot(start, start + timedelta(minutes=minutes or plan.slot.minutes)))
    elif _BLOCKS.match(found.string) and not minutes and len(times) == 1 and times[0].day:
        _book(plan, title or "Busy", _work_hours_of(plan, times[0]))
    elif not times and re.match(r"(?:add|put|hold|新增)", found.string, re.IGNORECASE):
        raise NotUnderstood('That names no time for an event. Write it like "add lunch on Friday at 12".')
    else:
        _offer_to(plan, title, plan.window(times, 7), minutes)


def _slot(named: FoundTime, minutes: int, begins: datetime | None = None) -> Slot:
    assert named.start
    begins = begins or named.start
    return Slot(begins, begins + (named.end - named.start if named.end else timedelta(minutes=minutes or 60)))


def _book(plan: Builder, title: str, slot: Slot) -> None:
    whom = _invitees(plan, title)
    day = slot.start.astimezone(plan.now.tzinfo).date().isoformat()
    plan.add("day", "check_workday_status", "never book a day off", report=False, date=day)
    plan.add("busy", "get_calendar_events", "the slot may be taken", report=False, span=slot)
    plan.draft = plan.change = f"book{plan.clause}"
    if plan.unbookable(plan.change):
        _offer_instead(plan, slot)
    else:
        why = "hold the slot until you approve"
        plan.add("book", "add_calendar_event", why, title=_title(title), with_=whom, span=slot)


def _offer_to(plan: Builder, title: str, window: Slot, minutes: int) -> None:
    slots = _offer(plan, window, minutes or 60, "no time was named, so find some")
    if whom := _invitees(plan, title):
        plan.when += (slots,)
        plan.draft = plan.add(
            "draft", "draft_email", "let them choose", to=whom, offers=f"${slots}", subject=_title(title)
        )


def _invitees(plan: Builder, title: str) -> str:
    """Typed addresses, and the handles of mail from those who are named. Who has sent none is left out."""
    who = _WITH.search(title)
    words = (who["en"] or who["zh"]) if who else ""
    people = filter(None, map(str.strip, re.split(r",|\band\b|&|[、和跟與与]", words)))
    return ",".join(filter(None, (_address_of(plan, person, n) for n, person in enumerate(people))))


def _address_of(plan: Builder, person: str, number: int) -> str:
    if addresses := typed_addresses(person):
        return ",".join(sorted(addresses))
    if PRONOUN.fullmatch(person):
        return plan.the_mail(person)
    name = f"who{'_' * number}"
    if plan.failed(f"{name}{plan.clause}"):
        plan.done_when.append(f"{name}{plan.clause}")  # So that the answer says who was not found.
        return ""
    query = f'from:"{keywords(person)}"'
    return "$" + plan.add(name, "read_inbox", "find their address", report=False, expect=True, query=query)


def _offer_instead(plan: Builder, slot: Slot) -> None:
    minutes = slot.minutes if slot.minutes < 24 * 60 else 60
    _offer(plan, days_to_search(slot, plan.now), minutes, "that time does not work, so find others")


def _work_hours_of(plan: Builder, part: FoundTime) -> Slot:
    """What "block Friday afternoon" takes up."""
    assert part.day and part.window
    opens, closes = (
        datetime.combine(part.day, clock, plan.now.tzinfo) for clock in plan.view.context.config.user.hours
    )
    slot = Slot(max(opens, part.window.start), min(closes, part.window.end))
    return slot if slot.minutes > 0 else part.window


def _offer(plan: Builder, window: Slot, minutes: int, why: str) -> str:
    plan.tested = plan.add("free", "find_free_slots", why, minutes=str(minutes), span=window)
    return plan.tested


def _title(words: str) -> str:
    title = re.sub(
        r"^(?:an?|the|one|一[個个場场]|的)\s*\b|\s*\b(?:to|on|in) my calendar\b",
        "",
        words.strip(),
        flags=re.I,
    ).strip(' ,"“”')
    title = re.sub(r"^([和跟與与].+?)[約约]\s*", r"\1", title)
    title = re.sub(r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])", "", title)
    title = re.sub(r"^(?:for|called|named|titled)\s+", "", title).strip('"“”')
    title = f"Meeting {title}" if title.startswith("with ") else title or "Meeting"
    return title[:1].upper() + title[1:]
