"""The names of time zones: abbreviations, offsets, places, and "your time"."""

from mailagent.times.pieces import Value, Zone
from mailagent.times.words.places import ZONE_NAMES
from mailagent.times.words.rule import Match, TokenRules, any_of

RULES = TokenRules()

ABBREVIATIONS = {
    abbreviation: zone
    for abbreviations, zone in {
        "ET EST EDT": "America/New_York",
        "CT CST CDT": "America/Chicago",
        "MT MST MDT": "America/Denver",
        "PT PST PDT": "America/Los_Angeles",
        "AKST AKDT": "America/Anchorage",
        "HST": "Pacific/Honolulu",
        "BRT": "America/Sao_Paulo",
        "UTC GMT": "UTC",
        "BST": "Europe/London",
        "CET CEST": "Europe/Paris",
        "EET EEST": "Europe/Athens",
        "MSK": "Europe/Moscow",
        "SAST": "Africa/Johannesburg",
        "GST": "Asia/Dubai",
        "IST": "Asia/Kolkata",
        "ICT WIB": "Asia/Bangkok",
        "SGT MYT PHT": "Asia/Singapore",
        "HKT": "Asia/Hong_Kong",
        "TPE": "Asia/Taipei",
        "JST": "Asia/Tokyo",
        "KST": "Asia/Seoul",
        "AWST": "Australia/Perth",
        "ACST ACDT": "Australia/Adelaide",
        "AET AEST AEDT": "Australia/Sydney",
        "NZT NZST NZDT": "Pacific/Auckland",
    }.items()
    for abbreviation in abbreviations.split()
}
_ENGLISH = [place for place in ZONE_NAMES if place[0].isascii()]
_CHINESE = [place for place in ZONE_NAMES if not place[0].isascii()]
_AREAS = ["africa", "america", "asia", "atlantic", "australia", "europe", "pacific"]

RULES.fixed(
    ["your"], r"(?<!of )(?<!for )(?<!iate )your (?:local )?(?:time(?: ?zone)?|end|side)\b", Zone("yours")
)
RULES.fixed(["yours"], r"(?:(?<=\d )|(?<=\d[ap]m )|(?<=\d [ap]m ))yours\b", Zone("yours"))
RULES.fixed(["coordinated"], r"coordinated universal time\b(?![+-]\d)", Zone("UTC"))
RULES.fixed(["my", "our"], r"(?<!of )(?:my|our) (?:local )?(?:time(?: ?zone)?|end|side)\b", Zone("mine"))
RULES.fixed(
    "你您貴",
    r"(?:[你您]們?(?:那邊|那裡|當地)?|貴[方司])的?(?:當地)?時間(?= ?[\d上下早晚中今明週)]|"
    r"[一二三四五六七八九十兩]+點)",
    Zone("yours"),
)
RULES.fixed("你您", r"[你您]們?那[邊裡]的?(?=[上下]午|[早晚]上)", Zone("yours"))
RULES.fixed("我", r"我們?(?:這邊|這裡|方)的?時間", Zone("mine"))


@RULES.on(map(str.lower, ABBREVIATIONS), r"[a-z]+\b(?!\.[a-z])")
@RULES.on("ecmp", r"[ecmp]\.(?:[sd]\.)?t\b\.?")
def _abbreviation(match: Match) -> list[Value]:
    return [Zone(match[0].replace(".", "").upper())]


@RULES.on(["utc", "gmt"], r"[a-z]+ ?([+-]) ?(0?\d|1[0-4])(?:[:.]?([03]0|45))?(?![\d:]| ?[ap]m)")
@RULES.on(["coordinated"], r"coordinated universal time([+-])(0\d|1[0-4])()")
@RULES.on("+-", r"(?<=\()([+-])(0\d|1[0-4]):?([03]0|45)?(?=\))")
def _offset(match: Match) -> list[Value]:
    return [Zone(f"{match[1]}{int(match[2]) * 60 + int(match[3] or 0)}")]


@RULES.on(
    {place.split()[0] for place in _ENGLISH},
    rf"({any_of(_ENGLISH)})(?:(?: standard| daylight| summer| local)? time(?: ?zone)?\b|(?=\))|"
    r"(?<=eastern|pacific|central)\b|(?<=mountain)\b)",
)
@RULES.on(
    {place.split()[0] for place in _ENGLISH},
    rf"(?:(?<=\d[ap]m )|(?<=\d [ap]m )|(?<=:\d\d ))({any_of(_ENGLISH)})(?= ?(?:[/,.?;=(\n]|$))",
)
@RULES.on({place[0] for place in _CHINESE}, rf"({any_of(_CHINESE)})(?:當地|標準)?的?時[間區]")
def _place(match: Match) -> list[Value]:
    return [Zone(ZONE_NAMES[match[1]])]


@RULES.on(
    ["my", "our"], rf"[a-z]+ (?:local )?time(?: \(|, | in | here in )({any_of(_ENGLISH)})\b(?: time)?\)?"
)
def _own_place(match: Match) -> list[Value]:
    """The place counts, because a Date does not always show where its writer is."""
    return [Zone(ZONE_NAMES[match[1]])]


@RULES.on(_AREAS, r"[a-z]+/[a-z_]{3,20}")
def _iana(match: Match) -> list[Value]:
    return [Zone(match[0].title())]
