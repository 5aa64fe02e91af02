"""Certificates and tokens on the way out, against aiosmtpd."""

import secrets
import time
from dataclasses import replace
from functools import partial

import pytest

from mailagent.accounts.secrets import Secrets
from mailagent.config.account import Account
from mailagent.config.model import Config
from mailagent.delivery import smtp as delivery
from mailagent.errors import MailagentError
from mailagent.mail.mailbox import LoginRefused
from mailagent.mail.tls import Untrusted
from tests.accounts.setup.script import signed_in
from tests.servers.issuer import Certificate
from tests.servers.smtp import SmtpServer


@pytest.fixture(params=["smtps", "smtp"])
def server(request, certificate):
    option = "ssl_context" if request.param == "smtps" else "tls_context"
    with SmtpServer(request.param, **{option: certificate.context}) as running:
        yield running


@pytest.fixture
def send(home):
    kept = Secrets(Config(), home)

    def send(account):
        secret = partial(kept.of_smtp, account)
        delivery.send(account, secret, "me@example.com", ["ann@example.org"], b"Hi\r\n", lambda: None)

    return send


@pytest.fixture
def oauth(home, ring, issuer, server, certificate):
    server.accepts_token = issuer.accepts
    return lambda: signed_in(home, issuer, smtp=server.url, ca_file=certificate.ca_file)


def account_at(server, **settings):
    settings = {"password_command": "echo pass", **settings}
    return Account("work", "me@example.com", maildir="x", smtp=server.url, **settings)


def test_a_private_ca_or_a_pin_lets_mail_out(server, certificate, send):
    send(account_at(server, ca_file=certificate.ca_file))
    send(account_at(server, pinned_sha256=f"{'0' * 64}, {certificate.pin.upper()}"))
    assert len(server.received) == 2


def test_no_password_goes_to_a_certificate_that_is_not_trusted(server, certificate, send, tmp_path):
    other = Certificate(tmp_path)
    for settings in (
        {},
        {"ca_file": other.ca_file},
        {"pinned_sha256": other.pin},
        {"ca_file": certificate.ca_file, "pinned_sha256": other.pin},
    ):
        with pytest.raises(Untrusted):
            send(account_at(server, **settings))
    assert server.logins == server.received == []


def test_a_token_that_has_expired_is_refreshed_before_the_login(server, issuer, oauth, send, monkeypatch):
    account = oauth()
    send(account)
    later = time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)
    send(account)
    first, second = server.logins
    assert not issuer.accepts(first) and issuer.accepts(second) and len(server.received) == 2


def test_a_token_that_ends_early_is_replaced_and_the_mail_leaves_once(server, issuer, oauth, send):
    account = oauth()
    issuer.expiries.clear()
    send(account)
    assert (len(server.logins), issuer.refreshes, len(server.received)) == (2, 1, 1)


def test_a_token_too_long_for_a_command_line_follows_on_its_own(server, issuer, oauth, send):
    issuer.mint = lambda: secrets.token_urlsafe(450)
    send(oauth())
    assert len(server.received) == 1


def test_a_refusal_that_quotes_the_token_is_shown_without_it(server, issuer, oauth, send):
    account = oauth()
    server.accepts_token = lambda token: False
    with pytest.raises(LoginRefused, match=r"535.*account login work") as caught:
        send(account)
    assert not [token for token in server.logins if token in str(caught.value)] and server.received == []


def test_a_wrong_password_is_tried_once_and_then_forgotten(smtp, send, tmp_path):
    (tmp_path / "password").write_text("wrong")
    account = account_at(smtp, password_command=f"cat {tmp_path}/password")
    with pytest.raises(LoginRefused):
        send(account)
    (tmp_path / "password").write_text("pass")
    send(account)
    assert smtp.logins == ["wrong", "pass"]


def test_tls_on_a_plain_port_names_the_likely_mistake(smtp, send):
    with pytest.raises(MailagentError, match="smtps:// or smtp://"):
        send(replace(account_at(smtp), smtp=f"smtps://127.0.0.1:{smtp.port}"))
