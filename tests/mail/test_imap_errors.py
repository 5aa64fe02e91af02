"""What a server's odd answers are called. None reaches the user as Python's own notation."""

import socket
import threading
from contextlib import contextmanager

import pytest

from mailagent.config.account import Account, Secret
from mailagent.errors import MailagentError
from mailagent.mail.imap.connection import Connection

HELLO = b"* OK ready\r\n"
ABLE = b"* CAPABILITY IMAP4rev1\r\nTAG OK done\r\n"
LOGGED_IN = (HELLO, ABLE, b"TAG OK done\r\n", ABLE)


@contextmanager
def scripted(greeting, *answers):
    """A server that gives these answers in turn, and hangs up at the next request."""

    def serve():
        with listener.accept()[0] as client, client.makefile("rb") as requests:
            client.sendall(greeting)
            for answer in answers:
                client.sendall(answer.replace(b"TAG", requests.readline().split()[0]))
            if (answers or [greeting])[-1].endswith(b"\n"):
                requests.readline()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield Account("work", "me@example.com", f"imap+insecure://127.0.0.1:{listener.getsockname()[1]}")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ([b"220 mail.example.com ESMTP\r\n"], "(its answer is not IMAP: 220 mail.example.com ESMTP)"),
        ([HELLO, ABLE], "(the server hung up)"),
        ([HELLO, ABLE, b"TAG BAD [ALERT] Use the bridge\r\n"], "([ALERT] Use the bridge)"),
        ([HELLO, ABLE, "TAG BAD Can't: 密碼錯誤\r\n".encode()], "(Can't: 密碼錯誤)"),
        ([*LOGGED_IN, b"TAG BAD Not now\r\n"], "would not check: Not now"),
        ([*LOGGED_IN, b"* BYE Shutting down\r\nTAG OK done\r\n"], "(Shutting down)"),
        ([*LOGGED_IN, b"* OK half"], "(the server hung up in the middle of a line: * OK half)"),
    ],
)
def test_the_cause_is_in_plain_words(script, cause):
    with scripted(*script) as account, pytest.raises(MailagentError) as raised:
        connection = Connection(account, account.imap_server, lambda: Secret("secret"))
        try:
            with connection.translating_errors("check"):
                connection.command("NOOP")
        finally:
            connection.close(politely=False)
    assert cause in str(raised.value)


def test_a_password_that_the_server_repeats_is_left_out_however_it_was_escaped():
    server = scripted(HELLO, ABLE, b"TAG BAD no such word: it's\\\"mine\r\n")
    with server as account, pytest.raises(MailagentError, match=r"\(no such word: …\)"):
        Connection(account, account.imap_server, lambda: Secret("it's\\\"mine"))
