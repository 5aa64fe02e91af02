"""Clock times and lengths in German, and the numbers that only look like them."""

from dataclasses import replace

from mailagent.language.de.numerals import CARDINAL, CARDINALS, number
from mailagent.language.topics.times.rules import DIGITS, Match, TokenRules, one
from mailagent.language.topics.times.values import Ahead, ClockTime, Length, SameTime, Value, clock

RULES = TokenRules()
_NUMBERS = [DIGITS, *CARDINALS]
_HOUR = rf"(?P<hour>\d\d?(?![\d:]|[.,]\d)|{CARDINAL}|ein(?= uhr))"
_HALF = r"(?: (?P<half>(?:früh)?morgens|früh|vormittags|in der früh|nachmittags|abends|nachts)\b)?"
_SAME = (
    "gleiche gleichen gleicher selbe selben selber dieselbe derselben üblichen gewohnten gewohnter übliche"
)
_LENGTH_WORDS = (
    "ein eine einer einen ne halbe halben viertel dreiviertel anderthalb eineinhalb zweieinhalb "
    "viertelstunde dreiviertelstunde"
)
_NUMBERED = (
    "raum zimmer saal büro gebäude haus halle stand etage gleis seite folie punkt top kapitel nr nummer "
    "version tel telefon durchwahl fax option vorschlag variante sprint phase station linie pin code eur chf"
)

RULES.fixed(
    _NUMBERED.split(), r"[a-z]+\.?:? ?[a-z]?\d{1,12}(?:[./-]\d{1,8}){0,3}(?![\d:]|\.\d|\.? ?uhr|\. [a-z])"
)
RULES.fixed(
    [DIGITS], r"\d[\d.,]{0,12} ?(?:€|euro?\b|franken|chf|prozent)|0\d{2,4}[ /-]{1,3}\d{3}[\d -]{0,10}"
)
RULES.fixed(["mitternacht", "mitternachts"], r"[a-z]+", ClockTime(24, exact=True))
RULES.fixed(
    _SAME.split(),
    r"[a-z]+ (?:uhr)?zeit\b",
    SameTime(),
)
RULES.fixed(
    ["uhrzeit", "zeit"], r"[a-z]+ (?:bleibt(?: gleich| unverändert)?|unverändert|wie gehabt)\b", SameTime()
)


def _at(hour: int, minute: int, half: str | None, *, padded: bool = False) -> ClockTime | None:
    if half in ("nachts", "abends") and hour == 12:
        return clock(24) if not minute else clock(0, minute)
    if not half:
        return clock(hour, minute, padded=padded)
    evening = half in ("nachmittags", "abends") or (half == "nachts" and hour > 6) or hour == 12
    return clock(hour, minute, "pm" if evening else "am")


_ACADEMIC = r"(?P<academic> \(?c\. ?t\b\.?\)?| s\. ?t\b\.?)?"


@RULES.on(
    [DIGITS],
    rf"(?P<hour>\d\d?)(?:[:.,](?P<minute>[0-5]\d)(?::\d\d)?)? ?-?uhr\b"
    rf"(?: (?:und )?(?P<late>[0-5]\d)\b(?![.:]\d| (?:min|pers|leute|euro)|[.-]))?{_ACADEMIC}{_HALF}",
)
@RULES.on(
    [DIGITS], rf"(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::\d\d)?(?!\d)(?: ?h\b)?(?P<late>){_ACADEMIC}{_HALF}"
)
@RULES.on(
    [DIGITS],
    rf"(?P<hour>0?[7-9]|1\d|2[0-3])(?:\.(?P<minute>[0-5]\d))? ?h(?P<late>[0-5]\d)?\b{_ACADEMIC}{_HALF}",
)
def _in_digits(match: Match) -> list[Value] | None:
    minute = int(match["minute"] or match["late"] or 0) or 15 * ("c" in (match["academic"] or ""))
    found = _at(int(match["hour"]), minute, match["half"], padded=match["hour"][0] == "0")
    # Who writes "7 Uhr" would write "19 Uhr" for the evening.
    return one(found and replace(found, toss_up=6))


@RULES.on([*CARDINALS, "ein"], rf"{_HOUR} uhr\b(?: (?P<minute>{CARDINAL})(?! min))?{_HALF}")
@RULES.on(
    _NUMBERS, rf"{_HOUR}(?P<minute>)(?= (?:morgens|früh|[a-z]+mittags|abends|nachts|in der früh)\b){_HALF}"
)
def _in_words(match: Match) -> list[Value] | None:
    return one(_at(number(match["hour"]), number(match["minute"] or "0"), match["half"]))


@RULES.on([DIGITS], r"(\d\d?)(?:[:.]([0-5]\d))?( ?pm|am)\b")
def _on_the_twelve_hour_clock(match: Match) -> list[Value] | None:
    """With a space before it, "am" is the preposition."""
    return one(clock(int(match[1]), int(match[2] or 0), "am" if match[3] == "am" else "pm"))


@RULES.on(CARDINALS, r"[a-z]+")
def _mere_number(match: Match) -> list[Value] | None:
    return one(clock(number(match[0]), bare=True)) if number(match[0]) <= 12 else None


@RULES.on(
    [*_NUMBERS, "halb", "viertel", "dreiviertel"],
    rf"(?:(?P<minutes>viertel|5|10|20|25|fünf|zehn|zwanzig)(?: minuten)? (?P<way>vor|nach|ab) )?"
    rf"(?:(?P<share>halb|viertel|drei ?viertel) ?)?{_HOUR}(?: uhr\b)?{_HALF}",
)
def _towards_the_hour(match: Match) -> list[Value] | None:
    """ "Halb drei" is half way to three, and "viertel drei" a quarter of the way."""
    if not (match["way"] or match["share"]) or not 1 <= (hour := number(match["hour"])) <= 24:
        return None
    minutes = hour * 60 - {None: 0, "halb": 30, "viertel": 45}.get(match["share"], 15)
    if match["way"]:
        minutes += (number(match["minutes"]) or 15) * (-1 if match["way"] == "vor" else 1)
    return one(_at(minutes // 60 or 12, minutes % 60, match["half"]))


_LENGTH = (
    r"(?:(?:(?:eine[rn]?|'?ne) )?(?P<share>halben?|viertel|drei ?viertel|anderthalb|eineinhalb|"
    r"zweieinhalb|1/2) ?"
    r"(?:stunden?|stündchen|stündige?[nrs]?|std\b)|"
    rf"(?P<hours>\d(?:[.,]\d\d?)?|{CARDINAL}|eine[rn]?|ein|'?ne)[ -]?(?:(?:gute|knappe|volle)n? )?"
    rf"(?:stunden?|stündchen|stündige?[nrs]?|std\b|h\b)(?: (?:und )?(?P<extra>\d\d) min(?:uten)?)?|"
    rf"(?:\d\d? ?(?:-|bis) ?(?=\d))?(?P<minutes>\d{{1,3}}|{CARDINAL})[ -]?(?:minuten|minütige?[nrs]?|min\b))"
)
_SHARES = {"halb": 30, "1/2": 30, "viertel": 15, "drei": 45, "anderthalb": 90, "eineinhalb": 90, "zwei": 150}


def _minutes(match: Match) -> int:
    if match["share"]:
        return next(minutes for share, minutes in _SHARES.items() if match["share"].startswith(share))
    if match["minutes"]:
        return number(match["minutes"])
    hours = match["hours"]
    amount = float(hours.replace(",", ".")) if hours[0].isdigit() else number(hours) or 1
    return round(amount * 60) + int(match["extra"] or 0)


@RULES.on(
    [*_NUMBERS, *_LENGTH_WORDS.split()],
    _LENGTH,
)
def _length(match: Match) -> list[Value]:
    return [Length(_minutes(match))]


@RULES.on(
    ["in"], rf"in (?:etwa |ca\.? |circa )?{_LENGTH}(?=[.?!,]|$| (?:zeit|kurz|an|tele|treff|sprech|da\b))"
)
def _ahead(match: Match) -> list[Value]:
    return [Ahead(_minutes(match))]


for _stem, _lasts in {"halb": 30, "ein": 60, "anderthalb": 90, "zwei": 120, "drei": 180}.items():
    _adjectives = [f"{_stem}stündige{ending}" for ending in ("", "n", "r", "s", "m")]
    RULES.fixed(_adjectives, r"[a-z]+", Length(_lasts))
