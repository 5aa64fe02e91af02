"""Numbers in Chinese characters."""

from mailagent.language.topics.numerals import Numerals

_DIGITS = {char: n for n, char in enumerate("零一二三四五六七八九")} | {"〇": 0, "兩": 2}
_UNIT = "[一二三四五六七八九]"
NUMERALS = "".join(_DIGITS) + "十廿"
NUMBER = rf"(?:\d{{1,2}}|[二三四五六七八九]?十{_UNIT}?|廿{_UNIT}?|[零〇]?{_UNIT}|[兩零])"


def number(text: str) -> int:
    """The value of digits, or of what `NUMBER` matched."""
    if text.isdecimal():
        return int(text)
    tens, ten, units = text.replace("廿", "二十").partition("十")
    if ten:
        return _DIGITS.get(tens, 1) * 10 + _DIGITS.get(units, 0)
    return int("".join(str(_DIGITS[char]) for char in text))


WORDS = Numerals(NUMBER, lambda text: number(text) if text and not text.strip(NUMERALS) else None)
