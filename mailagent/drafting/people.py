"""Finds invented names in a draft: whom it greets, who signs it, and whom or what else it names."""

import re
from collections.abc import Iterator
from functools import cache

from mailagent.drafting.address import forms_of_address, is_familiar
from mailagent.drafting.brief import Brief
from mailagent.drafting.claims import quote
from mailagent.drafting.names import latin_name
from mailagent.drafting.when import city_of, date_style
from mailagent.language import registry
from mailagent.language.identify import FALLBACK
from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.courtesies import Courtesies, is_closing
from mailagent.language.topics.date_style import DateStyle
from mailagent.language.topics.draft_checks import DraftChecks
from mailagent.language.topics.personal_names import NameWords
from mailagent.language.topics.replies import Replies
from mailagent.text import one_line

_GREETING = lazy_pattern(
    Courtesies,
    lambda words: (
        rf"\A\s*(?:{words.greeting}?(?P<before>[^，,。：:！!\n]{{0,120}}?)[，, ]?"
        rf"{words.greeting_after_name}[，,：:！!。\n]"
        # A comma may stand before the name too, where the name then ends the line.
        rf"|{words.greeting}(?:, (?=(?:(?-i:[A-ZÀ-Þ])[^\s,:!]* ?){{1,6}}[,:!]\n))?"
        r"(?P<after>[^，,：:！!\n]{0,120})[，,：:！!\n])"
    ),
    re.IGNORECASE,
)
_NOBODY = lazy_pattern(Courtesies, lambda words: f"{words.group}|{words.not_a_name}", re.IGNORECASE)
_AFTER_SIGNER = lazy_pattern(Courtesies, lambda words: words.after_signer)
_WORD = re.compile(r"[^\W\d_\u3400-\u9fff]+|[\u3400-\u9fff]+")
_LOWER = "a-zß-öø-ɏ"
_NAME = f"[A-ZÀ-ÖØ-Þ][{_LOWER}]+"
_CAPITALISED = lazy_pattern(
    DraftChecks,
    lambda words: (
        rf"(?:(?<=[{_LOWER},;] )|(?<=[\u3400-\u9fff] )|(?<=[\u3400-\u9fff])|(?<=\b[MD][rs]\. )){_NAME}"
        rf"|\b{_NAME}(?= {words.after_a_name} )"
    ),
    re.ASCII,
)
_AFTER_TITLE = lazy_pattern(Courtesies, lambda words: rf"\b(?:(?i:{words.title})\.? )+({_NAME})")
_GENDERED = lazy_pattern(DraftChecks, lambda words: words.gendered, re.IGNORECASE)
_NOT_A_NAME = lazy_pattern(DraftChecks, lambda words: words.not_names, re.IGNORECASE)
_TITLED = lazy_pattern(Courtesies, lambda words: f"([\u3400-\u9fff])({words.title_after_name})")
_SURNAME = lazy_pattern(NameWords, lambda words: words.han_surnames, re.IGNORECASE)


def check_frame(text: str, brief: Brief, known: str) -> tuple[str, list[str]]:
    """Checks greeting and signature. Returns the text between them, where "April" is a month again."""
    faults = []
    if greeting := _GREETING().match(text):
        name = greeting["after"] or greeting["before"] or ""
        if guessed := _guessed_gender(greeting[0], brief, known):
            faults.append(f"guesses their gender: {quote(guessed)}")
        elif not _is_known(name, f"{_spellings(brief.recipient_name)}\n{known}"):
            faults.append(f"greets {quote(name)}, which is not a name that they gave")
        elif _words(name) and _words(name) <= _words(brief.user_name) - _own_names(brief):
            faults.append("greets you instead of the recipient")
        text = text[greeting.end() :]
    lines = [line.strip() for line in text.strip().splitlines() if line.strip()]
    signature = _AFTER_SIGNER().sub("", lines[-1]).strip() if lines else ""
    own = f"{one_line(brief.user_name)}\n{brief.notes}"
    if signature == one_line(brief.user_name) or (len(signature) <= 40 and _signs(signature, own)):
        return "\n".join(lines[:-1]), faults
    if len(lines) > 1 and is_closing(lines[-2]) and not is_closing(signature) and len(signature) <= 40:
        faults.append(f"is signed {quote(signature)}, which is not your name")
    return "\n".join(lines), faults


def check_names(text: str, brief: Brief, known: str) -> Iterator[str]:
    known = f"{one_line(brief.recipient_name)}\n{known}"
    if replies := registry.words(Replies, brief.language):
        known_words = _words(f"{known}\n{_cities(brief)}") | _days_and_months(brief.language)
        for name in (_AFTER_TITLE if replies.capitalises_nouns else _CAPITALISED)().findall(text):
            if name.casefold() not in known_words and not _NOT_A_NAME().fullmatch(name):
                yield f"names {quote(name)}, which is in neither the thread nor your words"
    for match in _TITLED().finditer(text):
        if _SURNAME().fullmatch(match[1]) and len(match[2]) > 1 and match[0] not in known:
            yield f"names {quote(match[0])}, which is in neither the thread nor your words"


def check_address(text: str, brief: Brief, given: str) -> Iterator[str]:
    """Refuses the familiar word for "you" where the polite one is due, unless the user wrote it."""
    forms = forms_of_address(brief.language)
    found = re.search(forms.familiar_signs, text) if forms else None
    if forms and found and not is_familiar(brief) and not re.search(forms.familiar_signs, given):
        yield f"says {quote(found[0])} to someone who should be called {quote(forms.polite)}"


def _guessed_gender(greeting: str, brief: Brief, known: str) -> str:
    """The greeting from its last gendered word on, unless the display name or the thread has that too."""
    gendered = list(_GENDERED().finditer(greeting))
    if not gendered:
        return ""
    words = greeting[gendered[-1].start() :].strip(" ,:!\n")
    titled = gendered[-1][0].casefold() in _words(brief.recipient_name)
    return "" if titled or words.casefold() in known.casefold() else words


def _cities(brief: Brief) -> str:
    """Those by which a draft names the two time zones."""
    style = date_style(brief.language, brief.user_zone)
    return " ".join(city_of(zone, style) for zone in (brief.user_zone, brief.their_zone) if zone)


@cache
def _days_and_months(language: str) -> set[str]:
    """In full and cut to three letters, in `language` and in the default one."""
    styles = (registry.words(DateStyle, code) for code in (FALLBACK, language))
    names = [name.casefold() for style in styles if style for name in (*style.weekdays, *style.months)]
    return {*names, *(name[:3] for name in names)}


def _spellings(display_name: str) -> str:
    """As given, and as a greeting capitalises it, which in some alphabets gives other letters."""
    return f"{one_line(display_name)}\n{latin_name(display_name, formal=True)}"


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
        # Surname and title may stand apart in their signature.
        titled = _TITLED().search(word)
        parts = (word[: titled.end(1)], titled[2]) if titled else (word,)
        return all(part in joined for part in parts)

    return all(is_known(word) or _NOBODY().fullmatch(word) for word in _words(name))


def _words(text: str) -> set[str]:
    return {word.casefold() for word in _WORD.findall(text)}
