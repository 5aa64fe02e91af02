"""Amounts of time as a request words them: "45 min", "an hour and a half", "two days", 一個半小時."""

import re

from mailagent.agent.requests.model import NotUnderstood
from mailagent.times.passage import Passage

_WORDS = (
    "an?|one|two|three|four|five|six|seven|eight|nine|ten|fifteen|twenty|thirty|forty-five|forty|sixty|ninety"
)
_HAN = "[二三四五六七八九]?十[一二三四五六七八九]?|[一二兩两三四五六七八九]"
_COUNT = rf"(?:\d+(?:\.\d+)?|\b(?:{_WORDS})(?=[ -])|{_HAN})"
_HALF = r"half[ -](?:an[ -])?hour|半[個个]?(?:小[時时]|[鐘钟][頭头])"
_QUARTER = r"quarter (?:of an )?hour|一刻[鐘钟]"
_HOUR = r"(?:h(?:ou)?rs?\b|h(?![a-z])|小[時时]|[鐘钟][頭头])"
_HOURS = rf"({_COUNT})( and a half)?[ -]?[個个]?(半)?{_HOUR}( and a half)?"
_MINUTES = rf"({_COUNT})[ -]?(?:min(?:ute)?s?\b|(?<=\d\d)m\b|分[鐘钟])"
_DAYS = rf"({_COUNT})[ -]?[個个]?(?:(days?\b|天)|weeks?\b|[週周]|星期|禮拜|礼拜)"

MINUTES = rf"(?:(?:\ban? )?(?:{_HALF}|{_QUARTER})|{_HOURS}(?: ?(?:and )?{_MINUTES})?|{_MINUTES})"
AMOUNT = rf"(?:{MINUTES}|{_DAYS})"
_LENGTH = re.compile(rf"(?:\bfor\s+)?(?:\ban?\s+)??(?P<amount>{MINUTES})(?:[ -]long|的)?", re.IGNORECASE)
_LONGEST_MINUTES = 24 * 60


def minutes_of(amount: str) -> int:
    """The minutes of an `AMOUNT`, or 0 for one in days or weeks."""
    if re.search(_QUARTER, amount, re.IGNORECASE):
        return 15
    total = 0.0
    if hours := re.search(_HOURS, amount, re.IGNORECASE):
        total = 60 * _count(hours[1]) + 30 * any(hours.groups()[1:])
    if re.match(rf"(?:an? )?(?:{_HALF})", amount, re.IGNORECASE):
        total = 30
    if minutes := re.search(_MINUTES, amount, re.IGNORECASE):
        total += _count(minutes[1])
    if (hours or minutes) and not 1 <= total <= _LONGEST_MINUTES:
        raise NotUnderstood(f'"{amount}" is out of range. Name from one minute to 24 hours.')
    return round(total)


def days_of(amount: str) -> int:
    """The days of an `AMOUNT`, or 0 for one in minutes or hours."""
    found = re.fullmatch(_DAYS, amount, re.IGNORECASE)
    days = _count(found[1]) * (1 if found[2] else 7) if found else 0
    if found and (not 1 <= days <= 366 or days % 1):
        raise NotUnderstood(f'"{amount}" is out of range. Name whole days, up to a year.')
    return int(days)


def length(text: str) -> tuple[int, str]:
    """The minutes that `text` names, or 0, and the text without them. "In two hours" is no length."""
    for found in _LENGTH.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        if not re.search(r"\bin\s*$", before) and not re.match(r" from now|[以之]?[後后]", after):
            return minutes_of(found["amount"]), f"{before} {after}"
    return 0, text


def _count(word: str) -> float:
    if word[0].isdecimal():
        return float(word)
    passage = Passage(word)
    return 1 if word.lower() in ("a", "an") else passage.vocab.number(passage.text) or 0
