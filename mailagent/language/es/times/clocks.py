"""Clock times and lengths in Spanish, and the numbers that only look like them."""

from dataclasses import replace

from mailagent.language.es.numerals import CARDINAL, CARDINALS, number
from mailagent.language.es.times.terms import COUNTED
from mailagent.language.topics.times.rules import DIGITS, Match, TokenRules, one
from mailagent.language.topics.times.values import (
    MIDDAY,
    Ahead,
    ClockTime,
    Half,
    Length,
    SameTime,
    Value,
    clock,
)

RULES = TokenRules()
_NUMBERS = [DIGITS, *CARDINALS]
_NUMBERED = (
    "sala aula despacho oficina piso planta edificio puerta calle numero num pagina punto capitulo version "
    "opcion tel telefono ext extension factura pedido mesa fase sprint vuelo codigo"
)
_HALF = (
    r"(?: ?(?P<letter>[ap])(?:\. ?m\b\.?| ?m\b)|"
    r" (?:de la|del|en la|por la) (?P<part>manana|tarde|noche|madrugada|mediodia|dia(?! \d| de))\b)"
)
_HOURS = r"(?: ?(?P<hours>h(?:s|rs?|oras)?)\b(?:\.(?= [a-z(]|,))?)"
_MINUTES = rf"(?:[0-5]\d(?![\d:]|\.\d)|5\b|{CARDINAL})"
_PAST = (
    rf"(?:(?P<mark>[:.,h']) ?(?P<digits>[0-5]\d)(?::\d\d)?(?!\d)|"
    rf" (?:(?P<way>y|con|menos) (?P<minutes>media|(?:un )?cuarto|(?!un ){_MINUTES})|"
    rf"(?P<spoken>(?=quince|veint|treinta|cuarenta|"
    rf"cincuenta){CARDINAL}))(?! {COUNTED}(?<!minutos))(?: minutos)?)"
)

RULES.fixed(_NUMBERED.split(), r"[a-z]+\.? ?\d{1,12}(?:[.-]\d{1,6}){0,3}(?![\d:]|\.\d)")
RULES.fixed([DIGITS], r"\d[\d.,]{0,12} ?(?:€|euros?\b|pesos|dolares|soles)|\d{3}(?: \d{2,3}){2,3}\b")
RULES.fixed(
    ["mediodia", "medio"], r"medio ?dia\b(?!,? (?:a|sobre|hacia|tipo|a eso de) las? )", ClockTime(12, 0, "pm")
)
RULES.fixed(["mediodia"], r"mediodia(?=,? (?:a|sobre|hacia|tipo|a eso de) las? )", MIDDAY)
RULES.fixed(["medianoche"], r"medianoche", ClockTime(24, exact=True))
RULES.fixed(["misma", "mismo"], r"misma hora\b|mismo horario\b", SameTime())
RULES.fixed(["hora"], r"hora (?:de siempre|habitual)", SameTime())


def _half(match: Match, hour: int) -> Half:
    if match["letter"]:
        return "am" if match["letter"] == "a" else "pm"
    if not match["part"]:
        return ""
    small_hours = match["part"] == "madrugada" or (match["part"] == "noche" and (hour < 5 or hour == 12))
    return (
        "am"
        if small_hours
        or (hour < 12 and match["part"] == "manana")
        or (5 < hour < 12 and match["part"] == "dia")
        else "pm"
    )


def _shifted(found: ClockTime, minutes: int) -> ClockTime:
    """The clock time that lies `minutes` after a full hour, or before it."""
    if minutes >= 0:
        return replace(found, minute=minutes)
    if found.is_settled:
        return ClockTime(*divmod((found.minutes_in("") + minutes) % 1440, 60), exact=True)
    return replace(found, hour=found.hour - 1 or 12, minute=60 + minutes)


def _minutes(words: str) -> int:
    return 30 if words == "media" else 15 if words.endswith("cuarto") else number(words)


@RULES.on(
    [*_NUMBERS, "las", "la", "cuarto"],
    rf"(?:(?P<short>(?:un )?cuarto|5|10|20|25|cinco|diez|veinte|veinticinco) para )?"
    rf"(?P<article>las |la (?=1\b|una\b))?(?P<hour>\d\d?|(?!un ){CARDINAL}){_PAST}?(?![\d/%]|[.,]\d)"
    rf"{_HOURS}?(?P<sharp> en punto)?{_HALF}?(?P<late> (?:menos|y) (?:cuarto|media))?(?![a-z])",
)
def _clock(match: Match) -> list[Value] | None:
    hour, lead = number(match["hour"]), match.string[max(0, match.start() - 12) : match.start()]
    words = match["minutes"] or match["spoken"] or match["digits"] or "0"
    if lead.endswith("entre ") and match["way"] == "y" and words not in ("media", "cuarto"):
        return None  # "Entre las 3 y 5" is a range.
    if (
        match["hours"]
        and not (match["article"] or match["digits"])
        and (hour < 7 or match["hours"] == "horas")
    ):
        return None  # "2 horas" is a length.
    minutes = -_minutes(match["short"]) if match["short"] else _minutes(words)
    if match["late"]:
        minutes = _minutes(match["late"].split()[1])
    if match["way"] == "menos" or "menos" in (match["late"] or ""):
        minutes = -minutes
    half = _half(match, hour)
    found = clock(hour, 0, half, padded=match["hour"][0] == "0")
    if found is None or abs(minutes) > 59 or (hour == 24 and minutes > 0):
        return None
    if hour == 12 and match["part"] == "noche" and not minutes:
        return [ClockTime(24, exact=True)]
    led = match["article"] and (
        match["hour"].isdigit()
        or lead.endswith((" a ", "sobre ", "hacia ", "dedor de ", "cerca de "))
        or lead == "a "
    )
    fraction = words in ("media", "cuarto") or match["way"] == "menos" or (match["article"] and minutes)
    spoken = match["way"] == "y" and hour <= 12 and words in ("veinte", "veinticinco")
    fraction = fraction or (spoken and not match["hour"].isdigit())
    marked = half or match["hours"] or match["sharp"] or match["mark"] in (":", "h") or fraction or led
    # People dine late, and who writes "7 h" would write "19 h" for the evening.
    toss_up = 6 if match["hours"] else 7
    return [replace(_shifted(found, minutes), bare=not marked, latest=11, toss_up=toss_up)]


@RULES.on(["las", "la"], rf"las? (\d\d?|{CARDINAL})(?= y )")
def _first_of_a_range(match: Match) -> list[Value] | None:
    return one(clock(number(match[1]), bare=not match.string.endswith("entre ", 0, match.start())))


RULES.fixed(["las"], rf"las (?:\d\d?|{CARDINAL}) {COUNTED}")
RULES.fixed([DIGITS, "las"], r"(?:las )?12(?::00)? ?m(?:\.|d\b|\b)", ClockTime(12, 0, "pm"))

_LENGTH = (
    r"(?:(?P<share>media|(?:un )?cuarto de|tres cuartos de) (?:hora|horita)\b|"
    rf"(?:(?P<hours>\d(?:[.,]\d)?|{CARDINAL}|un par de) ?(?:horas?|horitas?|hs?|hrs?)\b|hora(?= y media))"
    r"(?: y (?P<extra>media|cuarto|\d\d(?= min))(?: min(?:utos)?)?)?|"
    rf"(?:\d\d? ?(?:-|a|o) ?(?=\d))?(?P<minutes>\d{{1,3}}|{CARDINAL}) ?min(?:utos|utitos|s)?\b)"
)


def _length_in_minutes(match: Match) -> int:
    if match["share"]:
        return 30 if match["share"] == "media" else 45 if match["share"].startswith("tres") else 15
    if match["minutes"]:
        return number(match["minutes"])
    hours = match["hours"] or "1"
    amount = float(hours.replace(",", ".")) if hours[0].isdigit() else 2 if "par" in hours else number(hours)
    return round(amount * 60) + _minutes(match["extra"] or "0")


@RULES.on([*_NUMBERS, "media", "cuarto", "hora"], _LENGTH)
def _length(match: Match) -> list[Value]:
    return [Length(_length_in_minutes(match))]


@RULES.on(["dentro"], rf"dentro de (?:un[oa]s )?{_LENGTH}")
@RULES.on(["en"], rf"en (?:un[oa]s )?{_LENGTH}(?=[.?!,]|$)")
def _ahead(match: Match) -> list[Value]:
    return [Ahead(_length_in_minutes(match))]
