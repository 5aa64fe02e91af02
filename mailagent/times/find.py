"""Every date and clock time in a text, whatever it is said for."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from mailagent.calendar.model import Slot
from mailagent.language.pattern import Pattern
from mailagent.language.topics.times.values import Length, Value
from mailagent.times.days import Days, Unsure, Viewpoint, place
from mailagent.times.model import TimeContext
from mailagent.times.moments import hint_near, instant, later, minutes_of, viewpoint, wall, zone_for
from mailagent.times.passage import Passage
from mailagent.times.phrases import Phrase, parse
from mailagent.times.vocabulary import vocabulary

_BREAK = Pattern(r"[.?!](?:\s|$)|[。\n]")


@dataclass(frozen=True)
class FoundTime:
    span: tuple[int, int]
    words: str
    day: date | None = None
    """The one day named. A clock time with none takes the last one in its sentence."""
    start: datetime | None = None
    """Set where a clock time is named. With no `day` it is on the day of writing."""
    end: datetime | None = None
    """Set where a range is named, or a length right beside the start."""
    window: Slot | None = None
    """Set where no clock time is named: the day, part of a day, week or month."""
    doubt: str = ""
    """What is wrong with it, such as a weekday that contradicts its date."""


def find_times(text: str, context: TimeContext, language: str = "") -> list[FoundTime]:
    """With no `language`, the text's own words decide it."""
    passage = Passage(text, vocab=vocabulary(language) if language else None)
    view = viewpoint(context, passage)
    found: list[FoundTime] = []
    previous_end = 0
    phrases, lengths = parse(passage)
    lasts = {piece.start: piece.value for piece in lengths} | {piece.end: piece.value for piece in lengths}
    for phrase in phrases:
        if phrase.is_zone_only or (phrase.same_time and not phrase.day):
            continue
        same_sentence = found and not _BREAK.search(passage.text[previous_end : phrase.start])
        found.append(_mention(phrase, passage, context, view, found[-1] if same_sentence else None))
        length = _length_beside(phrase, passage, lasts)
        if length and found[-1].start and not found[-1].end:
            found[-1] = replace(found[-1], end=later(found[-1].start, length))
        view = view._replace(anchor=found[-1].day or view.anchor)
        previous_end = phrase.end
    return found


def _length_beside(phrase: Phrase, passage: Passage, lengths: dict[int, Value]) -> int | None:
    """The minutes of "at 2 for an hour" or "an hour from 2". `lengths` is keyed by both ends of each."""
    length = None
    if word := passage.vocab.lasts.match(passage.text, phrase.end):
        length = lengths.get(word.end())
    elif word := passage.vocab.lasts_from.search(passage.before(phrase.start, 12)):
        length = lengths.get(phrase.start - len(word[0]))
    return length.minutes if isinstance(length, Length) else None


def _mention(
    phrase: Phrase, passage: Passage, context: TimeContext, view: Viewpoint, last: FoundTime | None
) -> FoundTime:
    span, words = passage.span(phrase.start, phrase.end), passage.words(phrase.start, phrase.end)
    if phrase.ahead is not None:
        moment = later(context.sent.astimezone(context.sender_zone), phrase.ahead)
        return FoundTime(span, words, moment.date(), moment)
    doubt = ""
    days = Days(last.day, last.day) if last and last.day else None
    if phrase.day:
        try:
            days = place(phrase.day, view)
        except Unsure as unsure:
            doubt = unsure.about(words)
            if unsure.guess is None:
                return FoundTime(span, words, doubt=doubt)
            days = Days(unsure.guess, unsure.guess)
    day = days.first if days and days.first == days.last else None
    first, final = days or (view.today, view.today)
    try:
        zone = zone_for(phrase, first, context)
        if phrase.clock is None:
            opens, closes = phrase.part or (0, 24)
            window = Slot(
                wall(first, opens * 60).replace(tzinfo=zone), wall(final, closes * 60).replace(tzinfo=zone)
            )
            return FoundTime(span, words, day, window=window, doubt=doubt)
        begin, until = minutes_of(phrase, hint_near(phrase, passage))
        start = instant(first, begin, zone)
        if phrase.day is None and phrase.zone and last and last.start:
            # "14:00 (22:00 your time)" restates one moment, which may fall on another date there.
            restated = last.start.astimezone(zone)
            if restated.time() == start.time():
                first += timedelta(days=(restated.date() - start.date()).days)
                start, day = restated, day and first
        return FoundTime(
            span, words, day, start, None if until is None else instant(first, until, zone), doubt=doubt
        )
    except Unsure as unsure:
        return FoundTime(span, words, day, doubt=unsure.about(words))
