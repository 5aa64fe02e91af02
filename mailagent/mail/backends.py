"""Chooses the back end that holds an account's mail."""

from collections.abc import Callable

from mailagent.config.account import Account, Secret
from mailagent.mail.imap.mailbox import ImapMailbox
from mailagent.mail.mailbox import Mailbox
from mailagent.mail.maildir.mailbox import MaildirMailbox


def open_mailbox(account: Account, secret: Callable[[], Secret]) -> Mailbox:
    """Opens the account over IMAP or as a Maildir. `secret` is called only for an IMAP login."""
    if server := account.imap_server:
        return ImapMailbox(account, server, secret)
    return MaildirMailbox(account)
