"""Notices a weekday whose week is set by something that the grammar cannot place, or places elsewhere."""

from mailagent.times import cues
from mailagent.times.days import Unsure, coming, on_days
from mailagent.times.mention import Mention
from mailagent.times.pattern import Pattern
from mailagent.times.verdicts import Role

_PICKED = Pattern(r"\b(?:the|first|last|a|any) $")
_COUNTS_FROM = Pattern(r" (?:after|before|following|once|when) (?!lunch|work|class|school|that\b)[a-z]")
_AFTER_AN_EVENT = Pattern(
    r"(?:[之以]?後|[過放]完[^,。]{1,4}|那一?週|當週)的(?:第一個|那個)?$|月[底初中]的?(?:那個)?$"
)
_ONCE = Pattern(r" once (?:the|my|our|i|we|you)\b")
_SOME = Pattern(r"\b(?:an?|any|some|one) $|[找挑選]一?個$|的$")
_RETURNS = Pattern(
    r"\b(?:i|we)(?:'m|'re|'ll| am| are| will)?(?: only| be| get)* (?:back|return|arrive|land)\b[^,]{0,30}$|"
    r"\b(?:i|we)(?:'m|'re|'ll be| am| are| will be) in (?!a |meetings)[a-z ]{2,20} from $"
)
_HAN_RETURNS = Pattern(r"才?(?:回[來國台到]|抵達|銷假)")
_A_MONTH = 27


def check_week(one: Mention, before: list[Mention]) -> None:
    """Raises `Unsure` unless the bare weekday `one`, as placed, lies in the week that the mail means."""
    if one.days is None or not one.is_live:
        return
    day, written = one.days.first, one.passage.text[one.phrase.start :]
    name = written.split(" ", 1)[0]
    counted = _PICKED.search(one.lead) and _COUNTS_FROM.match(written, len(name))
    if (counted and not one.phrase.bound) or _AFTER_AN_EVENT.search(one.lead) or _ONCE.match(one.tail):
        raise Unsure("counts from something whose date is not known")
    for other in before:
        if other.passage is not one.passage or other.role in (Role.PAST, Role.DEADLINE):
            continue
        if other.days is None:
            if other.doubt and other.is_live and other.sentence == one.sentence:
                raise Unsure("lies in a week that cannot be placed on the calendar")
        elif day < other.days.first and _sets_the_earliest(other, one):
            after = coming(day.weekday(), other.days.first)
            raise Unsure(f"could be before or after “{other.words}”", readings=on_days(day, after))


def _sets_the_earliest(other: Mention, one: Mention) -> bool:
    """ "I'm back on 23 March", or the month of "in April, maybe a Tuesday"."""
    if other.days and (other.days.last - other.days.first).days >= _A_MONTH:
        topic = cues.TOPIC.search(other.lead) or other.tail.startswith("的")
        asked = other.role in (Role.OFFERED, Role.NEW) and not topic
        return asked or (other.is_live and other.sentence == one.sentence and bool(_SOME.search(one.lead)))
    dated = other.phrase.day is not None and not other.phrase.day.is_bare_weekday
    return dated and bool(_RETURNS.search(other.lead) or _HAN_RETURNS.match(other.tail))
