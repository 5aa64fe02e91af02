"""Answers the user's yes-or-no question about a text, for the few kinds that words alone can settle.

A question is answered only when the whole of it is understood. Anything else is "unsure".
"""

import re

from mailagent.engines.base import Verdict
from mailagent.engines.local.features import MAX_CHARACTERS, Sentence, read_sentence
from mailagent.engines.tokens import tidy, tokenizer_for
from mailagent.language import registry
from mailagent.language.identify import detect_language
from mailagent.language.topics.yes_no import YesNoWords

_QUOTES = "\"'“”「」『』 "


def answer_question(question: str, text: str) -> Verdict:
    asked = tidy(question).lower().strip(" ?.。")
    language = detect_language(text)
    if match := re.fullmatch(_any("asks_if_mentioned"), asked):
        return _mentions(next(filter(None, match.groups())), text, language)
    good, bad = re.fullmatch(_any("asks_if_positive"), asked), re.fullmatch(_any("asks_if_negative"), asked)
    if not (good or bad) or registry.words(YesNoWords, language) is None:
        return "unsure"
    sentences = tokenizer_for(language).sentences(text[:MAX_CHARACTERS])
    leanings = {_leaning(read_sentence(sentence, language)) for sentence in sentences} - {""}
    if leanings not in ({"good"}, {"bad"}):
        return "unsure"
    return "yes" if (leanings == {"good"}) == bool(good) else "no"


def _any(field: str) -> str:
    """A pattern of `YesNoWords`, in whichever language."""
    return "|".join(getattr(words, field) for words in registry.all_words(YesNoWords).values())


def _mentions(wanted: str, text: str, language: str) -> Verdict:
    words = wanted.strip(_QUOTES)
    needle = _spelling(words, language)
    if needle.strip() and needle in _spelling(tidy(text), language):
        return "yes"
    # Only quoted words are meant literally: "a price" can be mentioned without the word.
    return "no" if needle.strip() and words != wanted.strip() else "unsure"


def _spelling(text: str, language: str) -> str:
    """The words of `text` in one script and case. Times and amounts keep their values."""
    words = (
        text[token.start : token.end].lower() if token.text.isupper() else token.text
        for token in tokenizer_for(language).tokens(text)
    )
    return f" {' '.join(words)} "


def _leaning(sentence: Sentence) -> str:
    kinds = sentence.kinds
    if kinds & {"IF", "QUESTION"} or re.search(_any("hedges"), sentence.text, re.I):
        return "" if "OFFER" in kinds else "mixed"
    # The refusals of the lexicon hold their own "not", so a further one turns them round.
    if "BAD" in kinds or {"SORRY", "UNABLE"} <= kinds:
        return "mixed" if kinds & {"NOT", "GOOD"} else "bad"
    if kinds & {"NOT", "UNABLE", "SORRY"}:
        return "mixed"
    return "good" if re.search(_any("accepts"), sentence.text, re.I) else ""
