"""The grammar's reading of the phrases that a model quotes from a mail."""

from collections.abc import Sequence
from dataclasses import replace

from mailagent.agent.reading import Intent
from mailagent.agent.times.model import TimeContext, Times
from mailagent.agent.times.passage import Passage
from mailagent.agent.times.read import read_times
from mailagent.agent.times.said import Said
from mailagent.agent.times.statement import Statement
from mailagent.agent.times.verdicts import Role


def read_phrases(
    proposed: Sequence[str],
    old: Sequence[str],
    subject: str,
    body: str,
    context: TimeContext,
    intent: Intent | None,
) -> Times:
    """A model says which words are the new and the old time. What they mean is still worked out here."""
    missing = []

    def set_roles(head: Statement, text: Statement) -> None:
        roles: dict[Said, Role] = {}
        for role, quotes in (
            (Role.OLD, old),
            (Role.NEW if intent == "reschedule" else Role.OFFERED, proposed),
        ):
            for quote in filter(str.strip, quotes):
                found = _under(quote, text, roles)
                if found is None and (found := _under(quote, head, roles)) is None:
                    missing.append(quote)
                    continue
                # "From Monday to Tuesday", quoted whole, holds both the old time and the new.
                fitting = [said for said in found if said.is_live != (role is Role.OLD)]
                roles |= dict.fromkeys(fitting or found, role)
        timed = any(said.phrase.is_timed and role is not Role.OLD for said, role in roles.items())
        for said in head.said + text.said:
            passed_over = timed and said.is_live and said.phrase.is_timed
            said.role = roles.get(said, Role.ASIDE if passed_over else said.role)

    times = read_times(subject, body, context, intent, set_roles)
    if missing:
        return Times(doubt=f"“{_shortened(missing[0])}” was given as a time, but is not in the mail.")
    if proposed and intent != "cancel" and not (times.slots or times.windows or times.doubt):
        return replace(times, doubt=f"“{_shortened(proposed[0])}” could not be read as a time.")
    if times.slots and not proposed and not times.answers_earlier:
        return Times(
            old=times.old,
            doubt="The mail names a time, but it is not clear that it is proposed.",
            words=times.words,
        )
    return times


def _shortened(quote: str) -> str:
    return " ".join(quote.split())[:80]


def _under(quote: str, text: Statement, taken: dict[Said, Role]) -> list[Said] | None:
    """The phrases at the quote's first place that is not spoken for; None where it has no place at all."""
    wanted = Passage(" ".join(quote.split())).text.strip(" .,?!。\"'“”「」")
    within = text.passage.text.replace("\n", " ")
    found: list[Said] | None = None
    at = within.find(wanted) if wanted else -1
    while at >= 0 and not found:
        end = at + len(wanted)
        found = [
            said
            for said in text.said
            if said.phrase.start < end and at < said.phrase.end and said not in taken
        ]
        at = within.find(wanted, end)
    return found
