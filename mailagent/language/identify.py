"""Tells which of the languages that have a folder a text is in, by their `Identity`.

A library measured no better. Right answers on real mail, with English as the answer to no clue:

                English subjects   first sentences   German first sentences   bodies   size     import
    these lists          760/760           699/700                  476/494  487/494
    pycld2               754/760           699/700                  481/494  486/494   14 MB    7 ms
    py3langid            492/760           678/700                  488/494  490/494   4.5 MB   1 s
"""

import re
from collections import Counter, defaultdict
from functools import cache, lru_cache

from mailagent.language import registry
from mailagent.language.topics.courtesies import is_closing, name_after_closing
from mailagent.language.topics.date_names import DateNames
from mailagent.language.topics.identity import Identity

FALLBACK = registry.codes()[0]
"""The language of a text that gives no clue. Its words turn up in mail in every other."""
OTHER = "other"
"""Any language that the product does not read."""

_SAMPLE = 2000
_LINK = re.compile(r"(?:https?://|www\.)[!-~]+", re.I | re.A)
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[a-z0-9.-]+", re.I | re.A)
_HAN = re.compile(r"[\u3400-\u9fff]")
_KANA = re.compile(r"[\u3041-\u3096\u30a1-\u30fa]")
_OTHER_LETTER = re.compile(r"[\u0370-\u1dff\uac00-\ud7af]")
_LATIN_WORD = re.compile(r"[a-zß-öø-ɏḀ-ỿ]+")
_SHORTEST_MESSAGE = 4
"""In words. Less than this above a closing is only a greeting."""
_COMMON, _TELLING = 6, 12
_SURELY_FALLBACK = 3
"""With this many of its words for each foreign one, no other language is worth weighing."""
_SENTENCE_ENDS = tuple(".?!。？！")
_NAME_LINE = re.compile(r"[-—_=]{2,}|(?:[-—] ?)?(?:(?:[A-Z][a-z]+|[\u3400-\u9fff]{2,4})[ ,，/|]{0,3}){1,4}")


def detect_language(text: str, default: str = FALLBACK) -> str:
    """The code of the message's own language. A signature or a disclaimer under it may be in another."""
    return _detect(text[:_SAMPLE]) or default


@cache
def _identities() -> dict[str, Identity]:
    return registry.all_words(Identity)


@cache
def _telling(code: str) -> frozenset[str]:
    names = registry.words(DateNames, code)
    weekdays = (entry.split()[0].lower() for entry in names.weekdays) if names else ()
    return frozenset([*_identities()[code].telling.split(), *weekdays])


@cache
def _languages_by_word() -> dict[str, list[str]]:
    index = defaultdict(list)
    for code, identity in _identities().items():
        for word in {*identity.common.split(), *_telling(code)}:
            index[word].append(code)
    return dict(index)


@lru_cache(maxsize=16)
def _detect(text: str) -> str | None:
    text = _LINK.sub(" ", text) if "://" in text or "www." in text else text
    text = _above_signature(_ADDRESS.sub(" ", text) if "@" in text else text)
    sample, index = text.lower(), _languages_by_word()
    words = _LATIN_WORD.findall(sample)
    found: dict[str, list[str]] = defaultdict(list)
    for word in filter(index.__contains__, words):
        for code in index[word]:
            found[code].append(word)
    usual = found.pop(FALLBACK, [])
    if not sample.isascii() and (by_script := _by_script(sample, len(words), len(usual))):
        return by_script
    accented = 0 if sample.isascii() else sum(not word.isascii() for word in words)
    if by_words := _by_words(found, sample, usual, accented):
        return by_words
    if usual:
        return FALLBACK
    # Prose cannot go on for long without one of its language's small words.
    prose = sum(len(word) > 2 and word.isalpha() and word.islower() for word in text.split())
    return OTHER if accented >= 3 or prose >= 9 else None


def _by_script(sample: str, words: int, usual: int) -> str | None:
    """`words` counts those in Latin letters, and `usual` the fallback's common ones among them."""
    han, kana = len(_HAN.findall(sample)), len(_KANA.findall(sample))
    if kana >= 2 and kana * 6 > han and kana > usual:
        return OTHER
    for code, identity in _identities().items():
        own = identity.script.regex.findall(sample) if identity.script.source else []
        # Mail in another script is full of English nouns, while English mail has that script only in names.
        if len(own) >= 2 and len(own) > 2.5 * usual and len(own) * 2 >= words:
            return identity.variant("".join(own)) if identity.variant else code
    return OTHER if len(_OTHER_LETTER.findall(sample)) > 2 * words + han + 1 else None


def _by_words(found: dict[str, list[str]], sample: str, usual: list[str], accented: int) -> str | None:
    """Neighbouring languages share small words, so a word counts for less the more of them list it."""
    if len(usual) > _SURELY_FALLBACK * (1 + accented + sum(map(len, found.values()))):
        return None
    scores: Counter[str] = Counter()
    marks = {code: own.marks.regex.findall(sample) for code, own in _identities().items()}
    for code in marks:
        scores[code] = _TELLING * len(set(marks[code])) + sum(
            _TELLING if word in _telling(code) else _COMMON // len(_languages_by_word()[word])
            for word in set(found[code])
        )
    code = max(scores, key=lambda code: (scores[code], code == OTHER))
    words, borrowed = found[code] + marks[code], _identities()[code].borrowed.split()
    against = sum(word not in borrowed for word in usual)
    shown = len(set(words)) + min(accented, 1) >= 2 or (not against and scores[code] >= _TELLING)
    return code if shown and len(words) + accented / 2 > against * 1.5 else None


def _above_signature(text: str) -> str:
    """Up to the closing, name or legal notice that follows the first sentence, if there is one."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    last_question = max((index for index, line in enumerate(lines) if "?" in line or "？" in line), default=0)
    words = 0.0
    for index, line in enumerate(lines):
        if words < _SHORTEST_MESSAGE:
            words += len(_LATIN_WORD.findall(line.lower())) + len(_HAN.findall(line)) / 2
            continue
        after_sentence = lines[index - 1].endswith(_SENTENCE_ENDS)
        named = (after_sentence and _NAME_LINE.fullmatch(line)) or name_after_closing(line)
        if is_closing(line) or (index > last_question and (named or _legal_notice().search(line.lower()))):
            return "\n".join(lines[:index])
    return text


@cache
def _legal_notice() -> re.Pattern[str]:
    return re.compile("|".join(filter(None, (own.legal_notice.source for own in _identities().values()))))
