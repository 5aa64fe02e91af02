"""Whether a stored mail is in quarantine."""

from mailagent.agent.context import AgentContext
from mailagent.agent.understanding import sift
from mailagent.mail.rows import Row
from mailagent.screening.attribution import attributed


def is_quarantined(context: AgentContext, row: Row) -> bool:
    """A mail that has been triaged goes by its last run, which knows of a release. Any other is sifted."""
    if row.category and (run := context.trace.of_message(row.id)):
        return run.outcome == "quarantine"
    sifted = sift(attributed(context.messages.mail(row.id), context.config, context.messages), context.config)
    return sifted is not None and sifted.kind == "quarantine"
