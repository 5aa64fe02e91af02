"""Recognises what programs and lawyers add under a mail: device lines, disclaimers and list footers."""

import re
from functools import cache

from mailagent.language.merged import lazy_pattern, merged
from mailagent.language.topics.boilerplate import Boilerplate

_SENT_FROM = lazy_pattern(
    Boilerplate,
    lambda words: rf"{words.sent_from}(?: ?[\w&'’®™.!-]{{1,20}} ){{0,4}}? ?{words.device}(?P<rest>.*)",
    re.IGNORECASE,
)
_AFTER_DEVICE = lazy_pattern(
    Boilerplate,
    lambda words: (
        rf"[\w®™]{{0,8}}(?: (?:[A-Z\d(][\w®™&()-]*+|{words.after_device})){{0,9}}"
        rf"\W{{0,2}}(?: ?(?i:{words.apology})\W?)?"
    ),
)
_OTHER_DEVICE_LINE = lazy_pattern(Boilerplate, lambda words: words.device_line)
_LINK = re.compile(r"<https?://[^<>]*+>|\(https?://[^()]*+\)")
_WHEN = lazy_pattern(Boilerplate, lambda words: rf"\d:\d\d\b|{words.time_word}", re.IGNORECASE)
_ABOUT_ITSELF = lazy_pattern(Boilerplate, lambda words: words.about_itself)
_HEADING = lazy_pattern(Boilerplate, lambda words: rf"\W*+{words.heading}")
_PERSONAL = lazy_pattern(Boilerplate, lambda words: rf"[?？](?:\s|$)|{words.personal}")
_BANNER = lazy_pattern(Boilerplate, lambda words: rf"\W*+{words.banner}\W*+")
_FOOTER = lazy_pattern(Boilerplate, lambda words: words.footer, re.MULTILINE)


def is_device_line(line: str) -> bool:
    """The whole line is something like "Sent from my iPhone"."""
    line = _LINK.sub("", line[:300]).strip(" \t-*_")
    if len(line) > 120:
        return False
    found = _SENT_FROM().match(line)
    if found is None:
        return _OTHER_DEVICE_LINE().fullmatch(line) is not None
    return _AFTER_DEVICE().fullmatch(found["rest"]) is not None and not _WHEN().search(line)


def disclaimer_start(paragraph: list[str]) -> int | None:
    """The line where a disclaimer begins. It may follow the sender's lines with no blank line between."""
    for index, line in enumerate(paragraph[:15]):
        words = line[:200].lower()
        opens = _HEADING().match(words) or _ABOUT_ITSELF().search(words)
        if opens and _is_disclaimer("\n".join(paragraph[index:])):
            return index
    return None


def _is_disclaimer(paragraph: str) -> bool:
    """Legal wording about the mail itself. One or two such words also turn up in people's own sentences."""
    if len(paragraph) < 40:
        return False
    text = " ".join(paragraph[:3000].lower().split())
    if not _ABOUT_ITSELF().search(text[:250]) or _PERSONAL().search(text):
        return False
    return sum(cue.search(text) is not None for cue in _legal_cues()) >= 3


@cache
def _legal_cues() -> list[re.Pattern[str]]:
    words = merged(Boilerplate)
    cues = (
        words.confidential, words.privileged, words.addressee, words.by_mistake, words.notify,
        words.delete, words.prohibited, words.disclosure, words.liability,
    )  # fmt: skip
    return [re.compile(cue) for cue in cues]


def is_footer(text: str) -> bool:
    return _FOOTER().search(text.lower()) is not None


def is_banner(paragraph: str) -> bool:
    """The warning that a company's gateway puts above mail from outside."""
    text = " ".join(paragraph.lower().split())
    return len(text) < 400 and _BANNER().fullmatch(text) is not None
