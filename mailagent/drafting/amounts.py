"""Finds a large amount in the results of the user's tools.

An unlabelled number counts as an amount, so review asks for a second confirmation.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator

_SCALES = {
    "k": 1e3, "thousand": 1e3, "m": 1e6, "mn": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9,
    "十": 10, "百": 1e2, "千": 1e3, "萬": 1e4, "万": 1e4, "億": 1e8, "亿": 1e8,
}  # fmt: skip
_HAN_DIGITS = {character: value for value, character in enumerate("零一二三四五六七八九")} | {
    "兩": 2,
    "两": 2,
}
_FIGURE = re.compile(
    r"(?P<digits>\d{1,3}(?:[ '’]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*)"
    r"(?: ?(?P<scale>(?:k|thousand|mn?|million|bn|billion)\b|[百千]?[萬万億亿]|千))?"
    r"|(?P<han>[零一二兩两三四五六七八九十百千萬万億亿]{1,16})(?=[美歐欧日港]?[元圓塊块])",
    re.IGNORECASE | re.ASCII,
)
_CODES = "usd|eur|gbp|twd|ntd|nt|cny|rmb|jpy|hkd|sgd|aud|cad|chf|inr|krw"
_NO_MONEY = re.compile(
    rf"\b\d{{4}}-\d\d-\d\d\S*|\b(?!(?:{_CODES})\d)[a-z]+\d[\w-]*|(?-i:\b(?!(?i:{_CODES})-)[A-Z]+-\d[\w-]*)"
    r"|#\d+|\b(?:stock|quantity|qty|sku|id)\W{1,4}\d[\d,]*"
    r"|(?<![$€£¥\d.,])\d[\d,]* (?:in stock|units|pcs|pieces)\b",
    re.IGNORECASE | re.ASCII,
)


def second_confirmation(facts: Iterable[str], limit: float) -> str:
    """Why a draft written from `facts` needs a second confirmation, or ""."""
    found = [figure for fact in facts for figure in _figures(fact)]
    value, words = max(found, default=(0.0, ""))
    if value <= limit:
        return ""
    return f"Your tool gave the figure {words}, which is above {limit:,.10g}. Send this draft?"


def _figures(text: str) -> Iterator[tuple[float, str]]:
    for found in _FIGURE.finditer(_NO_MONEY.sub("|", unicodedata.normalize("NFKC", text))):
        if found["han"]:
            yield _han_value(found["han"]), found[0]
            continue
        value, scale = _value(found["digits"]), (found["scale"] or "").lower()
        for unit in [scale] if scale in _SCALES else scale:
            value *= _SCALES[unit]
        yield value, found[0]


def _value(digits: str) -> float:
    """A last mark with three digits after it groups thousands, as in 1,200 and 1.200, unless 0 leads."""
    *groups, last = re.split(r"[ '’.,]", digits)
    if groups and (len(last) != 3 or groups == ["0"]):
        return float(f"{''.join(groups)}.{last}")
    return float("".join([*groups, last]))


def _han_value(numeral: str) -> float:
    for unit in "億亿萬万千百十":
        if unit in numeral:
            times, _, rest = numeral.partition(unit)
            return (_han_value(times) or 1) * _SCALES[unit] + _han_value(rest)
    return float("".join(str(_HAN_DIGITS[digit]) for digit in numeral) or 0)
