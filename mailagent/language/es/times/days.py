"""Days, weeks, months and parts of the day in Spanish."""

from mailagent.language.es.date_names import WORDS as NAMES
from mailagent.language.es.numerals import CARDINAL, CARDINALS, ORDINALS, number
from mailagent.language.es.times.terms import COUNTED
from mailagent.language.pattern import any_of
from mailagent.language.topics.date_names import numbered
from mailagent.language.topics.times.rules import DIGITS, Match, TokenRules
from mailagent.language.topics.times.values import (
    AFTERNOON,
    CLOSE,
    EVENING,
    MORNING,
    SMALL_HOURS,
    Day,
    DayPart,
    Value,
)

RULES = TokenRules()
_WEEKDAYS = {name: n for name, n in numbered(NAMES.weekdays, 0).items() if name.isascii()}
_MONTHS = numbered(NAMES.months, 1)
_FULL = [name for name in _WEEKDAYS if len(name) > 3]
_WEEKDAY = rf"(?P<weekday>{any_of(_FULL)})\b"
_MONTH = rf"(?P<month>{any_of(_MONTHS)})\b"
_YEAR = r"(?:\.?(?:,| del?)? (?P<year>(?:19|20)\d\d)(?![\d:]| ?h))?"
_DAY = rf"(?P<day>\d\d?|{CARDINAL}|primero)(?:\.?[º°]|r?o\b|er\b)?"
_COUNT = rf"(?P<count>\d\d?|{CARDINAL})"
_NEXT = r"(?:que viene|que entra|entrante|proxim[oa])"
_NO_CLOCK = (
    r"(?![\d:/%]|[.,]\d| ?(?:h(?:s|rs?|oras?)?\b|h\d|[ap]\.? ?m\b|en punto|"
    r"y (?:media|cuarto)|menos |de la [mtn]))"
)
_PARTS: dict[str, DayPart] = {
    "manana": MORNING,
    "tarde": AFTERNOON,
    "noche": EVENING,
    "madrugada": SMALL_HOURS,
}

RULES.fixed(
    ["buenas", "buena", "feliz", "buen", "linda"],
    rf"[a-z]+ (?:tardes?|noches?|manana|fin de semana|{any_of(_FULL)})\b",
)
RULES.fixed(
    ["santo", "don", "senor", "sr", "estimado", "hola"], r"[a-z]+\.? (?:domingo|julio|abril)\b(?! ?\d| a la)"
)
RULES.fixed(["hoy"], r"hoy (?:en dia|por hoy)")
RULES.fixed(["hoy"], r"hoy", Day(days_ahead=0))
RULES.fixed(["manana", "mnn", "maniana"], r"[a-z]+", Day(days_ahead=1))
RULES.fixed(["pasado"], r"pasado manana|(?:(?<=\bo )|(?<=\bni ))pasado\b(?! el| l[oa])", Day(days_ahead=2))
RULES.fixed(["ayer"], r"ayer", Day(days_ahead=-1))
RULES.fixed(["anoche"], r"anoche", Day(days_ahead=-1), EVENING)
RULES.fixed(["anteayer", "antier", "antes"], r"anteayer|antier|antes de ayer", Day(days_ahead=-2))
RULES.fixed(
    ["temprano", "tempranito", "primera"],
    r"(?<!mas )(?<!tan )tempran[a-z]+|primera hora(?: de la manana)?",
    MORNING,
)
RULES.fixed(["antes"], r"antes de (?:comer|almorzar)", MORNING)
RULES.fixed(["despues"], r"despues (?:de (?:comer|almorzar|la comida)|del almuerzo)", AFTERNOON)
RULES.fixed(["primera", "ultima"], r"[a-z]+ hora de la tarde", AFTERNOON)
RULES.fixed(["final", "fin"], r"fin(?:al)? del? (?:dia|la jornada)", CLOSE)
RULES.fixed(["ese", "mismo", "aquel"], r"(?:ese mismo|[a-z]+) dia\b", Day(days_ahead=0, following=True))
RULES.fixed(["dia"], r"dia (?:siguiente|despues)\b(?! de| a (?!la))", Day(days_ahead=1, following=True))
RULES.fixed(["esta"], r"esta (?:misma )?semana\b", Day(weeks_ahead=0))
RULES.fixed(["semana", "proxima", "prox"], rf"semana {_NEXT}|prox(?:ima|\.)? semana", Day(weeks_ahead=1))
RULES.fixed(["semana", "pasada"], r"semana pasada|pasada semana", Day(weeks_ahead=-1))
RULES.fixed(["semana", "siguiente"], r"semana siguiente|siguiente semana", Day(weeks_ahead=1, following=True))
RULES.fixed(["otra"], r"(?<=la )otra semana", Day(weeks_ahead=1))
RULES.fixed(["esa", "misma"], r"(?:esa misma|[a-z]+) semana\b", Day(weeks_ahead=0, following=True))
RULES.fixed(["semana"], r"semana del(?= \d)", Day(week_of=True))
RULES.fixed(["semana"], r"semana (?:santa|despues|antes|anterior|posterior)", Day(unreadable=True))
RULES.fixed(["fin", "finde"], r"fin de semana|finde", Day(weeks_ahead=0, weekend=True))
RULES.fixed(
    ["proximo", "fin", "finde"],
    rf"proximo (?:fin de semana|finde)|(?:fin de semana|finde) {_NEXT}",
    Day(weeks_ahead=1, weekend=True),
)
RULES.fixed(["este", "fin", "finales"], r"este mes\b|[a-z]+ de mes\b", Day(months_ahead=0))
RULES.fixed(["mes", "proximo"], rf"mes {_NEXT}|proximo mes\b", Day(months_ahead=1))
RULES.fixed(["mes"], r"mes pasado", Day(months_ahead=-1))
RULES.fixed(["nochebuena"], r"[a-z]+", Day(month=12, day=24))
RULES.fixed(["nochevieja"], r"[a-z]+", Day(month=12, day=31))
RULES.fixed(["navidad", "navidades", "pascua", "carnaval"], r"[a-z]+", Day(unreadable=True))
RULES.fixed(_FULL, r"[a-z]+ (?:santo|anterior|de (?:pascua|ramos|ceniza|carnaval))\b", Day(unreadable=True))


@RULES.on(
    ["la", "las", "esta", "esa", "media", "una", "cada", "cualquier", "alguna", "de"],
    r"(?P<which>(?!de )[a-z]+|de(?= noche| tarde| madrugada)) (?:misma )?(?P<part>manana|tarde|noche|"
    r"madrugada)s?\b",
)
def _part_of_day(match: Match) -> list[Value]:
    """After an article, "mañana" is the morning and not tomorrow."""
    days = {"esta": [Day(days_ahead=0)], "esa": [Day(days_ahead=0, following=True)]}
    return [*days.get(match["which"], []), _PARTS[match["part"]]]


@RULES.on(_FULL, _WEEKDAY)
@RULES.on(_WEEKDAYS, r"(?<!\d )(?<!\d de )(?P<weekday>[a-z]{3})\.?(?=,? (?:\d|a las? |por la ))")
@RULES.on(["lun", "mie", "jue", "vie", "sab"], r"(?P<weekday>[a-z]{3})\b")
def _weekday(match: Match) -> list[Value] | None:
    return [Day(weekday=_WEEKDAYS[match["weekday"]])] if match["weekday"] in _WEEKDAYS else None


@RULES.on(
    _WEEKDAYS,
    rf"(?P<weekday>[a-z]+)\.?,? (?:dia |el )?(?=\d|[a-z]+ a la)(?!un){_DAY}{_NO_CLOCK}(?! ?(?:-|a|y|"
    rf"o) ?\d| {COUNTED})"
    rf"(?! (?:de )?{any_of(_MONTHS)}\b)",
)
def _weekday_and_day(match: Match) -> list[Value] | None:
    day = number(match["day"])
    return [Day(day=day, weekday=_WEEKDAYS[match["weekday"]])] if 1 <= day <= 31 else None


@RULES.on(["este"], rf"este (?:mismo )?{_WEEKDAY}")
def _this_weekday(match: Match) -> list[Value]:
    return [Day(weekday=_WEEKDAYS[match["weekday"]], weeks_ahead=0)]


@RULES.on(["este"], rf"este (?:proximo {_WEEKDAY})")
@RULES.on(["este"], rf"este {_WEEKDAY} {_NEXT}")
def _coming_weekday(match: Match) -> list[Value]:
    return [Day(weekday=_WEEKDAYS[match["weekday"]], counting="coming")]


@RULES.on(["proximo", "prox"], rf"prox(?:imo|\.)? (?:dia )?{_WEEKDAY}(?! de la (?:semana|proxima))")
@RULES.on(_FULL, rf"{_WEEKDAY} {_NEXT}(?! semana)")
def _next_weekday(match: Match) -> list[Value]:
    day = Day(weekday=_WEEKDAYS[match["weekday"]], weeks_ahead=1)
    return [day._replace(counting="nearest" if "prox" in match[0] else "weekdays")]


@RULES.on(["pasado"], rf"pasado {_WEEKDAY}")
@RULES.on(_FULL, rf"{_WEEKDAY} pasado\b(?! manana| el)")
def _last_weekday(match: Match) -> list[Value]:
    return [Day(weekday=_WEEKDAYS[match["weekday"]], weeks_ahead=-1)]


@RULES.on(["siguiente"], rf"siguiente {_WEEKDAY}")
@RULES.on(_FULL, rf"{_WEEKDAY} siguiente\b(?! al? (?!las? \d))")
def _following_weekday(match: Match) -> list[Value]:
    return [Day(weekday=_WEEKDAYS[match["weekday"]], following=True)]


@RULES.on(_FULL, rf"{_WEEKDAY} (?:(?:de )?dentro de|en) {_COUNT} semanas?\b")
def _weeks_from_weekday(match: Match) -> list[Value]:
    return [
        Day(weekday=_WEEKDAYS[match["weekday"]], weeks_ahead=number(match["count"]), counting="from_weekday")
    ]


@RULES.on(["dentro", "en"], rf"(?P<base>)(?:dentro de|en) {_COUNT} (?P<unit>dia|semana)s?\b")
@RULES.on(["hoy", "manana"], rf"(?P<base>[a-z]+) en {_COUNT}(?: (?P<unit>dia|semana)s?\b|(?= a la|[,.?]))")
def _counted(match: Match) -> list[Value]:
    """ "Ocho días" and "quince días" may be one week and two, and after "hoy en" they are."""
    count, weeks = number(match["count"]), match["unit"] == "semana"
    if match["base"]:
        days = count * 7 if weeks else {8: 7, 15: 14}.get(count, count)
        return [Day(days_ahead=days + (match["base"] == "manana"))]
    if weeks and match.string.startswith((" a la", ", a la"), match.end()):
        return [Day(days_ahead=7 * count)]
    return [
        Day(weeks_ahead=count)
        if weeks
        else Day(unreadable=True)
        if count in (8, 15)
        else Day(days_ahead=count)
    ]


@RULES.on(["semana"], r"(?<=la )semana (\d\d?)\b(?![:./]\d| de )")
def _week_number(match: Match) -> list[Value]:
    return [Day(week=int(match[1]))]


@RULES.on(
    [DIGITS, "primero", *CARDINALS],
    rf"(?!una? ){_DAY}(?:-(?P<last>\d\d?))?(?: de |[ /-]?){_MONTH}(?:\.(?=,| a la| \d))?{_YEAR}",
)
@RULES.on(
    [name for name in _MONTHS if name != "mar"], rf"{_MONTH}\.? (?P<day>\d\d?){_NO_CLOCK}(?P<last>){_YEAR}"
)
def _date(match: Match) -> list[Value] | None:
    day, last = number(match["day"]), int(match["last"]) if match["last"] else None
    if not 1 <= day <= 31 or (last is not None and last <= day):
        return None
    return [Day(int(match["year"]) if match["year"] else None, _MONTHS[match["month"]], day, last_day=last)]


@RULES.on(
    [DIGITS, *CARDINALS],
    rf"(?:(?<=\bel )|(?<=\bdel )|(?<=\bal )|(?<=\bdia ))(?!un){_DAY}{_NO_CLOCK}(?![a-z]|-\d| {COUNTED})",
)
@RULES.on(
    [DIGITS],
    rf"(?:(?<=lunes )|(?<=martes )|(?<=coles )|(?<=jueves )|(?<=viernes )|(?<=sabado )|(?<=domingo )|"
    rf"(?<=viene )|"
    rf"(?<=viene, )){_DAY}(?=,? a las? |, \d| de \d)",
)
def _day_of_month(match: Match) -> list[Value] | None:
    day = number(match["day"])
    return [Day(day=day)] if 1 <= day <= 31 else None


@RULES.on(
    [*ORDINALS, "ultimo"],
    rf"(?P<nth>[a-z]+) {_WEEKDAY} del? (?:{_MONTH}|(?P<next>proximo mes|mes {_NEXT})|(?:este )?mes\b)",
)
def _nth_weekday(match: Match) -> list[Value]:
    day = Day(weekday=_WEEKDAYS[match["weekday"]], nth=number(match["nth"]) or -1)
    if match["month"]:
        return [day._replace(month=_MONTHS[match["month"]])]
    return [day._replace(months_ahead=1 if match["next"] else 0)]


@RULES.on(["en", "principios", "mediados", "finales"], rf"[a-z]+ (?:de )?{_MONTH}(?<! mar)(?<! set)(?! \d)")
def _month(match: Match) -> list[Value]:
    return [Day(month=_MONTHS[match["month"]])]
