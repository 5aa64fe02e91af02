"""Answers the user's yes-or-no question about a text, for the few kinds that words alone can settle.

A question is answered only when the whole of it is understood. Anything else is "unsure".
"""

import re

from mailagent.engines.base import Verdict
from mailagent.engines.local.features import MAX_CHARACTERS, Sentence, read_sentence
from mailagent.engines.local.tokens import split_sentences, tidy, tokenize
from mailagent.language.identify import detect_language

_IT = (
    r"(?:(?:is|was|does|did|do|has|have|if|whether) )?(?:it|this|that|they|he|she"
    r"|(?:the|this|their|his|her) (?:e?mail|message|reply|answer|text|response|sender))(?: is| was)?"
)
_ZH_IT = (
    r"(?:[這这那]封?)?(?:信件?|[郵邮]件|回[覆复信]|[內内]容|[對对]方|他們|他们|他|她)?[裡里中]?"
    r"(?:是否|是不是|有[沒没]有|有|是)?"
)
_MENTIONS = re.compile(
    rf"{_IT} (?:mention|contain|include)s? (?:the (?:words?|phrase) )?(.+)|{_IT} says? ([\"“'].+[\"”'])"
    rf"|{_ZH_IT}(?:提到|提及|包含)了?(.+?)[嗎吗]?"
)
_GOOD = re.compile(
    rf"{_IT} (?:positive|good news|a yes|an? (?:approval|acceptance)|(?:says?|said) yes|agreed?|accept(?:ed)?"
    rf"|approved?)|{_ZH_IT}(?:正面|肯定|好消息|同意|答[應应]|接受|批准)[的了]?[嗎吗]?"
)
_BAD = re.compile(
    rf"{_IT} (?:negative|bad news|a no|a (?:rejection|refusal)|(?:says?|said) no|declined?|refused?"
    rf"|reject(?:ed)?)|{_ZH_IT}(?:[負负]面|否定|[壞坏]消息|拒[絕绝]信?|婉拒)[的了]?[嗎吗]?"
)
_QUOTES = "\"'“”「」『』 "
# Only words that settle a matter. "Glad" and "happy" are in every other greeting.
_ACCEPTS = re.compile(
    r"^(?:yes|yep|sure|agreed)\b|\b(?:we|i) (?:agree|accept|approve|love)\b|\b(?:approved|accepted)\b"
    r"|good news|green light|go ahead|(?:pleased|delighted|happy) to (?:offer|accept|approve)"
    r"|(?:sounds|looks|is) (?:good|great|excellent)|works for (?:me|us)"
    r"|同意|接受|批准|通[過过]|[錄录]取|好消息|[沒没][問问][題题]",
    re.I,
)
_BUT = re.compile(
    r"\b(?:but|however|although|maybe|perhaps|might|once|pending)\b|但|不[過过]|可能|也[許许]", re.I
)


def answer_question(question: str, text: str) -> Verdict:
    asked = tidy(question).lower().strip(" ?.。")
    if match := _MENTIONS.fullmatch(asked):
        return _mentions(next(filter(None, match.groups())), text)
    good, bad = _GOOD.fullmatch(asked), _BAD.fullmatch(asked)
    if not (good or bad) or detect_language(text) == "other":
        return "unsure"
    leanings = {_leaning(read_sentence(part)) for part in split_sentences(text[:MAX_CHARACTERS])} - {""}
    if leanings not in ({"good"}, {"bad"}):
        return "unsure"
    return "yes" if (leanings == {"good"}) == bool(good) else "no"


def _mentions(wanted: str, text: str) -> Verdict:
    words = wanted.strip(_QUOTES)
    needle = _spelling(words)
    if needle.strip() and needle in _spelling(tidy(text)):
        return "yes"
    # Only quoted words are meant literally: "a price" can be mentioned without the word.
    return "no" if needle.strip() and words != wanted.strip() else "unsure"


def _spelling(text: str) -> str:
    """The words of `text` in one script and case. Times and amounts keep their values."""
    words = (
        text[token.start : token.end].lower() if token.text.isupper() else token.text
        for token in tokenize(text)
    )
    return f" {' '.join(words)} "


def _leaning(sentence: Sentence) -> str:
    kinds = sentence.kinds
    if kinds & {"IF", "QUESTION"} or _BUT.search(sentence.text):
        return "" if "OFFER" in kinds else "mixed"
    # The refusals of the lexicon hold their own "not", so a further one turns them round.
    if "BAD" in kinds or {"SORRY", "UNABLE"} <= kinds:
        return "mixed" if kinds & {"NOT", "GOOD"} else "bad"
    if kinds & {"NOT", "UNABLE", "SORRY"}:
        return "mixed"
    return "good" if _ACCEPTS.search(sentence.text) else ""
