"""Chooses between the polite and the familiar word for "you", in languages that have both.

In doubt a draft is polite.
"""

import re

from mailagent.drafting.brief import Brief
from mailagent.drafting.names import given_name, latin_name, name_to_address
from mailagent.drafting.style import style_for
from mailagent.language import registry
from mailagent.language.topics.replies import FormsOfAddress, Replies

_CHARS_READ = 3_000


def forms_of_address(language: str) -> FormsOfAddress | None:
    replies = registry.words(Replies, language)
    return replies.address if replies else None


def is_familiar(brief: Brief) -> bool:
    """The user's instruction decides, then the pronouns of the mail, and then its greeting."""
    forms = forms_of_address(brief.language)
    if forms is None:
        return False
    asked = style_for("neutral", brief.instruction)
    if asked.familiar is not None or asked.tone == "formal":
        return bool(asked.familiar)
    if (noted := style_for("neutral", brief.habits.style).familiar) is not None:
        return noted
    mail = (brief.their_words or brief.own_words)[:_CHARS_READ]
    for text in (mail, brief.say):
        familiar, polite = (
            len(re.findall(signs, text)) for signs in (forms.familiar_signs, forms.polite_signs)
        )
        if familiar or polite:
            return familiar > polite
    greeted = given_name(brief.user_name if brief.their_words else brief.recipient_name)
    greeting = rf"\s*(?:{forms.familiar_greeting}),? {re.escape(greeted)} ?[,:!.\n]"
    return bool(greeted and re.match(greeting, mail, re.IGNORECASE))


def name_in_greeting(brief: Brief, formal: bool) -> str:
    """Where a language has both forms, the familiar one takes the given name and the polite one the whole."""
    if forms_of_address(brief.language) is None:
        return name_to_address(brief.recipient_name, brief.language, formal)
    if is_familiar(brief):
        return given_name(brief.recipient_name)
    name = latin_name(brief.recipient_name, formal=True)
    # One word alone may be a surname, which is rude with no title.
    return name if " " in name else ""
