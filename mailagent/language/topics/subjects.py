"""The prefixes that mail programs put before the subject of a reply or a forward."""

import re
from dataclasses import dataclass

from mailagent.language.merged import lazy_pattern


@dataclass(frozen=True)
class Subjects:
    """Each field is a regular expression for the prefix without its colon, and is matched in any case."""

    reply: str = ""
    """As "Re"."""
    forward: str = ""
    """As "Fwd"."""
    ambiguous: str = ""
    """A prefix of either kind that may also be the start of an ordinary subject, such as one letter."""


_COLON = r"(?:\[\d{1,3}\])?\s{0,3}[:：]\s*"
_LIST_TAG = r"(?:\[[^\[\]]{1,40}\] ?)?"
_REPLY = lazy_pattern(Subjects, lambda words: rf"\s*{words.reply}{_COLON}", re.IGNORECASE)
_REPLY_INSIDE = lazy_pattern(Subjects, lambda words: rf"(?<![a-z]){words.reply}{_COLON}", re.IGNORECASE)
_FORWARD = lazy_pattern(Subjects, lambda words: rf"\s*{words.forward}{_COLON}", re.IGNORECASE)
_PREFIXES = lazy_pattern(
    Subjects, lambda words: rf"\s*(?:{_LIST_TAG}(?:{words.reply}|{words.forward}){_COLON}){{1,20}}", re.I
)
_POSSIBLE_PREFIXES = lazy_pattern(
    Subjects,
    lambda words: rf"\s*(?:{_LIST_TAG}(?:{words.reply}|{words.forward}|{words.ambiguous}){_COLON}){{1,20}}",
    re.IGNORECASE,
)


def is_reply(subject: str) -> bool:
    """Whether the subject starts with a reply's prefix, in any language."""
    return _REPLY().match(subject) is not None


def has_reply_prefix(subject: str) -> bool:
    """Whether a reply's prefix stands anywhere, as in "Out of office Re: Budget"."""
    return _REPLY_INSIDE().search(subject) is not None


def is_forward(subject: str) -> bool:
    """Whether the subject starts with a forward's prefix, in any language."""
    return _FORWARD().match(subject) is not None


def without_prefixes(subject: str, *, ambiguous: bool = False) -> str:
    """The subject after its reply and forward prefixes, and any list tags before them."""
    found = (_POSSIBLE_PREFIXES if ambiguous else _PREFIXES)().match(subject)
    return subject[found.end() :] if found else subject


def has_prefix(subject: str) -> bool:
    """Whether the subject is that of a reply or a forward."""
    return _PREFIXES().match(subject) is not None
