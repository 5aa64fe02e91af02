"""Recognises the line that introduces a quote, such as "On Monday, Ann wrote:", also when it is wrapped.

Such a line is made of a date, a name, an address and a verb. One with other words in it is a sentence of
the sender's, and stays.
"""

import re
from dataclasses import dataclass

from mailagent.language.merged import lazy_pattern, merged
from mailagent.language.topics.attributions import Attributions

ADDRESS = re.compile(r"[\w'\"]@[\w-]")
CLOCK = lazy_pattern(
    Attributions,
    lambda words: rf"(?<!\d)\d\d?[:h：][0-5]\d(?!\d)|(?:{words.before_dotted_clock}|\d{{4}},) ?\d\d?\.\d\d",
)
_DATE = lazy_pattern(
    Attributions, lambda words: rf"(?<!\d)(?:19|20)\d\d(?!\d)|(?<!\d)\d\d?[./-]\d\d?[./-]\d\d|{words.date}"
)
_DAY = re.compile(r"\b[A-Z][a-z]{2,8}\.? \d\d?\b|\b\d\d?\.? [A-Za-z]{3}")
_VERB = lazy_pattern(Attributions, lambda words: words.verb, re.IGNORECASE)
_OPENER = lazy_pattern(
    Attributions, lambda words: rf"[-*\s]{{0,12}}(?:{words.opener}|\d|\w{{2,10}}\.?,? \d)", re.IGNORECASE
)
_NAME_FIRST = re.compile(r"[^<\d]{1,60}<[^<>]{3,100}>")
_NOT_WORDS = re.compile(r"<[^<>]*+>|\"[^\"]*+\"|\([^()]*+\)|\[[^\[\]]*+\]|\S*+(?<=@)|(?<!\S)[^\s@]*+@\S*+")
_LOWER_WORD = re.compile(r"(?<![\w'’.-])[^\W\d_]{2,}")
_SENTENCE = lazy_pattern(
    Attributions,
    lambda words: rf"{words.sentence_word}(?![^<>]{{0,80}}>)|[。？！]|[?!](?:\s|$)|[a-z]{{4}}\. [A-Z]",
)
_ENDS_SENTENCE = re.compile(r"(?:[a-z]{5}\.|[!?。！？])$")
_GROUPWISE = re.compile(r"\s*>>> ?\S.{3,200}\d.{0,12}>>>\s*$")
_WIDE = re.compile("[\u3040-\u9fff]")
_LONGEST = 320
_MOST_LINES = 4


@dataclass(frozen=True)
class Attribution:
    start: int
    """The index of its first line."""
    likely: bool
    """Enough in a reply: it has a date, and the verb or the time of day."""
    certain: bool
    """A program wrote it: it has the verb, and an address or the time of day."""


def is_attribution(line: str) -> bool:
    return attribution_ending_at([line], 0, 0) is not None


def is_groupwise(line: str) -> bool:
    """GroupWise frames its attribution in ">>>" and does not mark the quote."""
    return _GROUPWISE.match(line) is not None and CLOCK().search(line) is not None


def attribution_ending_at(lines: list[str], end: int, floor: int) -> Attribution | None:
    """The attribution whose last line is `end` and whose first is not above `floor`."""
    last = lines[end].rstrip(" \t-*_\u200e\u200f")
    if len(last) > _LONGEST or not last.endswith((":", "：", ">", *merged(Attributions).endings)):
        return None
    text = last.strip()
    alone = _judge(text, end)
    for start in range(end, max(floor, end - _MOST_LINES + 1) - 1, -1):
        if start < end:
            above = lines[start].strip()
            if not above or _ENDS_SENTENCE.search(above) or len(above) + len(text) > _LONGEST:
                break
            text = f"{above} {text}"
        whole = (_DATE().search(text) or _DAY.search(text)) and (
            _OPENER().match(text) or _NAME_FIRST.match(text)
        )
        if whole and (found := _judge(text, start)):
            return found
    return alone


def _judge(text: str, start: int) -> Attribution | None:
    verb = _VERB().search(text) is not None
    dated = _DATE().search(text) is not None
    timed = CLOCK().search(text) is not None
    addressed = ADDRESS.search(text) is not None
    if not verb and not (dated and addressed and "<" in text):
        return None
    if text.endswith(">") and (verb or not text[:1].isdigit()):
        return None
    words = _VERB().sub(" ", _NOT_WORDS.sub(" ", text))
    machine_made = verb and dated and timed and addressed and _OPENER().match(text) is not None
    if not machine_made:
        vocabulary = merged(Attributions)
        for word in vocabulary.before_clock if timed else ():
            words = words.replace(f" {word} ", " ")
        if _SENTENCE().search(words):
            return None
        others = [
            word for word in _LOWER_WORD.findall(words) if word.islower() and word not in vocabulary.filler
        ]
        if len(others) > (4 if dated or timed else 3 if addressed or "," in words else 1):
            return None
        if len(_WIDE.findall(words)) > (30 if dated else 8):
            return None
    return Attribution(start, dated and (verb or timed), verb and (addressed or timed))
