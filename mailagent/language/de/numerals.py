"""Numbers in German words."""

from mailagent.language.de.spelling import by_spelling, either_spelling
from mailagent.language.pattern import any_of
from mailagent.language.topics.numerals import Numerals

_SMALL = (
    "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn "
    "siebzehn achtzehn neunzehn"
)
_UNITS = {word: n for n, word in enumerate(_SMALL.replace("eins", "ein").split()[:9], 1)}
_TENS = {"zwanzig": 20, "dreißig": 30, "vierzig": 40, "fünfzig": 50, "sechzig": 60, "neunzig": 90}
_SIMPLE = {word: n for n, word in enumerate(_SMALL.split(), 1)} | _TENS | {"zwo": 2}
_CARDINALS = _SIMPLE | {f"{unit}und{ten}": a + b for unit, a in _UNITS.items() for ten, b in _TENS.items()}
_STEMS = {word + ("t" if n < 20 else "st"): n for word, n in _CARDINALS.items() if 1 < n <= 31}
_STEMS |= {"erst": 1, "dritt": 3, "siebt": 7, "acht": 8}

CARDINALS = by_spelling(_CARDINALS)
ORDINALS = by_spelling({stem + ending: n for stem, n in _STEMS.items() for ending in ("e", "en", "er")})
CARDINAL = either_spelling(rf"(?:{any_of(_UNITS)}und{any_of(_TENS)}|{any_of(_SIMPLE)})\b")
_ONE = dict.fromkeys(["ein", "eine", "einer", "einen", "einem"], 1)


def _value(text: str) -> int | None:
    return int(text) if text.isdecimal() else CARDINALS.get(text) or ORDINALS.get(text) or _ONE.get(text)


def number(text: str) -> int:
    """The value of digits, a cardinal, an ordinal or the article. 0 for any other word."""
    return _value(text.rstrip(".")) or 0


WORDS = Numerals(CARDINAL, _value)
