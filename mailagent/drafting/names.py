"""What to call someone, from their display name. It is a part of that name or nothing, never a guess."""

import re

from mailagent.language import registry
from mailagent.language.merged import lazy_pattern, merged
from mailagent.language.topics.courtesies import Courtesies
from mailagent.language.topics.personal_names import NameWords
from mailagent.language.topics.replies import Replies
from mailagent.text import one_line

_HAN = "\u3400-\u9fff"
_WORD = re.compile(r"[^\W\d_]+(?:[-'’.][^\W\d_]+)*\.?")
# What stands after one of these is a company, a department or a service, not the name.
_AFTER_NAME = lazy_pattern(
    NameWords, lambda words: rf"\s[-–—@]\s|[|/｜·•:：]|\s{words.before_affiliation}\s", re.IGNORECASE
)
_BRACKETED = re.compile(r"[(（\[【<]([^)）\]】>]*)[)）\]】>]?")

_TITLES = lazy_pattern(Courtesies, lambda words: words.title + r"\.?", re.IGNORECASE)
_SUFFIXES = lazy_pattern(NameWords, lambda words: words.suffixes + r"\.?", re.IGNORECASE)
_COMPANY = lazy_pattern(NameWords, lambda words: rf"^[^,]+,\s*{words.legal_forms}\b", re.IGNORECASE)
_PARTICLE = lazy_pattern(NameWords, lambda words: words.particles, re.IGNORECASE)
_ROLE = lazy_pattern(NameWords, lambda words: rf"\b{words.roles}\b|&", re.IGNORECASE)
_HAN_ROLE = lazy_pattern(NameWords, lambda words: words.han_roles, re.IGNORECASE)
# Four characters are far more often a firm than a person, unless they hold a title or a double surname.
_HAN_NAME = lazy_pattern(
    NameWords,
    lambda words: (
        f"[{_HAN}]{{1,4}}{merged(Courtesies).title_after_name}|[{_HAN}]{{2,3}}"
        f"|{words.han_double_surnames}[{_HAN}]{{2}}"
    ),
    re.IGNORECASE,
)
_FAMILY_NAME = lazy_pattern(NameWords, lambda words: words.often_first, re.IGNORECASE)


def name_to_address(display_name: str, language: str, formal: bool) -> str:
    """The name for the greeting of a draft in `language`. Empty where no person is named."""
    replies = registry.words(Replies, language)
    return han_name(display_name) if replies and replies.han_script else latin_name(display_name, formal)


def latin_name(display_name: str, formal: bool) -> str:
    """As it follows "Dear" or "Hi": "Ann", "Ann Lee" or "Dr. Lee". Empty where no person is named."""
    title, words = _title_and_words(display_name)
    if not words:
        return ""
    unsure_order = len(words) > 1 and bool(_FAMILY_NAME().fullmatch(words[0]))
    if title:
        return " ".join([title, *(words if unsure_order else words[1:] or words)])
    initial = len(words[0].replace(".", "")) == 1 or "." in words[0]
    if initial and len(words) == 1:
        return ""
    return " ".join(words) if formal or unsure_order or initial else words[0]


def given_name(display_name: str) -> str:
    """As a friend is greeted, with no title. Empty where a title and a surname are all that is known."""
    title, words = _title_and_words(display_name)
    return "" if title and len(words) < 2 else latin_name(" ".join(words), formal=False)


def is_role(word: str) -> bool:
    """Whether the word stands for a function or a firm, as "billing" does, and not for a person."""
    return _ROLE().fullmatch(word) is not None


def han_name(display_name: str) -> str:
    """The name in Han characters with any title, or else the given name. Empty if there is none."""
    joined = re.sub(f"^([{_HAN}]) (?=[{_HAN}]{{1,2}}$)", r"\1", one_line(display_name, 120))
    for run in re.findall(f"[{_HAN}]+", joined):
        if _HAN_NAME().fullmatch(run) and not _HAN_ROLE().search(run):
            return str(run)
    return latin_name(display_name, formal=False)


def _title_and_words(display_name: str) -> tuple[str, list[str]]:
    """The title, and the words of the name with the given name first."""
    text = one_line(display_name, 120).strip("'\" ")
    outside = re.sub(f"[{_HAN}]+", " ", _BRACKETED.sub(" ", text))
    if not outside.strip() and (inside := _BRACKETED.search(text)):
        outside = inside[1] if " " in inside[1].strip() else ""
    parts = [part.split() for part in _AFTER_NAME().split(outside)[0].replace('"', " ").split(",")]
    parts = [part for part in parts if part and not all(map(_SUFFIXES().fullmatch, part))]
    if not parts or _COMPANY().search(outside):
        return "", []
    words = parts[0]
    if len(parts) > 1 and not _ROLE().search(" ".join(parts[1])):
        if len(words) > 1 and not _PARTICLE().fullmatch(words[0]):
            return "", []  # "Ann Lee, Acme" and "Garcia Marquez, Gabriel" look alike
        words = parts[1] + words
    title = ""
    while words and _TITLES().fullmatch(words[0]):
        title, words = title or words[0].capitalize(), words[1:]
    if len(words) > 2 and _SUFFIXES().fullmatch(words[-1]):
        words = words[:-1]
    if not 0 < len(words) <= 4 or not all(map(_is_name_word, words)) or _ROLE().search(" ".join(words)):
        return "", []
    if len(words) > 1 and words[0].isupper() and len(words[0].strip(".")) > 2 and words[-1].istitle():
        words = [*words[1:], words[0]]  # "DUPONT Marie"
    if all(word.islower() for word in words):
        return title, [word.title() for word in words]
    return title, [word.title() if word.isupper() and len(word) > 2 else word for word in words]


def _is_name_word(word: str) -> bool:
    is_login_or_domain = re.search(r"\w\w\.\w|\.\w\w", word)
    return len(word) <= 24 and bool(_WORD.fullmatch(word)) and not is_login_or_domain
