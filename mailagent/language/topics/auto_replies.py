"""The words of automatic replies and away notices."""

from dataclasses import dataclass


@dataclass(frozen=True)
class AutoReplies:
    """Each field is a regular expression in lower case, without capturing groups. The text has no line
    breaks.
    """

    label: str = ""
    """Starts the subject, before a colon, a bracket or a dash. It is enough alone: "Automatic reply"."""
    after_label: str = ""
    """A word that may follow the label in place of the colon, with its space."""
    subject: str = ""
    """Any other start of a subject that is enough alone."""
    away_subject: str = ""
    """Starts the subject of an away notice, and sometimes of a person's mail: "Out of office"."""
    named_away: str = ""
    """Follows the sender's name in the subject of an away notice, with the space before it."""
    says_so: str = ""
    """The text calls itself automatic."""
    away: str = ""
    """The writer says that they are away."""
    stock_phrase: str = ""
    """What else away notices say: whom to contact, and that mail is not read."""
    personal: str = ""
    """Shows that a person is answering: "but", "let's meet"."""
    receipt: str = ""
    """A program confirms that a mail arrived."""
    quote_start: str = ""
    """Where the quoted mail begins, after which nothing is read."""
    no_reply: str = ""
    """A whole word before the @ of an address that nobody reads."""
    do_not_reply: str = ""
    """A whole clause that asks for no reply to this mail."""
    unattended: str = ""
    """Starts a clause that says that a program wrote the mail, or that nobody reads its mailbox."""
