"""Makes the drafts in a backup safe to restore. Any of them may be sent after the copy is made."""

from dataclasses import replace

from mailagent.proposals.table import Proposals
from mailagent.store.database import Store

_NOTE = "it comes from a backup, and may have been sent since"
_SECOND_KEY = "This comes from a backup, and may have been sent since; look in Sent. Send it?"


def void_approvals(copy: Store) -> None:
    """Cancels every approval, and makes each open draft need a second confirmation."""
    proposals = Proposals(copy)
    with copy.transaction():
        for proposal in proposals.open():
            why = f"{proposal.basis.confirm_twice.removesuffix(_SECOND_KEY)} {_SECOND_KEY}".strip()
            proposals.update(proposal.id, basis=replace(proposal.basis, confirm_twice=why))
            if proposal.state == "approved":
                state = "uncertain" if proposal.stage or proposal.sent_id else "stale"
                proposals.update(proposal.id, state=state, stage="", note=_NOTE, approved_digest="")
