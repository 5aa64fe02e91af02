"""The day by which a mail says that something is due."""

from datetime import date, timedelta

from mailagent.times.days import Unsure, place
from mailagent.times.model import TimeContext
from mailagent.times.moments import later, viewpoint
from mailagent.times.passage import Passage
from mailagent.times.phrases import Phrase, parse
from mailagent.times.roles import delivers, is_due
from mailagent.times.statement import MOST_CHARACTERS


def deadline(text: str, context: TimeContext) -> date | None:
    """The soonest deadline that has not passed, else the last that has."""
    passage = Passage(text[:MOST_CHARACTERS])
    days = [
        day
        for phrase in parse(passage)[0]
        if _is_due(phrase, passage) and (day := _day(phrase, passage, context))
    ]
    today = viewpoint(context, passage).today
    return min((day for day in days if day >= today), default=max(days, default=None))


def _is_due(phrase: Phrase, passage: Passage) -> bool:
    vocab = passage.vocab
    lead = vocab.end_of.regex.sub("", passage.before(phrase.start, 60))
    tail = passage.text[phrase.end : phrase.end + 80]
    if is_due(lead, vocab) or vocab.due_after.match(tail):
        return True
    before = phrase.bound == "before" or vocab.until_day.search(lead)
    return bool(before and delivers(lead, tail, 20, vocab))


def _day(phrase: Phrase, passage: Passage, context: TimeContext) -> date | None:
    view = viewpoint(context, passage)
    if phrase.ahead is not None:
        return later(context.sent.astimezone(context.sender_zone), phrase.ahead).date()
    if phrase.day is None:
        return view.today if phrase.clock or phrase.part else None
    try:
        first, last = place(phrase.day, view)
    except Unsure as unsure:
        return unsure.guess
    # A working week ends on its Friday.
    return max(last - timedelta(days=2), min(view.today, last)) if (last - first).days == 6 else last
