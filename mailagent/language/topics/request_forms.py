"""The sentences that the local engine takes as typed requests, and what it writes from them."""

import re
from collections.abc import Callable
from dataclasses import dataclass

LENGTH = "<<length>>"
"""In a form, stands for any length in minutes or hours that the time grammar reads."""
AMOUNT = "<<amount>>"
"""In a form, stands for a `LENGTH`, or for a count of days or weeks."""
TOOL_ARGUMENT = r"""([\w-]+)=(?:"([^"]*)"|“([^”]*)”|([^\s,]+))"""
"""One `name=value` of a call to a tool."""


@dataclass(frozen=True)
class RequestForms:
    forms: dict[str, tuple[str, ...]]
    """Regular expressions that match a whole clause, in any case, by the name of the function in
    `agent/requests/local/` that plans it. That function reads the named groups, as the English ones show."""
    messages: dict[str, Callable[[re.Match[str]], str]]
    """What a draft is to say, given the clause's match, for the forms `reply`, `ask_them` and `thank`.
    Empty where the clause gives no words to send."""
    condition_as_question: Callable[[str], str]
    """Turns the words after "if" into a question to the user: "it suits me" into "Does it suit you?"."""
