"""Takes the lengths that the time grammar finds out of a request, and refuses those that are out of range."""

import re

from mailagent.agent.requests.local.words import WORDS, mask_quotations
from mailagent.agent.requests.model import NotUnderstood
from mailagent.times.typed import find_day_counts, find_lengths

_MOST_MINUTES = 24 * 60
_MOST_DAYS = 366


def take_length(text: str) -> tuple[int, str]:
    """The minutes that `text` names, or 0, and the text without them. A length in quotation marks stays."""
    refuse_unread_length(text)
    lengths = find_lengths(mask_quotations(text))
    if not lengths:
        return 0, text
    start, end = lengths[0].span
    before = re.sub(f"{WORDS.before_length}$", "", text[:start])
    after = re.sub(f"^{WORDS.after_length}", "", text[end:])
    return minutes_in(text[start:end]), f"{before} {after}"


def minutes_in(length: str) -> int:
    """The minutes of the words that stand for a form's `LENGTH`."""
    minutes = sum(found.minutes for found in find_lengths(length))
    if not 1 <= minutes <= _MOST_MINUTES:
        raise NotUnderstood(f'"{length}" is out of range. Name from one minute to 24 hours.')
    return minutes


def days_in(amount: str) -> int:
    """The days of the words that stand for a form's `AMOUNT`, or 0 if they are minutes or hours."""
    counts = find_day_counts(amount)
    if counts and not 1 <= counts[0].days <= _MOST_DAYS:
        raise NotUnderstood(f'"{amount}" is out of range. Name whole days, up to a year.')
    return counts[0].days if counts else 0


def refuse_unread_length(text: str) -> None:
    """Refuses a length of which the grammar reads nothing or only a part, as that would book another."""
    masked = mask_quotations(text)
    for length in reversed(find_lengths(masked)):
        masked = f"{masked[: length.span[0]]}\0{masked[length.span[1] :]}"
    if re.search(WORDS.unread_length, masked):
        raise NotUnderstood('That length is not clear. Write it like "45 minutes", up to 24 hours.')
