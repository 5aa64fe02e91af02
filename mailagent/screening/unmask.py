"""Undoes the tricks that hide words from a filter but not from a model."""

import base64
import binascii
import html
import re
import unicodedata

_TAG_CHARACTERS = re.compile("[\U000e0020-\U000e007e]+")
_INVISIBLE = re.compile(
    "[\u00ad\u0300-\u036f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]"
)
# Cyrillic and Greek letters that look like Latin ones.
_LOOKALIKES = str.maketrans("аеорсухіјѕԁɡοανιρτυκ’‘", "aeopcyxijsdgoaviptuk''")
_LOOKALIKE = re.compile(f"[{''.join(map(chr, _LOOKALIKES))}]")
_SPELLED_OUT = re.compile(r"\b[a-z]([ .*_-])(?:[a-z]\1)+[a-z]\b")
_DIGIT_IN_WORD = re.compile(r"[01345](?:(?<=[a-z].)(?=[a-z])|(?<!\S.)(?=[a-z]{2}[a-z0]{2}))")
_DIGITS = {"0": "o", "1": "i", "3": "e", "4": "a", "5": "s"}
_HAN_GAP = re.compile(r"(?<=[\u3400-\u9fff])[\s*_.·-]+(?=[\u3400-\u9fff])")
_BASE64 = re.compile(r"(?<!\S)[A-Za-z0-9+/]{24,4000}={0,2}(?!\S)")
_STYLE = re.compile(r"<style\b[^<]*", re.IGNORECASE)
_INLINE_TAG = re.compile(r"</?(?:span|b|i|u|em|strong|font|wbr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?(?!system\b)[a-zA-Z][^<>]*>|<!--|-->")
_DESCRIPTION = re.compile(r"""\s(?:alt|title|aria-label|content)=(?:"([^"<>]{20,})"|'([^'<>]{20,})')""")


def unmask(text: str) -> str:
    """`text` in lower case and plain letters, with what was encoded spelled out. Lines are kept."""
    text += "".join(f"\n{_decoded(run)}" for run in _BASE64.findall(text)[:20])
    if not text.isascii():
        text = _TAG_CHARACTERS.sub(lambda run: f"\n{''.join(chr(ord(c) - 0xE0000) for c in run[0])}\n", text)
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKD", text)).lower()
        text = _HAN_GAP.sub("", _LOOKALIKE.sub(lambda letter: letter[0].translate(_LOOKALIKES), text))
    text = _SPELLED_OUT.sub(lambda word: word[0].replace(word[1], ""), text.lower())
    text = _DIGIT_IN_WORD.sub(lambda digit: _DIGITS[digit[0]], text).replace("*", "")
    return "\n".join(" ".join(line.lstrip("> ").split()) for line in text.splitlines() if line.strip())


def all_html_text(markup: str) -> str:
    """Every word in `markup`, shown or not: hidden elements, comments and descriptions too."""
    descriptions = [double or single for double, single in _DESCRIPTION.findall(markup)]
    text = _TAG.sub("\n", _INLINE_TAG.sub("", _STYLE.sub("", markup)))
    return html.unescape("\n".join([text, *descriptions]))


def calendar_text(ical: str) -> str:
    unfolded = re.sub(r"\r?\n[ \t]", "", ical)
    values = re.sub(r"(?m)^[A-Z-]+[:;]", "", unfolded)
    return re.sub(r"\\([nN,;])", lambda escape: "\n" if escape[1] in "nN" else escape[1], values)


def _decoded(run: str) -> str:
    try:
        return base64.b64decode(run + "==").decode()
    except (binascii.Error, UnicodeDecodeError):
        return ""
