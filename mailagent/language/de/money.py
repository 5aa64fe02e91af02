"""Amounts of money in German."""

from mailagent.language.topics.money import MoneyWords
from mailagent.language.word_boundaries import whole_words

SPELLED_NUMBER = (
    "(?:eine?[mnrs]?|zwei|drei|vier|fünf|sechs?|sieb(?:en)?|acht|neun|zehn|elf|zwölf|zwanzig|drei(?:ß|ss)ig"
    "|hundert|tausend)(?:und|ein|zwei|drei|vier|fünf|sechs?|sieb(?:en)?|acht|neun|zehn|zwanzig|(?:z|ß|ss)ig"
    "|hundert|tausend){0,10}"
)
_UNITS = "euro|franken|dollar|pfund|cent|prozent"

WORDS = MoneyWords(
    scales={
        "tsd": 1e3, "tausend": 1e3, "teur": 1e3, "mio": 1e6, "millionen": 1e6,
        "mrd": 1e9, "milliarde": 1e9, "milliarden": 1e9,
    },
    unit_after=r"(?:[,.]-+ ?)?(?:franken|pfund|prozent|netto|brutto"
    r"|(?:pro|je) (?:platz|lizenz|nutzer|stück|monat|jahr))\b|,-",
    spelled_amount=whole_words(rf"{SPELLED_NUMBER}(?: million(?:en)?)? (?:{_UNITS})|halben? preis"),
    price_is=whole_words(
        r"\w{0,12}(?:preis|kosten|gebühr|summe|honorar) (?:beträgt|betragen|ist|lieg(?:t|en) bei|von)|kostet"
    ) + r" (?:etwa |rund |ca\. |nur )?",
    count_label="bestand|menge|anzahl|artikelnummer",
    count_unit="stück|stk|auf lager",
)  # fmt: skip
