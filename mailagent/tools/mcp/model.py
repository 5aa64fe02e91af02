"""What is known of a user's server without the SDK, which is slow to import."""

from dataclasses import dataclass

from mailagent.errors import MailagentError


@dataclass(frozen=True)
class Offered:
    """A tool as its server describes it."""

    name: str
    description: str
    schema: str
    """JSON."""


class ServerUnresponsive(MailagentError):
    """The call went out and no clear answer came, so the tool may have acted."""
