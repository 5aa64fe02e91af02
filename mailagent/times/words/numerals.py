"""Numbers in English and Chinese words."""

from mailagent.times.words.rule import any_of

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_SMALL_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90}
CARDINALS = {word: n for n, word in enumerate(_SMALL.split(), 1)} | _TENS
ORDINALS = {word: n for n, word in enumerate(_SMALL_ORDINALS.split(), 1)} | {"twentieth": 20, "thirtieth": 30}
HOURS = tuple(CARDINALS)[:12]

HOUR = any_of(HOURS)
CARDINAL = rf"(?:{any_of(_TENS)}[- ]{any_of(HOURS[:9])}|{any_of(CARDINALS)})\b"
ORDINAL = rf"(?:(?:twenty|thirty)[- ])?{any_of(ORDINALS)}\b"

_HAN_DIGITS = {char: n for n, char in enumerate("零一二三四五六七八九")} | {"〇": 0, "兩": 2}
_UNIT = "[一二三四五六七八九]"
HAN_NUMERALS = "".join(_HAN_DIGITS) + "十廿"
HAN_NUMBER = rf"(?:\d{{1,2}}|[二三四五六九]?十{_UNIT}?|廿{_UNIT}?|[零〇]?{_UNIT}|[兩零])"


def number(text: str) -> int:
    """The value of digits, or of what `CARDINAL`, `ORDINAL` or `HAN_NUMBER` matched."""
    if text[0] in "0123456789":
        return int(text.rstrip("stndrh "))
    if text.isascii():
        return sum(CARDINALS.get(word) or ORDINALS.get(word, 0) for word in text.replace("-", " ").split())
    tens, ten, units = text.replace("廿", "二十").partition("十")
    if ten:
        return _HAN_DIGITS.get(tens, 1) * 10 + _HAN_DIGITS.get(units, 0)
    return int("".join(str(_HAN_DIGITS[char]) for char in text))
