"""Numbers in English words."""

from mailagent.language.pattern import any_of
from mailagent.language.topics.numerals import Numerals

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_SMALL_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_TENS_NAMES = "twenty thirty forty fifty sixty seventy eighty ninety"
_TENS = {word: 10 * n for n, word in enumerate(_TENS_NAMES.split(), 2)}
CARDINALS = {word: n for n, word in enumerate(_SMALL.split(), 1)} | _TENS
ORDINALS = {word: n for n, word in enumerate(_SMALL_ORDINALS.split(), 1)} | {"twentieth": 20, "thirtieth": 30}
HOURS = tuple(CARDINALS)[:12]

HOUR = any_of(HOURS)
CARDINAL = rf"(?:{any_of(_TENS)}[- ]{any_of(HOURS[:9])}|{any_of(CARDINALS)})\b"
ORDINAL = rf"(?:(?:twenty|thirty)[- ])?{any_of(ORDINALS)}\b"


def _value(text: str) -> int | None:
    if (digits := text.rstrip("stndrh ")).isdecimal():
        return int(digits)
    return (
        sum(CARDINALS.get(word) or ORDINALS.get(word, 0) for word in text.replace("-", " ").split()) or None
    )


def number(text: str) -> int:
    """The value of digits, or of what `CARDINAL` or `ORDINAL` matched."""
    return _value(text) or 0


WORDS = Numerals(CARDINAL, _value)
