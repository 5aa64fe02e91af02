"""Amounts of money in English."""

from mailagent.language.topics.money import MoneyWords

SPELLED_NUMBER = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million"
)
_UNITS = "dollars?|euros?|pounds?|yen|yuan|cents?|bucks|grand|per ?cent"

WORDS = MoneyWords(
    scales={"k": 1e3, "thousand": 1e3, "m": 1e6, "mn": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9},
    unit_after=rf"(?:{_UNITS})\b|per (?:seat|user|unit|month|year)",
    spelled_amount=rf"\b(?:(?:{SPELLED_NUMBER})[ -]){{1,6}}(?:{_UNITS})\b|\bhalf[ -]price\b",
    price_is=r"(?:\b(?:price|cost|fee|rate|total|quote)s? (?:is|of|are|will be|would be|comes to)|\bcosts)"
    r" ?(?:about |around |only )?",
    count_label="stock|quantity|qty|sku|id",
    count_unit="in stock|units|pcs|pieces",
)
