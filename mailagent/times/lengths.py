"""How long the meeting is to last, and by how much it is to be shifted."""

from datetime import timedelta
from typing import NamedTuple

from mailagent.times import cues
from mailagent.times.passage import Passage
from mailagent.times.pattern import Pattern
from mailagent.times.pieces import Length, Piece
from mailagent.times.words.numerals import CARDINAL, HAN_NUMBER, number

_LONGEST = 12 * 60
_NO_LENGTH_BEFORE = Pattern(
    r"(?:\b(?:includ\w+|break and) an? |\b(?:within|every|by|after|last|past|spent|took|waited|next|per|"
    r"running|of|down for|delayed|ahead)(?: about| around| the)? |(?:提[前早]|延[後遲誤]|推[遲後]|"
    r"[晚早每等]|遲到|車程|花了|超過|往[前後].?) ?)$"
)
_LENGTH_OF = Pattern(rf"\b(?:chance|possibility|thinking|slot|{cues.MEETING.source}) of(?: about| around)? $")
"""Unlike "a delay of"."""
_NO_LENGTH_AFTER = Pattern(
    r"'?s? ?(?:late|early|earlier|later|before|after(?! lunch| \d)|ago|ahead|behind|away|prior|beforehand|"
    r"in advance|notice|drive|walk|ride|flight|delay|break|from (?:the|our|here)|to (?:get|drive|spare)|"
    r"a day|per|each way|[之以]?[前內]|的?[車路]程|時差)"
)
_COUNTED_DAYS = Pattern(
    rf"\b(a|\d|{CARDINAL}) (day|week)s?\b(?! (?:from|ago|on|of))|({HAN_NUMBER})個?(天|週|星期|"
    r"禮拜)(?![一二三四五六日後])"
)
_SHIFT_BEFORE = Pattern(
    rf"\b(?P<verb>{cues.MOVE})\b(?P<object>[^.?!,]{{0,60}}?) (?:(?:by|back|out|up|forward|for)(?: about|"
    r" just)? )?$|(?P<han>提[前早]|延[後遲期]?|順延|推[遲後]|往[前後][挪移延推調]?|[晚早])(?:個|大約|"
    r"約)? ?$"
)
_SHIFT_AFTER = Pattern(r" (later|earlier|sooner)\b")
_RETIMES = Pattern(
    rf"(?:^|[.?!\n] ?|\b(?:{cues.MOVE}|start|begin|meet|do|make|about|talk|have it)\b[^.?!]*)$"
)
_ARRIVAL = Pattern(
    r"到(?![\d一二兩三四五六七八九十上下週])|[^,。?]{0,12}(?:報到|到[場達]|抵|入場|進[場入]|通知|告知|上線|"
    r"準備|登入|過?來|集合|簽到|寄|提[供交])"
)
"""Coming ten minutes early moves no meeting."""
_SOONER = Pattern(r"\b(?:up|earlier|sooner|bring|brought|pull)\b|前|早")
_LATER = Pattern(r"\b(?:back|out|later|push|postpon|delay|defer|slip|bump|slid)|[延遲後晚]")


class StatedLength(NamedTuple):
    minutes: int
    words: str


class Shift(NamedTuple):
    start: int
    words: str
    by: timedelta | None
    """None where the direction is not clear."""
    amount: timedelta


def stated_length(lengths: list[Piece], passage: Passage) -> StatedLength | None:
    """The first length that is the meeting's, rather than a delay, a journey or a notice."""
    fitting = [
        StatedLength(piece.value.minutes, passage.words(piece.start, piece.end))
        for piece in lengths
        if isinstance(piece.value, Length)
        and 5 <= piece.value.minutes <= _LONGEST
        and _may_lead_to_a_length(passage.before(piece.start, 25))
        and not _NO_LENGTH_AFTER.match(passage.text, piece.end)
        and not _shift_at(piece.start, piece.end, timedelta(), passage)
    ]
    return fitting[0] if fitting else None


def _may_lead_to_a_length(words: str) -> bool:
    return bool(_LENGTH_OF.search(words)) or not _NO_LENGTH_BEFORE.search(words)


def stated_shift(lengths: list[Piece], passage: Passage) -> Shift | None:
    """ "Push it back half an hour", "a week later", 提前一小時."""
    amounts = [
        (p.start, p.end, timedelta(minutes=p.value.minutes)) for p in lengths if isinstance(p.value, Length)
    ]
    for match in _COUNTED_DAYS.regex.finditer(passage.text):
        count, unit = match[1] or match[3], match[2] or match[4]
        days = (1 if count == "a" else number(count)) * (1 if unit in ("day", "天") else 7)
        amounts.append((*match.span(), timedelta(days=days)))
    return next((shift for amount in amounts if (shift := _shift_at(*amount, passage))), None)


def _shift_at(start: int, end: int, amount: timedelta, passage: Passage) -> Shift | None:
    after = _SHIFT_AFTER.match(passage.text, end)
    before = _SHIFT_BEFORE.search(passage.before(start, 90))
    if after and _RETIMES.search(passage.before(start, 90)):
        way = after[1]
    elif before and not (before["verb"] and before[0].endswith((" to ", " for ", " our ", " the ", " a "))):
        way = before[0]
    else:
        return None
    if _ARRIVAL.match(passage.text, end):
        return None
    sooner, later = _SOONER.search(way), _LATER.search(way)
    if "forward" in way and not sooner:
        return Shift(start, passage.words(start, end), None, amount)
    by = -amount if sooner else amount if later or amount.days else None
    return Shift(start, passage.words(start, end), by, amount)
