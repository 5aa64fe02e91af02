"""Reads the greeting and the sign-off out of a mail's text.

What may pass from one correspondent to another is made only of stock words and the user's name.
"""

import re

from mailagent.drafting.address import name_in_greeting
from mailagent.drafting.brief import Brief
from mailagent.drafting.names import han_name, latin_name
from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.courtesies import Courtesies, is_stock_closing
from mailagent.language.topics.draft_checks import DraftChecks

_HAN = "\u3400-\u9fff"
_GREETING = lazy_pattern(
    Courtesies,
    lambda words: (
        rf"(?P<opener>(?i:{words.greeting}|{words.weak_greeting})[,，]? ?)?"
        rf"(?P<name>\{{name\}}|[A-ZÀ-Þ][\w.'’-]*?(?: [A-ZÀ-Þ][\w.'’-]*?){{0,2}}|[{_HAN}]{{1,5}}?)??"
        rf"(?P<wish>[ ，]?(?:{words.greeting_after_name}|{words.weak_greeting_after_name}))?"
        r"(?P<mark> ?[,:!，：！–—-]?)"
    ),
)
_GROUP = lazy_pattern(Courtesies, lambda words: words.group, re.IGNORECASE)
_AFTER_SIGNER = lazy_pattern(Courtesies, lambda words: words.after_signer)
_GENDERED = lazy_pattern(DraftChecks, lambda words: words.gendered, re.IGNORECASE)
_NAMES_A_TIME = lazy_pattern(DraftChecks, lambda words: rf"\d|{words.time_in_sign_off}", re.IGNORECASE)
_PUNCTUATION = " ,.!，。！-–—~"


def own_text(body: str) -> str:
    """Without the account's signature."""
    return re.split(r"^-- $", body, maxsplit=1, flags=re.MULTILINE)[0].strip()


def greeting_in(text: str, recipient_name: str) -> str:
    """The first line, if it is a greeting to one person and nothing else."""
    line = text.strip().partition("\n")[0].strip()
    found = _GREETING().fullmatch(line) if len(line) <= 60 else None
    if not found or _GROUP().fullmatch(found["name"] or ""):
        return ""
    # "Sure," is no greeting, but "Ann," is.
    named = found["name"] in (*_names(recipient_name).values(), "{name}") and found["name"] and found["mark"]
    return line if found["opener"] or found["wish"] or named else ""


def pattern_of(greeting: str, recipient_name: str) -> str:
    """The greeting with a gap for the name, or "" if it shows their gender or has a name of theirs alone."""
    if _GENDERED().search(greeting):
        return ""
    found = _GREETING().fullmatch(greeting)
    if not found or not found["name"] or found["name"] == "{name}":
        return greeting if found else ""
    gap = next((gap for gap, name in _names(recipient_name).items() if name == found["name"]), "")
    return gap and greeting[: found.start("name")] + gap + greeting[found.end("name") :]


def greet(pattern: str, brief: Brief) -> str:
    """The pattern filled in, or "" if it needs a name and there is none."""
    names = _names(brief.recipient_name)
    names["{name}"] = name_in_greeting(brief, formal=False) or _han_only(brief.recipient_name)
    gap = next((gap for gap in names if gap in pattern), "")
    if not gap:
        return pattern
    return names[gap] and pattern.replace(gap, names[gap])


def sign_off_in(text: str) -> str:
    """The last paragraph, if it has the shape of a sign-off and names no time."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    lines = [line.strip() for line in paragraphs[-1].splitlines()]
    if len(lines) == 1 and len(paragraphs) > 2 and is_stock_closing(paragraphs[-2]):
        lines.insert(0, paragraphs[-2].strip())
    elif len(lines) > 2 and is_stock_closing(lines[-2]):
        lines = lines[-2:]
    elif len(paragraphs) == 1:
        return ""
    short = len(lines) <= 2 and all(len(line) <= 32 and len(line.split()) <= 4 for line in lines)
    return "\n".join(lines) if short and not _NAMES_A_TIME().search(" ".join(lines)) else ""


def is_stock(sign_off: str, user_name: str) -> bool:
    """Whether it holds no more than a usual closing and some of the user's name."""
    parts = [part for part in re.split(r"[\n,，]", sign_off) if part.strip(_PUNCTUATION)]
    return (
        bool(parts)
        and is_own_name(parts[-1], user_name)
        and all(is_stock_closing(part) for part in parts[:-1])
    )


def is_own_name(text: str, user_name: str) -> bool:
    """The name, a part of it, or its initials."""
    name = user_name.casefold().split()
    initials = "".join(part[0] for part in name)
    words = re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]+)*|\S", _AFTER_SIGNER().sub("", text).strip(_PUNCTUATION))
    return bool(words) and all(
        word == "." or word in name or word in initials or (not word.isascii() and word in "".join(name))
        for word in map(str.casefold, words)
    )


def _han_only(display_name: str) -> str:
    return "" if latin_name(display_name, formal=False) else han_name(display_name)


def _names(display_name: str) -> dict[str, str]:
    informal = latin_name(display_name, formal=False) or han_name(display_name)
    return {
        "{name}": informal,
        "{full_name}": latin_name(display_name, formal=True) or informal,
        "{han_name}": han_name(display_name),
    }
