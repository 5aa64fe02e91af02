"""Numbers in Spanish words."""

from mailagent.language.pattern import any_of
from mailagent.language.topics.numerals import Numerals

_SMALL = (
    "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis "
    "diecisiete "
    "dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro veinticinco veintiseis "
    "veintisiete veintiocho veintinueve"
)
_TENS = {"treinta": 30, "cuarenta": 40, "cincuenta": 50, "sesenta": 60, "noventa": 90}
_STEMS = {"primer": 1, "segund": 2, "tercer": 3, "cuart": 4}
CARDINALS = {word: n for n, word in enumerate(_SMALL.split(), 1)} | _TENS | {"una": 1, "un": 1}
ORDINALS = {stem + ending: n for stem, n in _STEMS.items() for ending in "oa"} | {"primer": 1, "tercer": 3}
CARDINAL = rf"(?:{any_of(_TENS)} y {any_of(_SMALL.split()[:9])}|{any_of(CARDINALS)})\b"


def _value(text: str) -> int | None:
    if text.isdecimal():
        return int(text)
    return sum(CARDINALS.get(word) or ORDINALS.get(word, 0) for word in text.split()) or None


def number(text: str) -> int:
    """The value of digits, a cardinal or an ordinal. 0 for any other word."""
    return _value(text) or 0


WORDS = Numerals(CARDINAL, _value)
