"""What became of the drafts that the agent wrote."""

from dataclasses import dataclass
from datetime import datetime

from mailagent.store.database import Store


@dataclass(frozen=True)
class DraftTotals:
    sent: int
    sent_unedited: int
    waiting: int


def draft_totals(store: Store, since: datetime | None, until: datetime | None) -> DraftTotals:
    """Counts the agent's drafts of a period. Drafts by the user or an MCP client are left out."""
    [row] = store.rows(
        """SELECT total(state = 'sent'), total(state = 'sent' AND NOT edited),
            total(state NOT IN ('sent', 'discarded', 'forming'))
        FROM proposals WHERE draft IS NOT NULL AND json_extract(basis, '$.brief') != ''
        AND created >= ? AND created < ?""",
        [since.timestamp() if since else 0, until.timestamp() if until else 1e18],
    )
    return DraftTotals(*map(int, row))
