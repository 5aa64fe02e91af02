"""Joins neighbouring pieces into phrases, each with at most one day, clock time or range, and zone."""

from dataclasses import dataclass
from types import UnionType
from typing import Literal

from mailagent.language.topics.times.values import Ahead, ClockTime, Day, DayPart, Length, SameTime, Zone
from mailagent.times import bare
from mailagent.times.passage import Passage
from mailagent.times.scan import Piece, scan


@dataclass
class Phrase:
    start: int
    end: int
    day: Day | None = None
    part: DayPart | None = None
    clock: ClockTime | None = None
    until: ClockTime | None = None
    until_part: DayPart | None = None
    zone: Zone | None = None
    ahead: int | None = None
    same_time: bool = False
    between: bool = False
    clock_first: bool = False
    """The clock was named before any day."""
    week_last: bool = False
    """The week was named after the weekday, so it may hold for the weekdays listed before."""
    onwards: bool = False
    """Bounded as in "from 2 onwards", which in a notice is when things start."""
    bound: Literal["", "after", "before"] = ""
    """The clock is where an open stretch starts or ends, and no start time."""

    @property
    def is_timed(self) -> bool:
        return self.clock is not None or self.ahead is not None or self.same_time

    @property
    def is_zone_only(self) -> bool:
        return not (self.is_timed or self.day or self.part)


def parse(passage: Passage) -> tuple[list[Phrase], list[Piece]]:
    """The passage's phrases, and its lengths."""
    found = bare.settle(scan(passage), passage)
    pieces = [piece for piece in found if not isinstance(piece.value, Length)]
    phrases: list[Phrase] = []
    index = 0
    while index < len(pieces):
        piece = pieces[index]
        if phrases and (_take_end(phrases[-1], piece, passage) or _ends_series(phrases[-1], piece, passage)):
            index += 1
            continue
        if not phrases or not _belongs(phrases[-1], pieces, index, passage):
            phrases.append(Phrase(piece.start, piece.end))
        _add(phrases[-1], piece)
        index += 1
        if isinstance(piece.value, ClockTime):
            index += _take_range(phrases[-2:], pieces[index : index + 3], piece, passage)
            _mark_bound(phrases[-1], piece, passage)
    for phrase in phrases:
        if passage.text.count("(", phrase.start, phrase.end) > passage.text.count(
            ")", phrase.start, phrase.end
        ):
            phrase.end += passage.text.startswith(")", phrase.end)
    return phrases, [piece for piece in found if isinstance(piece.value, Length)]


def _gap(passage: Passage, start: int, end: int) -> str:
    return passage.text[start:end] if end - start <= 40 else "\n"


def _belongs(phrase: Phrase, pieces: list[Piece], index: int, passage: Passage) -> bool:
    vocab = passage.vocab
    piece = pieces[index]
    gap = _gap(passage, phrase.end, piece.start)
    if not vocab.phrase_gap.fullmatch(gap):
        return False
    following = pieces[index + 1 : index + 3]
    match piece.value:
        case Day() as day if phrase.day:
            # In "Monday 2 pm, 3 February 4 pm" the date opens the next option.
            opens_next = (
                phrase.is_timed and "(" not in gap and _leads_to(ClockTime, piece, following, passage)
            )
            return (
                bool(vocab.day_gap.fullmatch(gap)) and phrase.day.merged(day) is not None and not opens_next
            )
        case Day():
            return not (phrase.is_timed and "," in gap and _leads_to(ClockTime, piece, following, passage))
        case DayPart():
            opens_next = phrase.is_timed and _leads_to(ClockTime, piece, following, passage)
            return phrase.part is None and not opens_next and not (phrase.is_timed and "," in gap)
        case Zone():
            opens_next = (
                phrase.is_timed
                and bool(gap.strip())
                and _leads_to(ClockTime | DayPart | Day, piece, following, passage)
            )
            return phrase.zone is None and not (
                opens_next and vocab.zone_first.match(passage.text, piece.start)
            )
        case ClockTime() if phrase.same_time and not phrase.clock:
            return True
        case SameTime() if not phrase.same_time:
            return True
        case _ if phrase.is_timed:
            return False
    # In "not Monday, 3 pm on Tuesday" the clock belongs to the day after it.
    if phrase.day and "," in gap and following and isinstance(later := following[0].value, Day):
        tight = _gap(passage, piece.end, following[0].start) in (" ", " on ")
        return not (tight and phrase.day.merged(later) is None)
    return True


def _leads_to(kind: type | UnionType, piece: Piece, following: list[Piece], passage: Passage) -> bool:
    for later in following:
        if not passage.vocab.tight_glue.fullmatch(_gap(passage, piece.end, later.start).strip(" ")):
            return False
        if isinstance(later.value, kind):
            return True
        piece = later
    return False


def _add(phrase: Phrase, piece: Piece) -> None:
    phrase.end = piece.end
    match piece.value:
        case Day() as day:
            phrase.week_last = phrase.day is not None and (day.weeks_ahead, day.week) != (None, None)
            phrase.day = phrase.day.merged(day) if phrase.day else day
        case DayPart() as part:
            phrase.part = part
        case ClockTime() as clock:
            phrase.clock, phrase.clock_first = clock, phrase.day is None
        case Zone() as zone:
            phrase.zone = zone
        case Ahead(minutes):
            phrase.ahead = minutes
        case SameTime():
            phrase.same_time = True


def _take_range(phrases: list[Phrase], following: list[Piece], first: Piece, passage: Passage) -> int:
    """Takes the end of "2 to 4" or "2 pm ET - 3 pm", and counts the pieces taken."""
    vocab = passage.vocab
    phrase, taken, zone, part = phrases[-1], 0, None, None
    end = first.end
    if following and isinstance(following[0].value, Zone) and following[0].start - end <= 1:
        taken, zone, end = 1, following[0].value, following[0].end
    if taken == len(following):
        return 0
    gap = _gap(passage, end, following[taken].start)
    between = bool(vocab.between.search(passage.before(first.start)))
    if not (vocab.range_join.fullmatch(gap) or (between and vocab.between_join.fullmatch(gap))):
        return 0
    if isinstance(value := following[taken].value, DayPart) and _leads_to(
        ClockTime, following[taken], following[taken + 1 :], passage
    ):
        taken, part = taken + 1, value
    last = following[taken]
    if not isinstance(last.value, ClockTime):
        return 0
    if vocab.move_join.fullmatch(gap) and _is_a_move(phrases, last, passage):
        return 0
    phrase.until, phrase.until_part, phrase.end = last.value, part, last.end
    phrase.zone = zone or phrase.zone
    phrase.between = between or bool(vocab.between_after.match(passage.text, last.end))
    return taken + 1


def _is_a_move(phrases: list[Phrase], last: Piece, passage: Passage) -> bool:
    """ "Move it from 2 to 4" names an old time and a new one, unless the sentence names either elsewhere."""
    phrase = phrases[-1]
    lead = passage.before(phrase.start, 80)
    verb = passage.vocab.move_lead.search(lead)
    if not verb or passage.vocab.target_follows.match(passage.text, last.end):
        return False
    other = phrases[0]
    old_is_named = other is not phrase and other.day and other.start >= phrase.start - len(verb[0])
    return not (old_is_named and phrase.day)


def _take_end(phrase: Phrase, piece: Piece, passage: Passage) -> bool:
    """Takes the end of "starts at 2 on Friday and ends at 3"."""
    if not (
        phrase.clock and phrase.until is None and not phrase.bound and isinstance(piece.value, ClockTime)
    ):
        return False
    if not passage.vocab.ends_at.fullmatch(
        _gap(passage, phrase.end, piece.start)
    ) or passage.vocab.move_lead.search(passage.before(phrase.start, 80)):
        return False
    phrase.until, phrase.end = piece.value, piece.end
    return True


def _ends_series(phrase: Phrase, piece: Piece, passage: Passage) -> bool:
    """Passes over the last day of "occurs every Monday effective 5/4 until 6/29"."""
    if not (phrase.day and phrase.day.series and phrase.day.day and isinstance(piece.value, Day)):
        return False
    if not passage.vocab.series_end.fullmatch(_gap(passage, phrase.end, piece.start)):
        return False
    phrase.end = piece.end
    return True


def _mark_bound(phrase: Phrase, piece: Piece, passage: Passage) -> None:
    vocab = passage.vocab
    if phrase.until:
        return
    lead = passage.before(piece.start)
    if vocab.after.search(lead) or vocab.open_after.match(passage.text, piece.end):
        phrase.bound = "after"
        phrase.onwards = bool(
            vocab.onwards.match(passage.text, piece.end) or vocab.onwards_before.search(lead)
        )
    elif vocab.at_the_latest.match(passage.text, piece.end) or (
        vocab.before.search(lead) and not vocab.move_lead.search(lead)
    ):
        phrase.bound = "before"
