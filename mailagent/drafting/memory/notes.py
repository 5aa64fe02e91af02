"""What templates can follow of the standing notes. A sentence counts only if all of it is understood."""

import re
from dataclasses import dataclass

from mailagent.drafting.memory import frames
from mailagent.drafting.style import understands
from mailagent.language import registry
from mailagent.language.identify import FALLBACK
from mailagent.language.merged import lazy_pattern, merged
from mailagent.language.topics.courtesies import Courtesies
from mailagent.language.topics.instructions import InstructionWords
from mailagent.language.topics.replies import Replies

_HAN = re.compile("[\u3400-\u9fff]")
_QUOTED = r"""["“「']\s*(?P<words>[^"”」\s][^"”」]{0,80})["”」']"""
_WORDS = rf"(?:{_QUOTED}|(?P<bare>\w[^\"“「]{{0,40}}))"
_SIGN_OFF = lazy_pattern(InstructionWords, lambda words: words.sign_off_with + _WORDS, re.IGNORECASE)
_GREETING = lazy_pattern(InstructionWords, lambda words: words.greet_with + _WORDS, re.IGNORECASE)
_SENTENCE = re.compile(r"""(?:"[^"]*"|“[^”]*”|「[^」]*」|[^.;。；\n])+""")
_STYLE_FILLER = lazy_pattern(InstructionWords, lambda words: words.note_filler, re.IGNORECASE)
_NAME_GAP = lazy_pattern(
    InstructionWords, lambda words: rf"[{{<\[]{words.name_gap}[}}>\]]|(?-i:\bNAME\b)", re.IGNORECASE
)


@dataclass(frozen=True)
class Noted:
    greeting: str = ""
    """A pattern for `frames.greet`."""
    sign_off: str = ""
    style: str = ""
    """As an instruction that templates understand."""


def read_notes(notes: str, user_name: str, language: str) -> Noted:
    """A greeting or sign-off in another language than the draft's is left for drafts in that one."""
    greeting, sign_off, style = "", "", []
    for sentence in (found.strip(" -*\t") for found in _SENTENCE.findall(notes)):
        if found := _SIGN_OFF().fullmatch(sentence):
            sign_off = _in_language(_sign_off(found, user_name), user_name, language) or sign_off
        elif found := _GREETING().fullmatch(sentence):
            greeting = _in_language(_greeting(_words(found)), "", language) or greeting
        elif understands(wish := _STYLE_FILLER().sub("", sentence)):
            style.append(wish)
    return Noted(greeting, sign_off, "\n".join(style))


def _words(found: re.Match[str]) -> str:
    return (found["words"] or found["bare"]).strip()


def _sign_off(found: re.Match[str], user_name: str) -> str:
    words = _words(found)
    if frames.is_own_name(words, user_name):
        return words
    lines = re.sub(r"([,，]) *(?=\S)", "\\1\n", words, count=1)
    if "\n" not in lines:
        lines = f"{words}{',' if words[-1].isalpha() and not _HAN.search(words) else ''}\n{user_name}".strip()
    # Without quotation marks, "end with a question" would be taken for the words to end with.
    return lines if found["words"] or frames.is_stock(lines, user_name) else ""


def _greeting(words: str) -> str:
    pattern = _NAME_GAP().sub("{name}", words)
    if "{name}" not in pattern and re.search(merged(Courtesies).greeting_after_name, pattern):
        pattern = "{name}" + pattern
    elif "{name}" not in pattern:
        pattern = pattern.rstrip(",，") + " {name}"
    if pattern[-1] not in ",:!，：！":
        pattern += "：" if _HAN.search(pattern) else ","
    return frames.greeting_in(pattern, "")


def _in_language(words: str, name: str, language: str) -> str:
    """`words`, unless they are in another script, or are stock words only of other languages with drafts."""
    if frames.is_own_name(words, name):
        return words
    line, written = words.partition("\n")[0], registry.all_words(Replies)
    own = registry.words(Replies, language) or written[FALLBACK]
    if bool(_HAN.search(line)) != own.han_script:
        return ""
    stock_in = [
        written[code]
        for code, stock in registry.all_words(Courtesies).items()
        if code in written and re.match(rf"(?:{stock.greeting}|{stock.closing})(?!\w)", line, re.IGNORECASE)
    ]
    return words if not stock_in or own in stock_in else ""
