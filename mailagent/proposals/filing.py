"""Files mail away along with what the agent left waiting for it. The user's own reply stays."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from mailagent.errors import MailagentError
from mailagent.mail.changes import Changes
from mailagent.proposals.model import EDITABLE
from mailagent.proposals.postponed import Postponed
from mailagent.proposals.questions import Question
from mailagent.proposals.service import ProposalService

_WHY = "you filed its mail away"


@dataclass(frozen=True)
class Filed:
    number: int
    """For `Changes.undo`."""
    drafts: tuple[int, ...]
    questions: tuple[Question, ...]


def file_away(
    proposal_service: ProposalService,
    messages: Collection[int],
    move: Callable[[list[int]], int],
    *,
    deleting: bool = False,
) -> Filed:
    """`deleting` the copy of a waiting draft discards that draft, and its copy goes with it."""
    wanted = set(messages)
    with proposal_service.store.transaction():
        copies = {m: p for m, p in Postponed(proposal_service).waiting().items() if deleting and m in wanted}
        number = move([message for message in messages if message not in copies])
        waiting = [p for p in proposal_service.proposals.in_state(*EDITABLE) if p.message in wanted]
        drafts = tuple(p.id for p in waiting if p.origin == "agent" and not p.edited)
        drafts += tuple(proposal.id for proposal in copies.values())
        questions = tuple(
            question for question in proposal_service.questions.open() if question.message in wanted
        )
        for proposal in drafts:
            proposal_service.discard(proposal, _WHY)
        for question in questions:
            proposal_service.questions.close(question.id, _WHY)
            proposal_service.trace.close(question.run_id)
    return Filed(number, drafts, questions)


def bring_back(proposal_service: ProposalService, changes: Changes, filed: Filed) -> None:
    changes.undo(filed.number)
    for proposal in filed.drafts:
        # Its slot may have been taken since. The mail is back all the same.
        with suppress(MailagentError):
            proposal_service.restore(proposal)
    for question in filed.questions:
        proposal_service.questions.ask(question)
