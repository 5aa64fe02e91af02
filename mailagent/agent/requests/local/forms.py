"""Matches a clause to a sentence form of some language, and so to the function that plans it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mailagent.agent.requests.local import calendar_requests as calendar
from mailagent.agent.requests.local import event_requests as event
from mailagent.agent.requests.local import mail_requests as mail
from mailagent.agent.requests.local import tool_requests as tools
from mailagent.agent.requests.local.builder import PlanBuilder
from mailagent.language import registry
from mailagent.language.topics.request_forms import AMOUNT, LENGTH, RequestForms
from mailagent.times.typed import Amount, find_day_counts, find_lengths

Handler = Callable[[PlanBuilder, re.Match[str]], None]

_HANDLERS: tuple[Handler, ...] = (
    tools.call_tool,
    tools.pass_on,
    mail.needs_me,
    mail.explain,
    mail.show,
    mail.wrote_back,
    mail.answer_meeting,
    mail.reply,
    mail.reply_without_words,
    mail.write,
    mail.ask_them,
    mail.thank,
    calendar.right_now,
    calendar.free_time,
    calendar.agenda,
    event.when_is,
    calendar.workday,
    mail.look_up,
    mail.send_later,
    event.move,
    event.resize,
    event.shift,
    event.cancel,
    calendar.schedule,
    mail.find,
)
"""In the order in which their forms are tried. A language lists its forms under these functions' names."""


class MatchedForm(NamedTuple):
    handler: Handler
    found: re.Match[str]
    language: RequestForms


def match_form(text: str) -> MatchedForm | None:
    """The first form that matches all of `text`."""
    lengths = find_lengths(text)
    length, amount = _any_of(lengths, text), _any_of(lengths + find_day_counts(text), text)
    languages = registry.all_words(RequestForms).values()
    for handler in _HANDLERS:
        for language in languages:
            for form in language.forms.get(handler.__name__, ()):
                pattern = form.replace(LENGTH, length).replace(AMOUNT, amount)
                if found := re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL):
                    return MatchedForm(handler, found, language)
    return None


def _any_of(amounts: list[Amount], text: str) -> str:
    """A pattern for the amounts, each only at the place where the grammar found it."""
    patterns = (f"(?<=^.{{{start}}}).{{{end - start}}}" for (start, end), *_ in amounts)
    return f"(?:{'|'.join(patterns) or '(?!)'})"
