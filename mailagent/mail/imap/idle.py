"""Waits for the server to speak. What it says does not matter, because a sync follows.

imap-tools' `idle.wait` overlooks a line that is already buffered, and takes a hang-up for silence.
"""

import imaplib
import ssl
import time
from collections.abc import Callable

from imap_tools.errors import MailboxTaggedResponseError
from imap_tools.idle import get_socket_poller

from mailagent.mail.imap.connection import Connection

TICK_SECONDS = 0.1


def idle(connection: Connection, seconds: float, interrupted: Callable[[], bool]) -> bool:
    """Returns whether the time ran out with no news and no interruption."""
    client = connection.client
    deadline = time.monotonic() + seconds
    with connection.translating_errors("watch for new mail"):
        client.untagged_responses.clear()
        if _start(connection):
            while time.monotonic() < deadline and not _buffered(client) and not interrupted():
                if get_socket_poller(client.sock, TICK_SECONDS):  # type: ignore[arg-type]
                    break
        quiet = time.monotonic() >= deadline
        connection.box.idle.stop()  # type: ignore[no-untyped-call]
    return quiet


def _start(connection: Connection) -> bool:
    """Sends IDLE. Returns False if the server reported a change before it began to idle."""
    client = connection.client
    try:
        connection.box.idle.start()  # type: ignore[no-untyped-call]
    except MailboxTaggedResponseError:
        while not any(client.tagged_commands.values()):
            if client._get_response() is None:
                return False
        client.tagged_commands.clear()
        raise imaplib.IMAP4.error("it does not take IDLE") from None
    return True


def _buffered(client: imaplib.IMAP4) -> bool:
    # From Python 3.14 on, imaplib has a buffer of its own in the place of a file.
    if (own := getattr(client, "_readbuf", None)) is not None:
        return any(own)
    timeout = client.sock.gettimeout()
    client.sock.setblocking(False)
    try:
        return bool(client.file.peek(1))  # type: ignore[union-attr]
    except (BlockingIOError, ssl.SSLWantReadError):
        return False
    finally:
        client.sock.settimeout(timeout)
