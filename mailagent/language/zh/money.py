"""Amounts of money in Chinese."""

from mailagent.language.topics.money import MoneyWords

_NUMBER = "[一二兩两三四五六七八九十百千萬万億亿零壹貳贰參叁肆伍陸陆柒捌玖拾佰仟]{1,16}"
_LARGE = {"萬": 1e4, "万": 1e4, "億": 1e8, "亿": 1e8}
_SMALL = {"百": 1e2, "千": 1e3}

WORDS = MoneyWords(
    scales={"十": 10, **_SMALL, **_LARGE}
    | {small + large: _SMALL[small] * _LARGE[large] for small in _SMALL for large in _LARGE},
    unit_after="[元塊块折]|[美歐欧日港][元金圓幣币]",
    spelled_amount=f"{_NUMBER}(?:[美歐欧日港]?元|塊錢|块钱|折(?!衷|中))|百分之{_NUMBER}",
    price_is="[台臺民港][幣币]|美[金元]|(?:價格|价格|[報單總]價|[报单总]价|[費费]用)[是為为約约:]+",
    numerals={character: value for value, character in enumerate("零一二三四五六七八九")}
    | {"兩": 2, "两": 2},
    numeral_unit="[美歐欧日港]?[元圓塊块]",
)
