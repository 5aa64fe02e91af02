"""Whether a stored mail is in quarantine."""

from mailagent.agent.attribution import attributed
from mailagent.agent.understanding import sift
from mailagent.agent.workplace import Workplace
from mailagent.mail.rows import Row


def is_quarantined(place: Workplace, row: Row) -> bool:
    """A mail that has been triaged goes by its last run, which knows of a release. Any other is sifted."""
    if row.category and (run := place.trace.of_message(row.id)):
        return run.outcome == "quarantine"
    sifted = sift(attributed(place.messages.mail(row.id), place.config, place.messages), place.config)
    return sifted is not None and sifted.kind == "quarantine"
