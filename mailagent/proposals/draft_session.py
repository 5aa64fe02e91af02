"""One editing session on a draft. Each save is stored at once, and none approves anything."""

import threading
from contextlib import ExitStack
from dataclasses import replace

from mailagent.errors import MailagentError
from mailagent.mail.compose import Draft
from mailagent.mail.rows import Row
from mailagent.proposals.model import EDITABLE, Proposal
from mailagent.proposals.postponed import TYPING, Postponed
from mailagent.proposals.service import ProposalService
from mailagent.store.locks import exclusive


def present_own(
    proposal_service: ProposalService, proposal: Proposal, outcome: str, *, override: bool = False
) -> Proposal:
    """Stores a proposal that the user made, under a run of its own. A refusal stores nothing."""
    with proposal_service.store.transaction():
        run_id = proposal_service.trace.start("user", proposal.title)
        made = proposal_service.propose(replace(proposal, run_id=run_id, origin="user"), override=override)
        proposal_service.present(run_id)
        proposal_service.trace.finish(run_id, "done", outcome, "You made this yourself.")
        return proposal_service.proposals.get(made.id)


def reply_under_way(proposal_service: ProposalService, message: int) -> Proposal | None:
    """A waiting answer that a fresh reply must not push aside: it has the user's words, or a booking."""
    return next(filter(_matters, _answers_to(proposal_service, message)), None)


def _answers_to(proposal_service: ProposalService, message: int | None) -> list[Proposal]:
    found = [] if message is None else proposal_service.proposals.of_messages([message])
    return [proposal for proposal in found if proposal.state in EDITABLE and proposal.draft]


def _matters(proposal: Proposal) -> bool:
    return proposal.origin == "user" or proposal.edited or proposal.change is not None


class DraftSession:
    """A new draft is stored on its first save, so one that is opened and left leaves nothing behind."""

    def __init__(
        self,
        proposal_service: ProposalService,
        start: Draft | Proposal,
        answers: int | None = None,
        resumes: Row | None = None,
    ) -> None:
        """`answers` is the mail that a new draft replies to; `resumes` is its copy in the Drafts folder."""
        self._proposal_service = proposal_service
        self.before = start if isinstance(start, Proposal) else None
        draft = start.draft if isinstance(start, Proposal) else start
        assert draft
        self.draft = draft
        """The draft as it was when the session began."""
        self._answers, self._resumes = answers, resumes
        self._id = self.before.id if self.before else None
        self._pushed_aside: list[int] = []
        self._lock = threading.Lock()
        self._over = False
        self._held = ExitStack()

    def autosave(self, draft: Draft) -> None:
        """Does nothing once the session is over, since a slow autosave may come after the final save."""
        with self._lock:
            if not self._over:
                self._held.close()
                self._held.enter_context(exclusive(self._proposal_service.store, TYPING, wait=False))
                self._store(draft)

    def finish(self, draft: Draft) -> Proposal:
        with self._lock, self._held:
            self._over = True
            proposal = self._store(draft)
            if self.before is None:
                self._proposal_service.trace.retitle(proposal.run_id, proposal.title)
            return proposal

    def drop(self) -> None:
        """Restores the draft to what it was before the session."""
        proposal_service = self._proposal_service
        with self._lock, self._held, proposal_service.store.transaction():
            self._over = True
            if self._id is None or proposal_service.proposals.get(self._id).state not in EDITABLE:
                return
            if self.before:
                proposal_service.proposals.update(self._id, draft=self.draft, edited=self.before.edited)
            elif self._resumes:
                proposal_service.edit(self._id, self.draft)
            else:
                proposal_service.discard(self._id)
                for other in self._pushed_aside:
                    if proposal_service.proposals.get(other).state == "discarded":
                        proposal_service.restore(other)

    def _store(self, draft: Draft) -> Proposal:
        proposal_service = self._proposal_service
        with proposal_service.store.transaction():
            if self._id is None:
                made = self._create(draft)
            else:
                made = self._update(proposal_service.proposals.get(self._id), draft)
        self._id = made.id
        return made

    def _create(self, draft: Draft) -> Proposal:
        proposal_service = self._proposal_service
        for other in _answers_to(proposal_service, self._answers):
            if not _matters(other):
                proposal_service.discard(other.id, "you wrote your own reply")
                self._pushed_aside.append(other.id)
        made = present_own(proposal_service, Proposal("", draft, message=self._answers), "reply")
        if self._resumes:
            Postponed(proposal_service).adopt(made.id, self._resumes, self.draft)
        return made

    def _update(self, proposal: Proposal, draft: Draft) -> Proposal:
        if proposal.draft == draft:
            return proposal
        if proposal.state == "discarded":
            # The user's words outlive that.
            self._proposal_service.outdate(
                proposal, f"it was withdrawn while you edited it ({proposal.note})"
            )
        elif proposal.state not in EDITABLE:
            raise MailagentError(f"that draft is {proposal.state} by now, so your changes cannot go into it")
        if proposal.origin == "user":
            return self._proposal_service.proposals.update(proposal.id, draft=draft)
        return self._proposal_service.edit(proposal.id, draft)
