"""The request words of all languages, and the ways in which the planner applies them to a text."""

import re
from unicodedata import east_asian_width

from mailagent.language.merged import merged_any_case
from mailagent.language.topics.request_words import RequestWords

WORDS = merged_any_case(RequestWords)
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|「[^」]*」')


def earliest(patterns: tuple[str, ...], text: str) -> re.Match[str] | None:
    """The match that starts first in `text`."""
    matches = (re.search(pattern, text) for pattern in patterns)
    return min(filter(None, matches), key=re.Match.start, default=None)


def whole_match(patterns: tuple[str, ...], text: str) -> re.Match[str] | None:
    return next(filter(None, (re.fullmatch(pattern, text) for pattern in patterns)), None)


def without(found: re.Match[str]) -> str:
    """The text that was searched, with a space in place of the match."""
    return f"{found.string[: found.start()]} {found.string[found.end() :]}"


def is_pronoun(text: str) -> bool:
    """Whether `text` points back at the mail or person in hand. An empty text does."""
    return bool(re.fullmatch(WORDS.pronoun, text))


def keywords(text: str) -> str:
    return " ".join(re.sub(WORDS.stop_word, " ", text).split())


def mask_quotations(text: str) -> str:
    """`text` at the same length, with nothing to match inside quotation marks."""
    return _QUOTED.sub(lambda quoted: "x" * len(quoted[0]), text)


def starts_with_quotation(text: str) -> bool:
    return bool(_QUOTED.match(text.lstrip()))


def sentence(text: str) -> str:
    """Dictated words with a capital and a full stop. Words in quotation marks stay exactly as typed."""
    text = text.strip()
    if quoted := re.fullmatch(r'["“「](.*)["”」][.。]?', text, re.DOTALL):
        return quoted[1]
    if text and text[-1] not in ".?!。？！":
        text += "。" if east_asian_width(text[-1]) in ("W", "F") else "."
    return text[:1].upper() + text[1:]
