"""Holds a draft to the calendar's answer: the checked times and no others, and yes or no as meant."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from mailagent.calendar.model import Slot
from mailagent.drafting import figures
from mailagent.drafting.brief import Brief
from mailagent.drafting.claims import quote
from mailagent.drafting.when import WEEKDAYS, describe, is_all_day
from mailagent.text import one_line
from mailagent.times.find import FoundTime, find_times
from mailagent.times.model import TimeContext

_BLANK = " § "
"""Stands where checked words were, so that their neighbours are not read as one phrase."""
_THE_SLOT = " ¶ "
"""Stands instead for the time that is accepted or declined."""
_PLEASANTRY = re.compile(
    r"\b(?:(?:good|great|nice|lovely|wonderful|enjoy (?:your|the)) (?:morning|afternoon|evening|day"
    r"|week(?:end)?)"
    r"|(?:falls?|is) (?:on|at) (?:the|a) weekend|(?:on|at) weekends|that day)\b|[週周]末|[當当該该那][天日]"
    r"|[早午晚]安|[早上下]午好",
    re.IGNORECASE,
)
_REFUSES = re.compile(
    r"\b(?:can['’]?t|cannot|can not|won['’]t|will not|unable to|not able to)(?: be able to)?"
    r" (?:make|attend|join|do|meet|come|move|be there|accept|work)\b"
    r"|(?:\bnot|n['’]t) (?:available|free|work|suit|possible|convenient)\b|\bunavailable\b"
    r"|\bdeclin(?:e|ing)\b"
    r"|\b(?:another|a prior|other) (?:commitment|engagement)|\b(?:already|has) passed\b|\bhave to (?:pass"
    r"|miss)\b"
    r"|[無无]法(?:[參参]加|出席|配合|赴[約约]|安排|更?改)|[沒没][辦办]法|不克|不能(?:[參参]加|出席)|不方便"
    r"|不行|[沒没]空|婉拒|已[經经][過过]",
    re.IGNORECASE,
)
# A polite refusal often has none of the words above. An acceptance may have these, so they prove less.
_REGRETS = re.compile(
    r"\b(?:unfortunately|afraid|sorry|regret\w*|apolog\w+|instead|closed|booked|clash\w*|conflict\w*)\b"
    r"|no good|n['’]t\b|抱歉|不好意思|不巧|[遺遗]憾|可惜|恐怕|[無无]法|[難难]以|已有|另有",
    re.IGNORECASE,
)
_IF = re.compile(r"\b(?:if|should|in case|unless)\b[^,.?!\n]*|[若如][^，。？！\n]*", re.IGNORECASE)
_AGREES = re.compile(
    r"\bworks? (?:well |fine |perfectly )?for me\b|\bsee you (?:then|there)\b|\b(?:i|we)(?:['’]ll| will) "
    r"(?:be there|attend)\b"
    r"|\b(?:pleased|happy|glad) to (?:confirm|accept)\b|\bi (?:confirm|accept)\b|\bis confirmed\b"
    r"|\bi['’]ve moved\b"
    r"|我可以(?:[參参]加|出席)|[沒没][問问][題题]|到[時时]候?[見见]|[準准][時时](?:[參参]加|出席)",
    re.IGNORECASE,
)
_ATTENDS = re.compile(r"\bsee you (?:then|there)|\bi['’]ll be there|到[時时]候?[見见]", re.IGNORECASE)
_CAUSES = {
    "holiday": r"\b(?:holiday|vacation|on leave)\b|假[日期]|[休放]假",
    "conflict": (
        r"\b(?:another|a prior|other) (?:commitment|engagement|meeting|appointment)|\bconflict"
        r"|其他(?:行程|安排|[會会][議议])"
    ),
    "hours": r"\b(?:working|office|business) hours\b|(?:工作|上班)[時时][間间]",
    "excuse": r"\b(?:travell?ing|out of town|sick|unwell|doctor|dentist|family)\b|出差|生病|看[醫医]生",
}


def check_times(text: str, body: str, brief: Brief, given: str, now: datetime) -> tuple[str, list[str]]:
    """Returns `text` without its dates and times, and the faults. `body` is the whole draft."""
    zone = brief.user_zone
    context = TimeContext(now.astimezone(zone), zone, _as_zone_info(brief.their_zone or zone))
    checked = [slot for slot in (brief.slot, brief.old, *brief.offers, *brief.clashes) if slot]
    worded = {slot: describe(slot, brief.language, zone, brief.their_zone) for slot in checked}
    for words in sorted([*worded.values(), one_line(brief.holiday)], key=len, reverse=True):
        if words:
            text = text.replace(words, _THE_SLOT if brief.slot and words == worded[brief.slot] else _BLANK)
    for slot in checked:
        text = re.sub(rf"(?<![\d:]){slot.minutes}[ -]?(?:min|分[鐘钟])", _BLANK, text)
    text = _PLEASANTRY.sub(_BLANK, text)
    found, dictated = find_times(text, context), find_times(given, context)
    faults: list[str] = []
    if brief.language == "other":
        text, faults = figures.check_figures(text, checked, brief, given)
    else:
        for mention in found:
            if not any(_names(mention, slot, brief) for slot in checked) and not _repeats(mention, dictated):
                faults.append(f"names a time that was not checked: {quote(mention.words)}")
        for mention in reversed(found):
            is_the_slot = brief.slot and mention.start and _names(mention, brief.slot, brief)
            text = text[: mention.span[0]] + (_THE_SLOT if is_the_slot else _BLANK) + text[mention.span[1] :]
    for slot in _required(brief):
        if worded[slot] not in body and not _states(slot, found, body, brief):
            faults.append(f"does not give the time {worded[slot]}")
    return text, faults


def check_stance(text: str, brief: Brief, given: str) -> Iterator[str]:
    if brief.language == "other":
        return
    stated = _IF.sub("", text)
    if brief.purpose in ("decline", "keep"):
        # Agreeing is right where it is about another time.
        clauses = [
            part
            for part in re.split(r"[.!?;。！？；\n]|\bbut\b|但|不[過过]", stated)
            if not _REFUSES.search(part)
        ]
        alone = brief.purpose == "decline" and not brief.offers
        agreement = _AGREES.search("\n".join(part for part in clauses if alone or _THE_SLOT in part))
        if not _REFUSES.search(f"{stated}\n{brief.say}") and not _REGRETS.search(stated):
            yield "does not say clearly that you cannot make it"
        elif agreement and not _AGREES.search(given):
            yield f"should decline, but says {quote(agreement[0])}"
        for cause, pattern in _CAUSES.items():
            reason = re.search(pattern, stated, re.IGNORECASE)
            if reason and cause != brief.cause and not re.search(pattern, given, re.IGNORECASE):
                yield f"gives a reason that is not the true one: {quote(reason[0])}"
    elif brief.purpose == "accept" or (brief.purpose == "move" and not brief.by_user):
        # "Sorry that you can't make it" is about them.
        ours = _REFUSES.search(re.sub(r"(?i)\byour?\b[^,.\n]*|[您你][^，。\n]*", "", stated))
        if ours and not brief.clashes and not _REFUSES.search(given):
            yield f"should accept, but says {quote(ours[0])}"
    elif not brief.slot and not brief.say and (attends := _ATTENDS.search(stated)):
        yield f"agrees to meet at a time that was not checked: {quote(attends[0])}"


def _required(brief: Brief) -> list[Slot]:
    about_slot = brief.purpose in ("accept", "tentative", "decline", "move", "keep", "invite")
    slots = [brief.slot] if brief.slot and about_slot else []
    if brief.purpose in ("decline", "keep", "offer", "cancel"):
        slots += brief.offers
    return slots + list(brief.clashes if brief.purpose in ("accept", "tentative") else ())


def _states(slot: Slot, found: list[FoundTime], body: str, brief: Brief) -> bool:
    if brief.language == "other":
        return figures.states(slot, body, brief)
    all_day = is_all_day(slot, brief.user_zone)
    naming = [mention for mention in found if _names(mention, slot, brief)]
    at_start = any(m.start and not _is_clock(m, slot.end) for m in naming)
    return any(mention.day for mention in naming) and (all_day or at_start)


def _names(mention: FoundTime, slot: Slot, brief: Brief) -> bool:
    """Whether all that `mention` says is true of `slot`."""
    if mention.doubt:
        return False
    if mention.start:
        if mention.end and mention.end - mention.start != timedelta(minutes=slot.minutes):
            return False
        moments = [slot.start] if mention.end else [slot.start, slot.end]
        return any(_is_clock(mention, moment) for moment in moments)
    if mention.day is None:
        return bool(mention.window and mention.window.overlaps(slot))
    zones = filter(None, (brief.user_zone, brief.their_zone))
    last = slot.end - timedelta(seconds=1)
    return any(_is_day(mention, moment.astimezone(zone)) for zone in zones for moment in (slot.start, last))


def _is_clock(mention: FoundTime, moment: datetime) -> bool:
    # A time with no zone is read in the user's, so the other side's time passes only under its label.
    if mention.start is None:
        return False
    local = moment.astimezone(mention.start.tzinfo)
    return local.time() == mention.start.time() and (mention.day is None or _is_day(mention, local))


def _is_day(mention: FoundTime, moment: datetime) -> bool:
    """A draft names no year, and its bare "Tuesday" is the meeting's, however many weeks away."""
    if mention.day is None:
        return False
    if (mention.day.month, mention.day.day) == (moment.month, moment.day):
        return mention.day.year == moment.year or not re.search(r"\d{4}", mention.words)
    weekday = rf"{WEEKDAYS[moment.weekday()]}|(?:[週周]|星期){'一二三四五六日'[moment.weekday()]}"
    return bool(re.fullmatch(rf"(?:on )?(?:{weekday})", mention.words, re.IGNORECASE))


def _repeats(mention: FoundTime, dictated: list[FoundTime]) -> bool:
    return any(
        mention.words.casefold() in other.words.casefold()
        or (
            not mention.doubt
            and (mention.day, mention.start, mention.window) == (other.day, other.start, other.window)
        )
        for other in dictated
    )


def _as_zone_info(zone: tzinfo) -> ZoneInfo:
    """For "your time", which in a draft is the recipient's. The Etc zones count their hours westwards."""
    if isinstance(zone, ZoneInfo):
        return zone
    hours, rest = divmod(zone.utcoffset(None) or timedelta(), timedelta(hours=1))
    return ZoneInfo("UTC" if rest or not -12 <= hours <= 14 else f"Etc/GMT{-hours:+d}")
