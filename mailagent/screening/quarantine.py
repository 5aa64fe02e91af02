"""Decides whether a mail is in quarantine, where no hosted model reads it and no flow acts on it."""

from mailagent.config.model import Config
from mailagent.mail.messages import Messages
from mailagent.mail.model import Mail
from mailagent.mail.rows import Row
from mailagent.screening.attribution import attributed
from mailagent.screening.injection import addresses_assistant
from mailagent.store.trace import Trace


def quarantine_evidence(mail: Mail, config: Config) -> str:
    """The words that put `mail` in quarantine, or "". `mail` is as `attributed` gives it."""
    if not config.agent.quarantine or mail.sender.key in config.addresses:
        return ""
    return addresses_assistant(mail)


def is_quarantined(row: Row, config: Config, messages: Messages, trace: Trace) -> bool:
    """A triaged mail goes by its last run, which knows of a release. Any other is screened now."""
    if row.category and (run := trace.of_message(row.id)):
        return run.outcome == "quarantine"
    return bool(quarantine_evidence(attributed(messages.mail(row.id), config, messages), config))
