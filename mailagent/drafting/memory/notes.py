"""What templates can follow of the standing notes. A sentence counts only if all of it is understood."""

import re
from dataclasses import dataclass

from mailagent.drafting.memory import frames
from mailagent.drafting.style import understands

_QUOTED = r"""["“「']\s*(?P<words>[^"”」\s][^"”」]{0,80})["”」']"""
_WORDS = rf"(?:{_QUOTED}|(?P<bare>\w[^\"“「]{{0,40}}))"
_MAIL = r"(?: (?:my |all |every )?(?:e-?mails?|mails?|repl(?:y|ies)|drafts?|messages?|people|everyone|them))?"
_ALWAYS = r"(?:please )?(?:i )?(?:always )?"
_PLEASE, _USE = "[請请]?(?:一律)?", "(?:使?用|[寫写]|[為为]|是|[:：]) ?"
_SIGN_OFF = re.compile(
    rf"(?:{_ALWAYS}(?:sign(?:[ -]off)?|close|end|finish){_MAIL}(?: off)?(?: with| as|:)? "
    rf"|{_PLEASE}(?:信末|[結结]尾|署名|落款){_PLEASE}{_USE}){_WORDS}",
    re.IGNORECASE,
)
_GREETING = re.compile(
    rf"(?:{_ALWAYS}(?:greet(?:ing)?|start|open|begin){_MAIL}(?: with|:)? "
    rf"|{_PLEASE}(?:[開开][頭头]|[稱称]呼){_PLEASE}{_USE}){_WORDS}",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"""(?:"[^"]*"|“[^”]*”|「[^」]*」|[^.;。；\n])+""")
_STYLE_FILLER = re.compile(
    rf"^{_ALWAYS}(?:prefer |like )?|{_MAIL[:-1]}\b|回信|回[覆复]|[盡尽]量", re.IGNORECASE
)
_NAME_GAP = re.compile(r"[{<\[](?:first[ _])?name[}>\]]|\bNAME\b|[{<]名字[}>]")


@dataclass(frozen=True)
class Noted:
    greeting: str = ""
    """A pattern for `frames.greet`."""
    sign_off: str = ""
    style: str = ""
    """As an instruction that templates understand."""


def read_notes(notes: str, user_name: str, chinese: bool) -> Noted:
    """Words in the other script than the draft's are left for drafts in that one."""
    greeting, sign_off, style = "", "", []
    for sentence in (found.strip(" -*\t") for found in _SENTENCE.findall(notes)):
        if found := _SIGN_OFF.fullmatch(sentence):
            sign_off = _in_script(_sign_off(found, user_name), user_name, chinese) or sign_off
        elif found := _GREETING.fullmatch(sentence):
            greeting = _in_script(_greeting(_words(found)), "", chinese) or greeting
        elif understands(wish := _STYLE_FILLER.sub("", sentence)):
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
        lines = f"{words}{',' if words[-1].isalpha() and words.isascii() else ''}\n{user_name}".strip()
    # Without quotation marks, "end with a question" would be taken for the words to end with.
    return lines if found["words"] or frames.is_stock(lines, user_name) else ""


def _greeting(words: str) -> str:
    pattern = _NAME_GAP.sub("{name}", words)
    if "{name}" not in pattern and re.search("[您你]好|[早午晚]安", pattern):
        pattern = "{name}" + pattern
    elif "{name}" not in pattern:
        pattern = pattern.rstrip(",，") + " {name}"
    if pattern[-1] not in ",:!，：！":
        pattern += "," if pattern.isascii() else "："
    return frames.greeting_in(pattern, "")


def _in_script(words: str, name: str, chinese: bool) -> str:
    if frames.is_own_name(words, name):
        return words
    return words if bool(re.search("[\u3400-\u9fff]", words.partition("\n")[0])) == chinese else ""
