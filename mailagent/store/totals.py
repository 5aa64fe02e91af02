"""Counts and costs of the runs in a period, summed from the trace."""

from dataclasses import dataclass
from datetime import datetime

from mailagent.store.database import Store

_IN_PERIOD = "started >= :since AND started < :until"
_DECIDED = f"{_IN_PERIOD} AND runs.kind NOT IN ('mcp', 'user') AND runs.status IN ('done', 'paused')"


@dataclass(frozen=True)
class RunTotals:
    runs: int
    decisions: int
    """The agent's own runs that came to a decision."""
    steps: int
    escalated: int
    """Decisions for which the user was asked, whether or not they have answered since."""
    outcomes: dict[str, int]
    flagged: int
    refusals: int
    model_calls: int
    tokens: int
    cost: float


def run_totals(store: Store, since: datetime | None, until: datetime | None) -> RunTotals:
    period = {"since": since.timestamp() if since else 0, "until": until.timestamp() if until else 1e18}

    def events(counted: str, runs: str, test: str) -> int:
        sql = (
            f"SELECT count({counted}) FROM runs JOIN run_events e ON run_id = runs.id WHERE {runs} AND {test}"
        )
        return int(store.value(sql, period))

    sql = f"SELECT outcome, count(*) FROM runs WHERE {_DECIDED} GROUP BY outcome ORDER BY 2 DESC, 1"
    outcomes = {row[0]: row[1] for row in store.rows(sql, period)}
    sql = f"SELECT count(*), total(flagged), total(tokens), total(cost) FROM runs WHERE {_IN_PERIOD}"
    [(runs, flagged, tokens, cost)] = store.rows(sql, period)
    return RunTotals(
        runs=runs,
        decisions=sum(outcomes.values()),
        steps=events("*", _DECIDED, "e.kind = 'step' AND e.status != 'skipped'"),
        escalated=events("DISTINCT run_id", _DECIDED, "e.kind = 'decision' AND e.name = 'escalate'"),
        outcomes=outcomes,
        flagged=int(flagged),
        refusals=events("*", _IN_PERIOD, "e.status = 'refused'"),
        model_calls=events("*", _IN_PERIOD, "e.kind = 'model'"),
        tokens=int(tokens),
        cost=cost,
    )
