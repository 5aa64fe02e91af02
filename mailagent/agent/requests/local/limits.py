"""What the local planner refuses, because acting on only a part of the words would do something else."""

import re

from mailagent.agent.requests.local.clauses import QUOTED
from mailagent.agent.requests.model import NotUnderstood

_SERIES = re.compile(
    r"\b(?:every|each|recurring|series|from now on|(?:mon|tues|wednes|thurs|fri)days)\b|每"
    r"|^an? (?:daily|weekly|monthly|biweekly|fortnightly)\b",
    re.IGNORECASE,
)
_QUALIFIER = re.compile(
    r"\b(?:if|unless|but|except|not|or|without|instead of|before(?! yesterday)|after(?! tomorrow| next))\b"
    r"|不要|除了|除非|但是?|或者?|(?<![時时鐘钟天週周])[之以][前後后]",
    re.IGNORECASE,
)


def refuse_series(words: str) -> None:
    if _SERIES.search(words):
        raise NotUnderstood("A request changes one event at a time. Make or change a series in the calendar.")


def refuse_qualified(words: str) -> None:
    """Refuses a condition, an exception or an alternative. One in quotation marks is part of a title."""
    if found := _QUALIFIER.search(QUOTED.sub("", words)):
        raise NotUnderstood(
            f'The "{found[0]}" in that request needs Claude, so nothing was done. '
            "Leave it out, or put a title in quotation marks."
        )
