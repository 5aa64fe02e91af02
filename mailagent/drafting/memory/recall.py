"""Picks the earlier mail for a draft. Of each it takes the writer's new words, never a quote or a forward."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from itertools import islice

from mailagent.drafting.brief import Brief, RecalledMail
from mailagent.drafting.memory.audience import Audience
from mailagent.errors import MailagentError
from mailagent.mail.model import Mail
from mailagent.mail.rows import Row
from mailagent.mail.search.find import similar
from mailagent.proposals.model import Proposal
from mailagent.text import one_line

IN_THREAD, REWORDED, RECENT, SIMILAR = 6, 2, 4, 5
RECENT_DAYS = 30
_LOOKED_AT = 40
"""Of each kind, since not all will have been seen by every recipient."""
_EMBEDDED = 100


def recall(
    audience: Audience,
    brief: Brief,
    row: Row | None,
    edits: Iterable[Proposal],
    notice: Callable[[str], None],
) -> tuple[RecalledMail, ...]:
    """`row` is the mail that is answered, and `edits` are drafts that the user changed, newest first."""
    context = audience.context
    if not audience.keys:
        return ()
    sources: list[RecalledMail] = []
    taken = {row.id} if row else set()

    def take(why: str, rows: Iterable[Row], most: int, usable: Callable[[Row], Mail | None]) -> None:
        found = ((each, mail) for each in rows if each.id not in taken and (mail := usable(each)))
        for each, mail in islice(found, most):
            taken.add(each.id)
            sources.append(RecalledMail(_label(audience, each, why), mail.body))

    if row:
        take("this thread", context.messages.thread(row.id)[::-1][:_LOOKED_AT], IN_THREAD, audience.shared)
        sources.reverse()
    sent = (context.messages.find(proposal.sent_id) for proposal in edits if proposal.state == "sent")
    take("as you reworded it", filter(None, sent), REWORDED, audience.between_us)
    since = context.clock.now() - timedelta(days=RECENT_DAYS)
    take(
        "recent",
        context.messages.from_sender(audience.keys[0], since, _LOOKED_AT),
        RECENT,
        audience.between_us,
    )
    matter = "\n".join([brief.subject, brief.their_words, brief.say])
    take("similar", _similar(audience, matter, notice), SIMILAR, audience.between_us)
    return tuple(sources)


def _similar(audience: Audience, text: str, notice: Callable[[str], None]) -> list[Row]:
    context = audience.context
    if context.config.memory.similarity == "embeddings":
        from mailagent.drafting.memory.vectors import nearest

        rows = [*audience.latest("from", _EMBEDDED), *audience.latest("to", _EMBEDDED)]
        try:
            if (found := nearest(context, text, rows, _LOOKED_AT)) is not None:
                return found
        except MailagentError as error:
            notice(f"Similar mail is found by its words instead: {error}")
    return similar(context.store, text, audience.keys[:1], _LOOKED_AT)


def _label(audience: Audience, row: Row, why: str) -> str:
    who = "you" if audience.is_own(row) else one_line(row.sender.name or row.sender.address, 40)
    day = row.date.astimezone(audience.context.config.user.zone)
    return f"{who}, {day.day} {day:%b %Y}, “{one_line(row.subject, 60)}” ({why})"
