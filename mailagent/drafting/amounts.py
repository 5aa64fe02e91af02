"""Finds a large amount in the results of the user's tools.

An unlabelled number counts as an amount, so review asks for a second confirmation.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from mailagent.language import registry
from mailagent.language.merged import lazy_pattern, merged
from mailagent.language.topics.money import MoneyWords

CURRENCY_CODES = "usd|eur|gbp|twd|ntd|nt|cny|rmb|jpy|hkd|sgd|aud|cad|chf|inr|krw"
_NO_MONEY = lazy_pattern(
    MoneyWords,
    lambda words: (
        rf"\b\d{{4}}-\d\d-\d\d\S*|\b(?!(?:{CURRENCY_CODES})\d)[a-z]+\d[\w-]*"
        rf"|(?-i:\b(?!(?i:{CURRENCY_CODES})-)[A-Z]+-\d[\w-]*)|#\d+"
        rf"|\b{words.count_label}\W{{1,4}}\d[\d,]*"
        rf"|(?<![$€£¥\d.,])\d[\d,]* {words.count_unit}\b"
    ),
    re.IGNORECASE | re.ASCII,
)


def second_confirmation(facts: Iterable[str], limit: float) -> str:
    """Why a draft written from `facts` needs a second confirmation, or ""."""
    found = [figure for fact in facts for figure in _figures(fact)]
    value, words = max(found, default=(0.0, ""))
    if value <= limit:
        return ""
    return f"Your tool gave the figure {words}, which is above {limit:,.10g}. Send this draft?"


def scale_pattern() -> str:
    """Matches a word that multiplies the figure before it, in any language."""
    longest_first = sorted(_scales(), key=len, reverse=True)
    return "|".join(re.escape(word) + r"\b" * word[-1].isascii() for word in longest_first)


@cache
def _scales() -> dict[str, float]:
    languages = registry.all_words(MoneyWords).values()
    return {word: scale for words in languages for word, scale in words.scales.items()}


@cache
def _numerals() -> dict[str, int]:
    languages = registry.all_words(MoneyWords).values()
    return {digit: value for words in languages for digit, value in words.numerals.items()}


@cache
def _numeral_scales() -> list[str]:
    """The scales that can stand inside a figure in numerals, the largest first."""
    languages = registry.all_words(MoneyWords).values()
    found = (word for words in languages if words.numerals for word in words.scales if len(word) == 1)
    return sorted(found, key=lambda word: -_scales()[word])


@cache
def _figure_pattern() -> re.Pattern[str]:
    numerals = "".join([*_numerals(), *_numeral_scales()])
    return re.compile(
        r"(?P<digits>\d{1,3}(?:[ '’]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*)"
        rf"(?: ?(?P<scale>{scale_pattern()}))?"
        rf"|(?P<numeral>[{numerals}]{{1,16}})(?={merged(MoneyWords).numeral_unit})",
        re.IGNORECASE | re.ASCII,
    )


def _figures(text: str) -> Iterator[tuple[float, str]]:
    for found in _figure_pattern().finditer(_NO_MONEY().sub("|", unicodedata.normalize("NFKC", text))):
        if found["numeral"]:
            yield _numeral_value(found["numeral"]), found[0]
        else:
            yield _value(found["digits"]) * _scales().get((found["scale"] or "").lower(), 1), found[0]


def _value(digits: str) -> float:
    """A last mark with three digits after it groups thousands, as in 1,200 and 1.200, unless 0 leads."""
    *groups, last = re.split(r"[ '’.,]", digits)
    if groups and (len(last) != 3 or groups == ["0"]):
        return float(f"{''.join(groups)}.{last}")
    return float("".join([*groups, last]))


def _numeral_value(numeral: str) -> float:
    for unit in _numeral_scales():
        if unit in numeral:
            times, _, rest = numeral.partition(unit)
            return (_numeral_value(times) or 1) * _scales()[unit] + _numeral_value(rest)
    return float("".join(str(_numerals()[digit]) for digit in numeral) or 0)
