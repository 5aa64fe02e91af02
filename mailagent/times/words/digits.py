"""Dates and clock times in digits, and the numbers that only look like them."""

from mailagent.times.pieces import Day, Half, Value, clock
from mailagent.times.words.rule import DIGITS, Match, TokenRules, one

RULES = TokenRules()
_AT = [DIGITS]
_ENDS = r"(?![\d%]|[.,/:]\d)"
HALF = r"(?P<half>[ap])(?: ?\. ?m\b(?: ?\.)?| ?m\b)"

RULES.fixed(["http", "https", "www"], r"(?:https?://|www\.)[!-~]+")
RULES.fixed("@", r"@[a-z][\w.-]+")
RULES.fixed("$€£¥#", r". ?\d[\d,.]{0,20}(?:-\d[\d,.]{0,20})?")
RULES.fixed("+", r"\+\d[\d ().-]{6,18}\d")
RULES.fixed(
    _AT, r"(?!\d{4}-\d{4}\b)\d{2,4}[-.]\d{3,4}(?:[-.]\d{3,4})?(?![\d:]|[-/.]\d| ?[ap]m)|0[2-9]\d\d-\d{3}-\d+"
)
RULES.fixed(
    _AT, r"24/7\b|1[:-]1s?\b(?![:.]\d)|1[- ]?(?:on|to|:)[- ]?1s?\b(?![:.]\d)|50/50|\d{1,3}(?:\.\d{1,3}){3}"
)
# A number dialled with its country's 1, and an extension like 3-4525, which is no range like 9-1030.
RULES.fixed(
    _AT, r"1[-. ]\(?\d{3}\)?[-./ ] ?\d{3}[-. ]\d{4}\b|\d-(?!(?:0\d|1\d|2[0-3])(?:00|15|30|45))\d{4}\b"
)
RULES.fixed(["one"], r"one[- ](?:on|to)[- ]one")
_NUMBERED = (
    "room rm suite ste floor level building bldg gate terminal ext extension version v page pages slide "
    "slides item items section chapter step phase sprint option flight no number ticket order invoice pin "
    "passcode code id table booth hall unit week round release grade rev usd nt ntd rmb eur tel phone fax"
)
RULES.fixed(
    _NUMBERED.split(),
    r"(?:no\.|(?!no\b)[a-z]+\.?) ?#? ?\d{1,12}(?:[.-]\d{1,6}){0,3}(?![\d:]| ?[ap]\.?m\b|st|nd|rd|th|[月點]|"
    r"[./]\d)(?<!week \d)(?<!week \d\d)(?! (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))",
)


def half_of(match: Match) -> Half:
    return "" if not match["half"] else "am" if match["half"] == "a" else "pm"


def full_year(digits: str) -> int:
    """Three digits count from the founding of the Republic of China, as Taiwan's offices write."""
    return int(digits) + {2: 2000, 3: 1911}.get(len(digits), 0)


@RULES.on(_AT, r"((?:19|20)\d\d|1[01]\d)([-/.])(\d\d?)\2(\d\d?)(?:t(?=\d)|(?!\d))")
def _year_first(match: Match) -> list[Value]:
    return [Day(full_year(match[1]), int(match[3]), int(match[4]))]


def _either_order(first: int, second: int, year: int | None) -> list[Value] | None:
    if min(first, second) not in range(1, 13) or max(first, second) > 31:
        return None
    if first > 12:
        return [Day(year, second, first)]
    return [Day(year, first, second, either_order=(second <= 12 and first != second) or None)]


@RULES.on(_AT, rf"(\d\d?)([-/.])(\d\d?)\2((?:19|20)\d\d|\d\d){_ENDS}(?! ?[ap]m)")
def _year_last(match: Match) -> list[Value] | None:
    first, second, year = int(match[1]), int(match[3]), full_year(match[4])
    # Those who write dots put the day first.
    return (
        [Day(year, second, first)] if match[2] == "." and second <= 12 else _either_order(first, second, year)
    )


@RULES.on(
    _AT,
    r"(\d\d?) ?/ ?(\d\d?)(?![\d%]|[./:]\d| ?[ap]\.?m\b| ?(?:of (?:the|a|an|our|them)|an? hour|hours?|hrs?|"
    r"days?|inch|done|complete|full|finished|way|mile)\b| ?[點小])",
)
@RULES.on(_AT, r"(\d\d?)-(\d\d?)(?=,? (?:at|@) \d\d?(?::\d\d| ?[ap]m))")
def _no_year(match: Match) -> list[Value] | None:
    return _either_order(int(match[1]), int(match[2]), None)


@RULES.on(_AT, r"([0-2]?\d|3[01])\.(0?[1-9]|1[0-2])\.(?=,| (?:at|um|from|\d))")
@RULES.on(_AT, r"([0-2]?\d|3[01])\.(0[1-9]|1[0-2])(?=,? (?:at|@) \d\d?(?::\d\d| ?[ap]m))")
def _dotted(match: Match) -> list[Value]:
    return [Day(month=int(match[2]), day=int(match[1]))]


@RULES.on(_AT, rf"(\d\d?)(?:[:. ]?([0-5]\d)(?::\d\d)?)? ?(?:o'? ?clock )?{HALF}")
@RULES.on(_AT, r"(\d\d?)(?::([0-5]\d))?(?P<half>[ap])\b(?:(?<!\b\da)|(?<=at \da)|(?=-\d))")
@RULES.on(_AT, r"(\d\d?) ?: ?([0-5]\d)(?::\d\d(?:\.\d+)?)?(?!\d)(?: ?h(?:rs?|ours)?\b)?(?P<half>)")
@RULES.on(_AT, r"(\d\d?)()(?: ?o'? ?clock\b|[ -]?ish\b| uhr\b)(?P<half>)")
@RULES.on(_AT, r"(0?[7-9]|1\d|2[0-3])\.(00|15|30|45) ?(?:h|hrs?|uhr)\b(?P<half>)")
def _marked(match: Match) -> list[Value] | None:
    return one(clock(int(match[1]), int(match[2] or 0), half_of(match), padded=match[1][0] == "0"))


@RULES.on(
    _AT, r"(0\d|1\d|2[0-3])h([0-5]\d)?\b|([89])h([0-5]\d)\b|([01]\d|2[0-3])([0-5]\d) ?(?:h|hrs|hours)\b"
)
def _continental(match: Match) -> list[Value] | None:
    hour, minute, *_ = [group for group in match.groups() if group] + ["0"]
    return one(clock(int(hour), int(minute), padded=True))


@RULES.on(_AT, rf"(\d\d?)(?:\.([0-5]\d))?{_ENDS}(?![a-z])")
@RULES.on(_AT, rf"([01]\d|2[0-3])([0-5][05])(?<!20[1-5]\d){_ENDS}(?![a-z])")
@RULES.on(_AT, rf"([1-9])(15|30|45){_ENDS}(?![a-z])")
def _bare(match: Match) -> list[Value] | None:
    return one(clock(int(match[1]), int(match[2] or 0), padded=match[1][0] == "0", bare=True))
