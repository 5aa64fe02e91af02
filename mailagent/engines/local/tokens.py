"""Cuts text into sentences and tokens. Both Chinese scripts give the same tokens, and every clock time,
date or amount gives the one token of its kind, so that the model learns the wording and not the values."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

SCRIPTS = Path(__file__).with_name("scripts.txt")

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_COUNT = r"[\d一二两三四五六七八九十]{1,3}"
_AMOUNT = r"\d[\d,.]{0,14}"
_KINDS = {
    "LINK": r"(?:https?://|www\.)[!-~]+",
    "EMAIL": r"[a-z0-9][a-z0-9._+-]{0,40}@[a-z0-9.-]+[a-z]",
    "MONEY": rf"(?:(?:nt|us|hk)?[$€£¥]|(?:usd|eur|gbp|twd|ntd|rmb)) ?{_AMOUNT}(?<![,.])k?"
    rf"|{_AMOUNT} ?(?:万?元|万|块|美元|(?:dollars|euros?|usd|eur|gbp)\b)",
    "PERCENT": rf"{_AMOUNT} ?(?:%|percent\b)|[\d一二三四五六七八九.]{{1,3}} ?折",
    "LENGTH": r"(?:\d{1,3}[ -]?(?:min(?:ute)?s?|h(?:ou)?rs?)|half an hour|an hour)\b"
    rf"|(?:{_COUNT}|半) ?个?半?(?:分钟|小时|钟头)",
    "CLOCK": r"\d{1,2}(?:[:.]\d\d)? ?(?:[ap]\.m\b\.?|[ap]m\b|o'clock)|\d{1,2}:\d\d|(?:noon|midday)\b"
    r"|(?:half past|quarter past|quarter to) \w+"
    rf"|(?!一点(?![半钟到])){_COUNT} ?[点时](?:半|钟|整|\d\d分?|{_COUNT}分)?",
    "DATE": rf"\d{{4}}[-/]\d\d?[-/]\d\d?|\d\d?/\d\d?(?:/\d{{2,4}})?(?!\d)|{_MONTH}\.? \d\d?(?:st|nd|rd|th)?\b"
    rf"|\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}\b|\d\d?(?:st|nd|rd|th)\b"
    rf"|{_COUNT} ?月 ?{_COUNT} ?[日号]?|{_COUNT} ?号",
    "WEEKDAY": r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|weds?|thu|thurs?|fri)\b"
    r"|(?:周|星期|礼拜)[一二三四五六日天]",
    "NUMBER": r"\d+(?:[,.-]\d+)*",
}
# ASCII word boundaries, because Chinese runs straight into "3pm".
_TOKEN = re.compile(
    "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items())
    + r"|[a-zà-ɏ]+(?:'[a-z]+)?|[\u3400-\u9fff?!]",
    re.ASCII,
)
_LOOSE_APOSTROPHE = re.compile(r" (?=n't\b|'(?:s|ll|d|re|ve|m)\b)")
_SOFT_BREAK = re.compile(r"(?<=[^\n]{48})\n(?!\n)|(?<=:)\n+|\n(?=[-*•] |\d[.)] )")
_END = re.compile(
    r"(?<=[.?!])(?<!\b[ap]\.m\.)(?<!\b[MD][rs]\.)(?<!\b(?:Jan|Feb|Aug|Sep|Oct|Nov|Dec|Mrs|e\.g)\.) +"
    r"|(?<=。)|(?<=[?!;])(?=[\u3400-\u9fff])|\n+"
)


class Token(NamedTuple):
    text: str
    """A word in lower case, one Chinese character, or the name of a kind in upper case."""
    start: int
    end: int


def tidy(text: str) -> str:
    """`text` with full-width forms, apostrophes and spaces made plain."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("İ", "I")
    return _LOOSE_APOSTROPHE.sub("", "\n".join(" ".join(line.split()) for line in text.splitlines()))


def split_sentences(text: str) -> list[str]:
    """A wrapped line is joined to the next, and a list to the line that introduces it."""
    parts = _END.split(_SOFT_BREAK.sub(" ", tidy(text)))
    return [part.strip() for part in parts if any(map(str.isalnum, part))]


def tokenize(sentence: str) -> list[Token]:
    """The tokens of a tidy sentence, with their places in it."""
    folded = sentence.lower()
    if not folded.isascii():
        folded = folded.translate(_folding())
    return [Token(found.lastgroup or _singular(found[0]), *found.span()) for found in _TOKEN.finditer(folded)]


def _singular(word: str) -> str:
    plural = len(word) > 3 and word[-1] == "s" and word[-2] not in "siu'"
    return word[:-1] if plural else word


@cache
def _folding() -> dict[int, int]:
    traditional, simplified = SCRIPTS.read_text(encoding="utf-8").split()
    return str.maketrans(traditional + "妳您", simplified + "你您")
