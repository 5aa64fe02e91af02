"""Finds what a draft states that nobody gave: placeholders, amounts, promises, addresses and links."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, partial

from mailagent.drafting.amounts import CURRENCY_CODES, scale_pattern
from mailagent.language import registry
from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.draft_checks import DraftChecks
from mailagent.language.topics.money import MoneyWords
from mailagent.text import one_line

_FLAGS = re.IGNORECASE | re.MULTILINE | re.ASCII

PLACEHOLDER = lazy_pattern(
    DraftChecks,
    lambda words: (
        r"\[(?!\d+\]|\.\.\.\]|…\]|sic\]|external\])[^\[\]\n]{1,60}\](?!\()|\{+[^{}\n]{1,60}\}+"
        r"|<[a-z][a-z _]{1,40}>|(?<![a-z])x{3,}(?![a-z])|(?<!_)_{3,15}(?!_)|" + words.placeholder
    ),
    _FLAGS,
)
_ABOUT_ITSELF = lazy_pattern(DraftChecks, lambda words: words.about_itself + "|^```", _FLAGS)

_NUMBER = r"\d+(?:[,.]\d+)*"
_YEN_AND_WON = "\u5186\uc6d0"
AMOUNT = lazy_pattern(
    MoneyWords,
    lambda words: (
        rf"(?:[$€£¥₩₹]|\b(?:{CURRENCY_CODES})|{words.price_is})"
        rf" ?{_NUMBER}(?: ?(?:{scale_pattern()}))?"
        rf"|(?<![\d,.]){_NUMBER} ?(?:(?:{scale_pattern()})\.?)? ?"
        rf"(?:[$€£%{_YEN_AND_WON}]|(?:{CURRENCY_CODES})\b"
        rf"|{words.unit_after})"
        rf"|{words.spelled_amount}"
    ),
    _FLAGS,
)

_CONTACT = re.compile(
    r"\b(?:[a-z][a-z+]{1,10}://|www\.|mailto:)[!#-'*-;=?-~]+|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
    r"|(?<![\w.-])(?:[a-z0-9-]+\.)+(?:[a-z]{2,}/[!#-'*-;=?-~]*"
    r"|(?:com|org|net|edu|gov|io|co|ai|app|dev|info|biz|xyz|ly|me|us|uk|de|ru|tw|cn|hk|jp|example|test)\b)",
    _FLAGS,
)
LIST_MARK = re.compile(r"^\s*\(?\d{1,2}[.)、]", re.MULTILINE)


def check(text: str, given: str, thread: str, dots_group_thousands: bool) -> Iterator[str]:
    """`given` is the user's. The `thread` may lend a link or a quantity, but never an amount or a promise."""
    numbers = partial(_numbers, dots_group_thousands=dots_group_thousands)
    text, given, thread = (unicodedata.normalize("NFKC", part) for part in (text, given, thread))
    for match in PLACEHOLDER().finditer(text):
        if match[0] not in given:
            yield f"has the placeholder {quote(match[0])}"
    if (remark := _ABOUT_ITSELF().search(text)) and remark[0].lower() not in given.lower():
        yield f"talks about itself: {quote(remark[0])}"
    known_contacts = _contacts(f"{given}\n{thread}")
    for contact in sorted(_contacts(text) - known_contacts):
        yield f"has an address or link from nowhere: {quote(contact)}"
    for promise in _promises():
        if (made := promise.search(text)) and not promise.search(given):
            yield f"makes a promise that you did not give: {quote(made[0])}"
    text = _CONTACT.sub(" ", text)
    given_numbers = numbers(given)
    for match in AMOUNT().finditer(text):
        figures = numbers(match[0])
        if not (figures <= given_numbers if figures else match[0].lower() in given.lower()):
            yield f"names an amount that you did not give: {quote(match[0])}"
    rest = LIST_MARK.sub(" ", AMOUNT().sub(" ", text))
    # Their amount stays an amount when it is repeated without its unit.
    for figure in sorted(numbers(rest) - given_numbers - numbers(AMOUNT().sub(" ", thread))):
        yield f"has a figure from nowhere: {quote(figure)}"


def _numbers(text: str, dots_group_thousands: bool) -> set[str]:
    """With 1,200.00 and 1200 as one."""
    found = re.findall(_NUMBER, text)
    if dots_group_thousands:
        found = [re.sub(r"(?<!^0)[,.](?=\d{3}(?!\d))", "", number).replace(",", ".") for number in found]
    return {re.sub(r",(?=\d{3})|\.0+$", "", number).lstrip("0") or "0" for number in found}


def quote(words: str) -> str:
    return f"“{one_line(words, 60)}”"


@cache
def _promises() -> list[re.Pattern[str]]:
    """One pattern for each kind of promise, so that the user's words count in whichever language they are."""
    languages = (words.promises for words in registry.all_words(DraftChecks).values())
    return [re.compile("|".join(filter(None, kind)), _FLAGS) for kind in zip(*languages, strict=True)]


def _contacts(text: str) -> set[str]:
    return {match[0].rstrip(".,;:!?'/").lower() for match in _CONTACT.finditer(text)}
