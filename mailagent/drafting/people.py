"""Finds invented names in a draft: whom it greets, who signs it, and whom or what else it names."""

import re
from collections.abc import Iterator

from mailagent.drafting.brief import Brief
from mailagent.drafting.claims import quote
from mailagent.drafting.names import CHINESE_TITLE, english_name
from mailagent.drafting.when import MONTHS, WEEKDAYS
from mailagent.text import one_line

_GREETING = re.compile(
    r"\A\s*(?:(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b(?P<after>[^,:!\n]{0,120})[,:!\n]"
    r"|(?:尊敬的|[親亲][愛爱]的)?(?P<before>[^，,。：:！!\n]{0,120}?)[，, ]?[您你]好[，,：:！!。\n]"
    r"|(?:尊敬的|[親亲][愛爱]的)(?P<dear>[^，,。：:！!\n]{1,20})[，,：:\n])",
    re.IGNORECASE,
)
_NOBODY = {
    "all",
    "everyone",
    "both",
    "team",
    "there",
    "and",
    "sir",
    "or",
    "madam",
    "colleagues",
    "各位",
    "大家",
}
_CLOSING = re.compile(
    r"(?:(?:best|kind|warm|warmest|many|with|yours|all the) )*(?:regards|wishes|best|thanks|thank you"
    r"|sincerely|cheers)"
    r"[,.!]?|(?:敬?祝|[順顺][頌颂]|[謝谢][謝谢]).{0,6}",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_\u3400-\u9fff]+|[\u3400-\u9fff]+")
_CAPITALISED = re.compile(
    r"(?:(?<=[a-z,;] )|(?<=[\u3400-\u9fff] )|(?<=[\u3400-\u9fff])|(?<=\b[MD][rs]\. ))[A-Z][a-z]+"
    r"|\b[A-Z][a-z]+(?= (?:will|and I|from (?:our|my)) )",
    re.ASCII,
)
_NO_NAMES = {
    *(word.lower() for word in (*WEEKDAYS, *MONTHS)),
    *(word[:3].lower() for word in (*WEEKDAYS, *MONTHS)),
    *("it", "we", "that", "this", "they", "you", "there", "which", "what", "either", "both", "someone"),
    *("thanks", "sorry", "apologies", "these", "nothing", "everything", "english", "chinese", "he", "she"),
}
_TITLED = re.compile(f"([\u3400-\u9fff])({CHINESE_TITLE})")
# The commonest surnames. Any other character before a title is more likely part of the sentence.
_SURNAMES = (
    "王李張张劉刘陳陈楊杨黃黄趙赵吳吴周徐孫孙朱胡郭林羅罗鄭郑梁蔡宋唐韓韩馮冯鄧邓曹彭蕭萧潘袁洪邱廖賴赖"
)


def check_frame(text: str, brief: Brief, known: str) -> tuple[str, list[str]]:
    """Checks greeting and signature. Returns the text between them, where "April" is a month again."""
    faults = []
    if greeting := _GREETING.match(text):
        name = greeting["after"] or greeting["before"] or greeting["dear"] or ""
        if not _is_known(name, f"{_spellings(brief.recipient_name)}\n{known}"):
            faults.append(f"greets {quote(name)}, which is not a name that they gave")
        elif _words(name) and _words(name) <= _words(brief.user_name) - _own_names(brief):
            faults.append("greets you instead of the recipient")
        text = text[greeting.end() :]
    lines = [line.strip() for line in text.strip().splitlines() if line.strip()]
    signature = re.sub("敬上|敬啟|敬启|謹上|谨上", "", lines[-1]).strip() if lines else ""
    own = f"{one_line(brief.user_name)}\n{brief.notes}"
    if signature == one_line(brief.user_name) or (len(signature) <= 40 and _signs(signature, own)):
        return "\n".join(lines[:-1]), faults
    if (
        len(lines) > 1
        and _CLOSING.fullmatch(lines[-2])
        and not _CLOSING.fullmatch(signature)
        and len(signature) <= 40
    ):
        faults.append(f"is signed {quote(signature)}, which is not your name")
    return "\n".join(lines), faults


def check_names(text: str, brief: Brief, known: str) -> Iterator[str]:
    known = f"{one_line(brief.recipient_name)}\n{known}"
    known_words = _words(known) | _NO_NAMES
    # Other languages, such as German, give a capital to words that are no names.
    if brief.language != "other":
        for name in _CAPITALISED.findall(text):
            if name.lower() not in known_words:
                yield f"names {quote(name)}, which is in neither the thread nor your words"
    for match in _TITLED.finditer(text):
        if match[1] in _SURNAMES and len(match[2]) > 1 and match[0] not in known:
            yield f"names {quote(match[0])}, which is in neither the thread nor your words"


def _spellings(display_name: str) -> str:
    """As given, and as a greeting capitalises it, which in some alphabets gives other letters."""
    return f"{one_line(display_name)}\n{english_name(display_name, formal=True)}"


def _own_names(brief: Brief) -> set[str]:
    """What the recipient calls themselves: the display name, and the short lines that end their mail."""
    ending = [line for line in brief.their_words.strip().splitlines()[1:][-2:] if len(line) <= 40]
    return _words("\n".join([_spellings(brief.recipient_name), *ending]))


def _signs(signature: str, own: str) -> bool:
    return bool(_words(signature)) and not re.search(r"\d", signature) and _is_known(signature, own)


def _is_known(name: str, known: str) -> bool:
    if re.search(r"\d", name) and name.strip() not in known:
        return False
    known_words, joined = _words(known), re.sub(r"[ \u3000]", "", known)

    def is_known(word: str) -> bool:
        if not "\u3400" <= word[0] <= "\u9fff":
            return word in known_words
        # 王經理 for someone who signs as 經理 王小明.
        titled = _TITLED.search(word)
        parts = (word[: titled.end(1)], titled[2]) if titled else (word,)
        return all(part in joined for part in parts)

    return all(map(is_known, _words(name) - _NOBODY))


def _words(text: str) -> set[str]:
    return {word.casefold() for word in _WORD.findall(text)}
