"""Tells English and the two Chinese scripts from every other language. A text with no clue is English."""

import re
from functools import cache

from mailagent.language.model import Language
from mailagent.language.topics.courtesies import is_closing

_SAMPLE = 2000
_NOT_PROSE = re.compile(r"(?:https?://|www\.)[!-~]+|(?<![\w.+-])[\w.+-]{1,64}@[a-z0-9.-]+", re.I | re.A)
_HAN = re.compile(r"[\u3400-\u9fff]")
_KANA = re.compile(r"[\u3041-\u3096\u30a1-\u30fa]")
_LATIN_WORD = re.compile(r"[a-zà-öø-ɏḀ-ỿ]+")
_SHORTEST_MESSAGE = 4
"""In words. Less than this above a closing is only a greeting."""
_SENTENCE_ENDS = tuple(".?!。？！")
_NAME_LINE = re.compile(r"[-—_=]{2,}|(?:[-—] ?)?(?:(?:[A-Z][a-z]+|[\u3400-\u9fff]{2,4})[ ,，/|]{0,3}){1,4}")
_NOTICE = re.compile(
    r"(?:[本此]封?(?:[電电]子)?(?:[郵邮]件|信件)|this (?:e-?mail|message))"
    r".{0,80}(?:[機机]密|保密|confidential)",
    re.I,
)
_OTHER_LETTER = re.compile(r"[\u0370-\u1dff\uac00-\ud7af]")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ENGLISH = _words(
    """the and you your to of for is are was be been this that these with have has had will would can could
    should please thanks thank hi hello dear it we our us they from on at not if or but what when how
    about there here just let know get need see my i meeting tomorrow today regards best by any up out
    works good new next week time call yes sure sorry"""
)
# The commonest words of other languages in Latin letters, less those that English mail uses too.
_FOREIGN = _words(
    """der das und ich nicht sie wir ist ein eine einen mit für auf zu von dem den bitte danke vielen uhr
    können kannst haben hast ihnen ihr ihre uns dir wie oder auch noch wäre morgen hallo guten geehrte grüße
    le les une des est vous nous je pas pour avec dans sur que qui merci bonjour votre vos demain réunion
    cordialement êtes serait au aux du et à ce cette ça tu salut
    el los las una por para con del es está gracias hola usted mañana reunión puedes podemos saludos muy
    pero como cómo buenos días su se lo y en de la un te
    il di che non sono della grazie ciao domani alle buongiorno possiamo riunione questo gli è ti ci
    não você obrigado obrigada olá uma com os às amanhã reunião bom dia em da ao
    het een ik niet voor zijn jij wij bedankt graag kunnen heb hoi uur om naar groeten afspraak
    och att jag inte är på för tack hej kan vi det og jeg ikke tak takk til med har klockan
    nie się jest czy na dziękuję proszę dzień dobry jutro spotkanie że dobrý děkuji prosím jsem zítra
    bir ve için bu merhaba teşekkürler yarın saat mi mı ile olur
    yang dan untuk saya anda kami kita dengan tidak terima kasih bisa besok ini apakah
    và của tôi bạn không là có chúng được cảm chào ja ei että kiitos hei olen huomenna
    az és hogy egy nem köszönöm și să pentru este vă mulțumesc"""
)


def detect_language(text: str) -> Language:
    """The language of the message itself. A signature or a disclaimer under it may be in another."""
    text = _above_signature(_NOT_PROSE.sub(" ", text[:_SAMPLE]))
    sample = text.lower()
    words = _LATIN_WORD.findall(sample)
    english = sum(word in _ENGLISH for word in words)
    if not sample.isascii():
        han = _HAN.findall(sample)
        kana = len(_KANA.findall(sample))
        if kana >= 2 and kana * 6 > len(han) and kana > english:
            return "other"
        if len(_OTHER_LETTER.findall(sample)) > 2 * len(words) + len(han) + 1:
            return "other"
        # Chinese mail is full of English nouns, while English mail has Chinese only in names.
        if len(han) >= 2 and len(han) > 2.5 * english and len(han) * 2 >= len(words):
            return "zh_CN" if sum(map(_script, han)) < 0 else "zh_TW"
    foreign = [word for word in words if word in _FOREIGN]
    accented = sum(not word.isascii() for word in words)
    if len(set(foreign)) + min(accented, 1) >= 2 and len(foreign) + accented / 2 > english * 1.5:
        return "other"
    # English prose cannot go on for long without one of its small words.
    prose = sum(len(word) > 2 and word.isalpha() and word.islower() for word in text.split())
    return "other" if not english and (accented >= 3 or prose >= 9) else "en"


def _above_signature(text: str) -> str:
    """Up to the closing, name or legal notice that follows the first sentence, if there is one."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    last_question = max((index for index, line in enumerate(lines) if "?" in line or "？" in line), default=0)
    words = 0.0
    for index, line in enumerate(lines):
        if words < _SHORTEST_MESSAGE:
            words += len(_LATIN_WORD.findall(line.lower())) + len(_HAN.findall(line)) / 2
            continue
        named = lines[index - 1].endswith(_SENTENCE_ENDS) and _NAME_LINE.fullmatch(line)
        if is_closing(line) or (index > last_question and (named or _NOTICE.search(line))):
            return "\n".join(lines[:index])
    return text


@cache
def _script(character: str) -> int:
    """1 for a character that only Traditional Chinese has, -1 for Simplified, else 0."""
    return bool(character.encode("big5", "ignore")) - bool(character.encode("gb2312", "ignore"))
