"""Notices a weekday whose week is set by something that the grammar cannot place, or places elsewhere."""

from mailagent.times.days import Unsure, coming, on_days
from mailagent.times.mention import Mention
from mailagent.times.verdicts import Role

_A_MONTH = 27


def check_week(one: Mention, before: list[Mention]) -> None:
    """Raises `Unsure` unless the bare weekday `one`, as placed, lies in the week that the mail means."""
    vocab = one.vocab
    if one.days is None or not one.is_live:
        return
    day, written = one.days.first, one.passage.text[one.phrase.start :]
    name = written.split(" ", 1)[0]
    counted = vocab.picked_weekday.search(one.lead) and vocab.counts_from.match(written, len(name))
    if (
        (counted and not one.phrase.bound)
        or vocab.event_before.search(one.lead)
        or vocab.event_after.match(one.tail)
    ):
        raise Unsure("counts from something whose date is not known")
    for other in before:
        if other.passage is not one.passage or other.role in (Role.PAST, Role.DEADLINE):
            continue
        if other.days is None:
            if other.doubt and other.is_live and other.sentence == one.sentence:
                raise Unsure("lies in a week that cannot be placed on the calendar")
        elif day < other.days.first and _sets_the_earliest(other, one):
            after = coming(day.weekday(), other.days.first)
            raise Unsure(f"could be before or after “{other.words}”", readings=on_days(day, after))


def _sets_the_earliest(other: Mention, one: Mention) -> bool:
    """ "I'm back on 23 March", or the month of "in April, maybe a Tuesday"."""
    vocab = other.vocab
    if other.days and (other.days.last - other.days.first).days >= _A_MONTH:
        topic = vocab.topic.search(other.lead) or vocab.qualifies.match(other.tail)
        asked = other.role in (Role.OFFERED, Role.NEW) and not topic
        return asked or (
            other.is_live and other.sentence == one.sentence and bool(vocab.some.search(one.lead))
        )
    if (day := other.phrase.day) and (day.weeks_ahead or day.week):
        named = other.role is Role.STATED or (other.role is Role.BUSY and day.weekday is not None)
        if named and vocab.may_set_week.search(other.around(60, 60)):
            return True
    dated = other.phrase.day is not None and not other.phrase.day.is_bare_weekday
    leaves = other.role is Role.BUSY and vocab.away.search(vocab.first_clause(other.tail))
    returns = vocab.returns.search(other.lead) and not leaves
    return dated and bool(returns or vocab.returns_after.match(other.tail))
