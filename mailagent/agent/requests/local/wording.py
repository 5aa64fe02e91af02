"""Turns the words of a request into words to the person that they are for."""

import re

_TO_THEM = {
    **dict.fromkeys(("they", "them", "he", "him", "she"), "you"),
    **dict.fromkeys(("their", "his", "her"), "your"),
    "they're": "you're",
    "i": "I",
    "i'm": "I'm",
    "i'll": "I'll",
}
_AFTER_YOU = {"is": "are", "was": "were", "has": "have", "does": "do", "needs": "need", "wants": "want"}


def to_them(words: str) -> str:
    """Words about someone as words to them: "what they need" becomes "what you need"."""
    turned = " ".join(_TO_THEM.get(word.lower(), word) for word in words.split())
    return re.sub(r"(?<=\byou )\w+", lambda verb: _AFTER_YOU.get(verb[0], verb[0]), turned)


def sentence(text: str) -> str:
    text = text.strip()
    if quoted := re.fullmatch(r'["“「](.*)["”」][.。]?', text, re.DOTALL):
        return quoted[1]
    ending = "" if not text or text[-1] in ".?!。？！" else "." if text[-1].isascii() else "。"
    return text[:1].upper() + text[1:] + ending
