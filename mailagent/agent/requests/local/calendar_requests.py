"""Local plans for requests that look at the calendar or book something new."""

import re
from datetime import datetime, timedelta

from mailagent.agent.requests.local.builder import PlanBuilder
from mailagent.agent.requests.local.lengths import refuse_length_in_days, take_length
from mailagent.agent.requests.local.refusals import refuse_qualified, refuse_series
from mailagent.agent.requests.local.words import WORDS, earliest, is_pronoun, keywords
from mailagent.agent.requests.model import NotUnderstood
from mailagent.agent.requests.retiming import days_to_search
from mailagent.agent.requests.task import typed_addresses
from mailagent.calendar.model import Slot
from mailagent.times.find import FoundTime
from mailagent.times.read import read_times


def free_time(plan: PlanBuilder, found: re.Match[str]) -> None:
    words = found.string
    if edge := earliest(WORDS.open_ended, words):
        words = f"{words[: edge.start()]}@{words[edge.end() :]}"  # So that the time is read as a moment.
    minutes, text = take_length(words)
    refuse_qualified(re.sub(WORDS.or_between_days, "", text))
    times, rest = plan.take_times(text)
    window = plan.window(times, 7)
    start = next((mention.start for mention in times if mention.start), None)
    if edge and start:
        midnight = start.replace(hour=0, minute=0)
        after = edge["after"]
        window = Slot(start, midnight + timedelta(days=1)) if after else Slot(midnight, start)
    if (who := earliest(WORDS.with_people, rest)) and re.match(WORDS.find, rest):
        _offer_to(plan, rest[who.start() :], window, minutes)
    elif start and not edge:
        check_free(plan, found.string)
    else:
        _offer(plan, window, minutes or 60, "find free time")


def right_now(plan: PlanBuilder, found: re.Match[str]) -> None:
    hour = Slot(plan.now, plan.now + timedelta(hours=1))
    plan.add("events", "get_calendar_events", "read the next hour", span=hour)


def check_free(plan: PlanBuilder, words: str) -> str:
    """The id of a fact that is true if the one time in `words` could be booked."""
    minutes, text = take_length(words)
    times = [mention for mention in plan.take_times(text)[0] if mention.start]
    if len(times) != 1:
        raise NotUnderstood('Name one time, as in "am I free on Friday at 2pm?"')
    plan.slot = _slot(times[0], minutes)
    plan.last_result = plan.add(
        "open", "get_calendar_events", "see if it is free", free="true", span=plan.slot
    )
    return plan.last_result


def agenda(plan: PlanBuilder, found: re.Match[str]) -> None:
    refuse_qualified(found.string)
    times, rest = plan.take_times(found.string)
    who = earliest(WORDS.with_people, rest)
    person = keywords(who["who"]) if who else ""
    if unknown := re.sub(WORDS.agenda_filler, "", rest.replace(who[0], "") if who else rest).strip(" ,"):
        raise NotUnderstood(
            f'"{found.string}" needs Claude: "{" ".join(unknown.split())}" is no day or time.'
        )
    window = plan.window(times, 30 if person else 7 if re.search(WORDS.several_days, rest) else 1)
    plan.last_text = plan.last_result = plan.add(
        "events", "get_calendar_events", "read the calendar", span=window, among=person
    )


def workday(plan: PlanBuilder, found: re.Match[str]) -> None:
    days = [mention.day for mention in plan.take_times(found["what"])[0] if mention.day]
    if not days:
        raise NotUnderstood('That names no day. Write it like "is 16 February a workday?"')
    for number, day in enumerate(days):
        why = "see whether that day is worked"
        plan.last_result = plan.add(f"day{'_' * number}", "check_workday_status", why, date=day.isoformat())
    plan.day_off_check = plan.last_result if re.search(WORDS.day_off, found.string) else ""


def schedule(plan: PlanBuilder, found: re.Match[str]) -> None:
    minutes, text = take_length(found["what"])
    refuse_series(text)
    refuse_qualified(text)
    text = plan.with_next_weekday(text)
    if re.match(WORDS.add_guest, found.string):
        raise NotUnderstood("A request cannot add anyone to an event. Edit it in the calendar.")
    times, title = plan.take_times(text)
    starts = [mention for mention in times if mention.start]
    title, then = re.subn(rf"\s*{WORDS.at_that_time}$", "", title)
    if len(starts) > 1 or (starts and len({mention.day for mention in times} - {None}) > 1):
        raise NotUnderstood("That names more than one time. A request books one event at a time.")
    if starts:
        refuse_length_in_days(title)
        read = read_times("", text, plan.time_context, "propose").slots
        _book(plan, title, _slot(starts[0], minutes, read[0].start if len(read) == 1 else None))
    elif plan.slot and not times and (then or plan.when):
        start = plan.slot.start
        _book(plan, title, Slot(start, start + timedelta(minutes=minutes or plan.slot.minutes)))
    elif re.match(WORDS.block, found.string) and not minutes and len(times) == 1 and times[0].day:
        _book(plan, title or "Busy", _work_hours_of(plan, times[0]))
    elif not times and re.match(WORDS.needs_time, found.string):
        raise NotUnderstood('That names no time for an event. Write it like "add lunch on Friday at 12".')
    else:
        _offer_to(plan, title, plan.window(times, 7), minutes)


def _slot(named: FoundTime, minutes: int, begins: datetime | None = None) -> Slot:
    assert named.start
    begins = begins or named.start
    return Slot(begins, begins + (named.end - named.start if named.end else timedelta(minutes=minutes or 60)))


def _book(plan: PlanBuilder, title: str, slot: Slot) -> None:
    whom = _invitees(plan, title)
    day = slot.start.astimezone(plan.now.tzinfo).date().isoformat()
    plan.add("day", "check_workday_status", "never book a day off", report=False, date=day)
    plan.add("busy", "get_calendar_events", "the slot may be taken", report=False, span=slot)
    plan.draft = plan.change = f"book{plan.clause}"
    if plan.booking_refused(plan.change):
        _offer_instead(plan, slot)
    else:
        why = "hold the slot until you approve"
        plan.add("book", "add_calendar_event", why, title=_title(title), with_=whom, span=slot)


def _offer_to(plan: PlanBuilder, title: str, window: Slot, minutes: int) -> None:
    slots = _offer(plan, window, minutes or 60, "no time was named, so find some")
    if whom := _invitees(plan, title):
        plan.when += (slots,)
        plan.draft = plan.add(
            "draft", "draft_email", "let them choose", to=whom, offers=f"${slots}", subject=_title(title)
        )


def _invitees(plan: PlanBuilder, title: str) -> str:
    """The typed addresses, and for each name the handle of a mail from that person, if there is one."""
    who = earliest(WORDS.with_people, title)
    words = who["who"] if who else ""
    people = filter(None, map(str.strip, re.split(WORDS.people_separator, words)))
    return ",".join(filter(None, (_address_of(plan, person, n) for n, person in enumerate(people))))


def _address_of(plan: PlanBuilder, person: str, number: int) -> str:
    if addresses := typed_addresses(person):
        return ",".join(sorted(addresses))
    if is_pronoun(person):
        return plan.mail_handle(person)
    name = f"who{'_' * number}"
    if plan.failed(f"{name}{plan.clause}"):
        plan.done_when.append(f"{name}{plan.clause}")  # So that the answer says who was not found.
        return ""
    query = f'from:"{keywords(person)}"'
    return "$" + plan.add(name, "read_inbox", "find their address", report=False, expect=True, query=query)


def _offer_instead(plan: PlanBuilder, slot: Slot) -> None:
    minutes = slot.minutes if slot.minutes < 24 * 60 else 60
    _offer(plan, days_to_search(slot, plan.now), minutes, "that time does not work, so find others")


def _work_hours_of(plan: PlanBuilder, part: FoundTime) -> Slot:
    """The work hours within a part of a day, which is what "block Friday afternoon" books."""
    assert part.day and part.window
    opens, closes = (
        datetime.combine(part.day, clock, plan.now.tzinfo) for clock in plan.view.context.config.user.hours
    )
    slot = Slot(max(opens, part.window.start), min(closes, part.window.end))
    return slot if slot.minutes > 0 else part.window


def _offer(plan: PlanBuilder, window: Slot, minutes: int, why: str) -> str:
    plan.last_result = plan.add("free", "find_free_slots", why, minutes=str(minutes), span=window)
    return plan.last_result


def _title(words: str) -> str:
    title = words.strip()
    for filler in WORDS.title_filler:
        title = re.sub(filler, lambda found: found.groupdict().get("keep", ""), title).strip(' ,"“”')
    title = f"Meeting {title}" if re.match(WORDS.title_without_noun, title) else title or "Meeting"
    return title[:1].upper() + title[1:]
