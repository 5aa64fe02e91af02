"""The grammar's reading of the phrases that a model quotes from a mail."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.model_answers import ModelAnswers
from mailagent.times.mention import Mention
from mailagent.times.model import Intent, TimeContext, Times
from mailagent.times.passage import Passage
from mailagent.times.phrases import parse
from mailagent.times.read import read_times
from mailagent.times.statement import Statement
from mailagent.times.verdicts import Role

_FILLER = lazy_pattern(ModelAnswers, lambda words: words.time_filler)
_LETTER = re.compile(r"[^\W\d_]")


def read_phrases(
    proposed: Sequence[str],
    old: Sequence[str],
    subject: str,
    body: str,
    context: TimeContext,
    intent: Intent | None,
) -> Times:
    """The model says which words are the new and the old time, and the grammar what they mean."""

    def set_roles(head: Statement, text: Statement) -> None:
        roles: dict[Mention, Role] = {}
        new = Role.NEW if intent == "reschedule" else Role.OFFERED
        for role, quotes in ((Role.OLD, old), (new, proposed)):
            for quote in quotes:
                found = _under(quote, text, roles) or _under(quote, head, roles)
                # "From Monday to Tuesday", quoted whole, holds both the old time and the new.
                fitting = [mention for mention in found if mention.is_live != (role is Role.OLD)]
                roles |= dict.fromkeys(fitting or found, role)
        timed = any(mention.phrase.is_timed and role is not Role.OLD for mention, role in roles.items())
        for mention in head.mentions + text.mentions:
            passed_over = timed and mention.is_live and mention.phrase.is_timed
            mention.role = roles.get(mention, Role.ASIDE if passed_over else mention.role)

    times = read_times(subject, body, context, intent, set_roles)
    if times.slots and not proposed and not times.answers_earlier:
        doubt = "The mail names a time, but it is not clear that it is proposed."
        return replace(times, slots=(), choices=times.slots, doubt=doubt)
    return times


def is_quoted(quote: str, text: str) -> bool:
    """Whether `quote` is in `text`, whatever the case, spacing and width of its characters."""
    wanted = _folded(quote).casefold()
    # "2 pm" is not quoted from "12 pm".
    whole = rf"(?!(?<=\d)\d){re.escape(wanted)}(?!(?<=\d)\d)"
    return bool(wanted and re.search(whole, _folded(text).casefold()))


def has_unread_words(quote: str) -> bool:
    """Whether `quote` has words that the grammar passes over, and that may bear on the time."""
    passage = Passage(quote)
    phrases, lengths = parse(passage)
    text = list(passage.text)
    for start, end in [(p.start, p.end) for p in phrases] + [(piece.start, piece.end) for piece in lengths]:
        text[start:end] = " " * (end - start)
    return bool(_LETTER.search(_FILLER().sub(" ", "".join(text))))


def names_a_day(text: str) -> bool:
    return any(mention.phrase.day for mention in Statement(text).mentions)


def _folded(text: str) -> str:
    return Passage(" ".join(text.split())).text.strip(" .,?!。\"'“”「」")


def _under(quote: str, text: Statement, taken: dict[Mention, Role]) -> list[Mention]:
    """The mentions inside the first occurrence of the quote that no other quote has claimed."""
    wanted = _folded(quote)
    within = text.passage.text.replace("\n", " ")
    found: list[Mention] = []
    at = within.find(wanted) if wanted else -1
    while at >= 0 and not found:
        end = at + len(wanted)
        found = [
            mention
            for mention in text.mentions
            if mention.phrase.start < end and at < mention.phrase.end and mention not in taken
        ]
        at = within.find(wanted, end)
    return found
