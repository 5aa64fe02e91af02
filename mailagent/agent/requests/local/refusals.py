"""What the local planner refuses, because acting on only a part of the words would do something else."""

import re

from mailagent.agent.requests.local.words import WORDS, mask_quotations
from mailagent.agent.requests.model import NotUnderstood


def refuse_series(words: str) -> None:
    if re.search(WORDS.series, words):
        raise NotUnderstood("A request changes one event at a time. Make or change a series in the calendar.")


def refuse_qualified(words: str) -> None:
    """Refuses a condition, an exception or an alternative. One in quotation marks is part of a title."""
    if found := re.search(WORDS.qualifier, mask_quotations(words)):
        raise NotUnderstood(
            f'The "{found[0]}" in that request needs Claude, so nothing was done. '
            "Leave it out, or put a title in quotation marks."
        )
