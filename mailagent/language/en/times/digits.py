"""Dates and clock times in digits with English words, and the numbers that only look like them."""

from mailagent.language.topics.times.rules import DIGITS, Match, TokenRules, one
from mailagent.language.topics.times.values import Day, Half, Value, clock, either_order

RULES = TokenRules()
_AT = [DIGITS]
LENGTH_FOLLOWS = r"(?:(?<=[ap]m for )|(?<=:\d\d for )|(?<=at \d for )|(?<=at \d\d for )|(?<=back by ))"
"""The places where "10h" is no clock time and "40m" no sum of money."""
HALF = r"(?P<half>[ap])(?: ?\. ?m\b(?: ?\.)?| ?m\b)"

RULES.fixed(_AT, r"1[:-]1s\b|1[- ]?(?:on|to)[- ]?1s?\b(?![:.]\d)")
RULES.fixed(["one"], r"one[- ](?:on|to)[- ]one")
_NUMBERED = (
    "room rm suite ste floor level building bldg gate terminal ext extension version v page pages slide "
    "slides item items section chapter step phase sprint option flight no number ticket order invoice pin "
    "passcode code id table booth hall unit week round release grade rev usd nt ntd rmb eur tel phone fax"
)
RULES.fixed(
    _NUMBERED.split(),
    r"(?:no\.|(?!no\b)[a-z]+\.?) ?#? ?\d{1,12}(?:[.-]\d{1,6}){0,3}(?![\d:]| ?[ap]\.?m\b|st|nd|rd|th|<<unit>>|"
    r"[./]\d)(?<!week \d)(?<!week \d\d)(?! (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))",
)


def half_of(match: Match) -> Half:
    return "" if not match["half"] else "am" if match["half"] == "a" else "pm"


@RULES.on(_AT, r"(\d\d?)-(\d\d?)(?=,? (?:at|@) \d\d?(?::\d\d| ?[ap]m))")
def _no_year(match: Match) -> list[Value] | None:
    return either_order(int(match[1]), int(match[2]), None)


@RULES.on(_AT, r"([0-2]?\d|3[01])\.(0?[1-9]|1[0-2])\.(?=,| (?:at|from|\d))")
@RULES.on(_AT, r"([0-2]?\d|3[01])\.(0[1-9]|1[0-2])(?=,? (?:at|@) \d\d?(?::\d\d| ?[ap]m))")
def _dotted(match: Match) -> list[Value]:
    return [Day(month=int(match[2]), day=int(match[1]))]


@RULES.on(_AT, rf"(\d\d?)(?:[:. ]?([0-5]\d)(?::\d\d)?)? ?(?:o'? ?clock )?{HALF}")
@RULES.on(_AT, r"(\d\d?)(?::([0-5]\d))?(?P<half>[ap])\b(?:(?<!\b\da)|(?<=at \da)|(?<=@ \da)|(?=-\d))")
@RULES.on(_AT, r"(\d\d?) ?: ?([0-5]\d)(?::\d\d(?:\.\d+)?)?(?!\d) ?h(?:rs?|ours)?\b(?P<half>)")
@RULES.on(_AT, r"(\d\d?)()(?: ?o'? ?clock\b|[ -]?ish\b)(?P<half>)")
@RULES.on(_AT, r"(0?[7-9]|1\d|2[0-3])\.(00|15|30|45) ?(?:h|hrs?)\b(?P<half>)")
def _marked(match: Match) -> list[Value] | None:
    return one(clock(int(match[1]), int(match[2] or 0), half_of(match), padded=match[1][0] == "0"))


@RULES.on(
    _AT,
    rf"(?!{LENGTH_FOLLOWS}(?:1[0-2]|0?\d)h)(?:(0\d|1\d|2[0-3])h([0-5]\d)?\b|([89])h([0-5]\d)\b)|"
    r"([01]\d|2[0-3])([0-5]\d) ?(?:h|hrs|hours)\b",
)
def _continental(match: Match) -> list[Value] | None:
    hour, minute, *_ = [group for group in match.groups() if group] + ["0"]
    return one(clock(int(hour), int(minute), padded=True))
