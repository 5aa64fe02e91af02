"""Reads the greeting and the sign-off out of a mail's text.

What may pass from one correspondent to another is made only of the stock words here and the user's name.
"""

import re

from mailagent.drafting.names import chinese_name, english_name

_HAN = "\u3400-\u9fff"
_GREETING = re.compile(
    r"(?P<opener>(?i:hi|hello|hey|hiya|howdy|dear|greetings|(?:good )?(?:morning|afternoon|evening)|good day"
    r"|hallo|hej|hola|bonjour|ciao)(?![A-Za-z]),? ?|[親亲][愛爱]的 ?|尊敬的 ?|嗨，? ?|哈[囉啰喽]，? ?)?"
    rf"(?P<name>\{{name\}}|[A-ZÀ-Þ][\w.'’-]*?(?: [A-ZÀ-Þ][\w.'’-]*?){{0,2}}|[{_HAN}]{{1,5}}?)??"
    r"(?P<wish>[ ，]?(?:[您你]好|[早午晚]安|好))?(?P<mark> ?[,:!，：！–—-]?)"
)
_GROUP = re.compile("大家|各位|(?i:all|team|everyone|both|folks)")
_CLOSING = re.compile(
    r"(?:(?:with |many |very |yours |all the |and |& )*(?:(?:best|kind(?:est)?|warm(?:est)?) )?"
    r"(?:regards|wishes|thanks(?: again| so much)?|thank you|sincerely|faithfully|truly|best|yours|cheers"
    r"|warmly|kindly|cordially|respectfully|gratefully|take care|(?:talk|speak) soon"
    r"|br|rgds|thx|ciao) ?){1,2}"
    r"|(?:敬?祝您?|[順顺][頌颂]|敬[頌颂]) ?(?:好|安好|[順顺][心利]|商祺|[時时]祺|平安|愉快"
    r"|一切[順顺]利|工作[順顺]利)"
    r"|(?:非常|再次)?(?:[謝谢]{2}|感[謝谢]|多[謝谢])[您你]?|此致(?: ?敬[禮礼])?|敬[禮礼]",
    re.IGNORECASE,
)
_PASSING = re.compile(r"\d|day\b|tomorrow|tonight|week|[明今後后昨][天日]|[週周]|星期", re.IGNORECASE)
_PUNCTUATION = " ,.!，。！-–—~"


def own_text(body: str) -> str:
    """Without the account's signature."""
    return re.split(r"^-- $", body, maxsplit=1, flags=re.MULTILINE)[0].strip()


def greeting_in(text: str, recipient_name: str) -> str:
    """The first line, if it is a greeting to one person and nothing else."""
    line = text.strip().partition("\n")[0].strip()
    found = _GREETING.fullmatch(line) if len(line) <= 60 else None
    if not found or _GROUP.fullmatch(found["name"] or ""):
        return ""
    # "Sure," is no greeting, but "Ann," is.
    named = found["name"] in (*_names(recipient_name).values(), "{name}") and found["name"] and found["mark"]
    return line if found["opener"] or found["wish"] or named else ""


def pattern_of(greeting: str, recipient_name: str) -> str:
    """The greeting with a gap for the name, or "" if it calls them something that only they are called."""
    found = _GREETING.fullmatch(greeting)
    if not found or not found["name"] or found["name"] == "{name}":
        return greeting if found else ""
    gap = next((gap for gap, name in _names(recipient_name).items() if name == found["name"]), "")
    return gap and greeting[: found.start("name")] + gap + greeting[found.end("name") :]


def greet(pattern: str, recipient_name: str, chinese: bool) -> str:
    """The pattern filled in, or "" if it needs a name and there is none."""
    names = _names(recipient_name) | ({"{name}": chinese_name(recipient_name)} if chinese else {})
    gap = next((gap for gap in names if gap in pattern), "")
    if not gap:
        return pattern
    return names[gap] and pattern.replace(gap, names[gap])


def sign_off_in(text: str) -> str:
    """The last paragraph, if it has the shape of a sign-off and names no time."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    lines = [line.strip() for line in paragraphs[-1].splitlines()]
    if len(lines) == 1 and len(paragraphs) > 2 and is_closing(paragraphs[-2]):
        lines.insert(0, paragraphs[-2].strip())
    elif len(lines) > 2 and is_closing(lines[-2]):
        lines = lines[-2:]
    elif len(paragraphs) == 1:
        return ""
    short = len(lines) <= 2 and all(len(line) <= 32 and len(line.split()) <= 4 for line in lines)
    return "\n".join(lines) if short and not _PASSING.search(" ".join(lines)) else ""


def is_stock(sign_off: str, user_name: str) -> bool:
    """Whether it holds no more than a usual closing and some of the user's name."""
    parts = [part for part in re.split(r"[\n,，]", sign_off) if part.strip(_PUNCTUATION)]
    return bool(parts) and is_own_name(parts[-1], user_name) and all(is_closing(part) for part in parts[:-1])


def is_own_name(text: str, user_name: str) -> bool:
    """The name, a part of it, or its initials."""
    name = user_name.casefold().split()
    initials = "".join(part[0] for part in name)
    words = re.findall(
        r"[^\W\d_]+(?:['’-][^\W\d_]+)*|\S", re.sub("敬上|[謹谨]上", "", text).strip(_PUNCTUATION)
    )
    return bool(words) and all(
        word == "." or word in name or word in initials or (not word.isascii() and word in "".join(name))
        for word in map(str.casefold, words)
    )


def is_closing(line: str) -> bool:
    return len(line) <= 40 and _CLOSING.fullmatch(line.strip().strip(_PUNCTUATION)) is not None


def _names(display_name: str) -> dict[str, str]:
    informal = english_name(display_name, formal=False) or chinese_name(display_name)
    return {
        "{name}": informal,
        "{full_name}": english_name(display_name, formal=True) or informal,
        "{chinese_name}": chinese_name(display_name),
    }
