"""Signing in and refreshing, against a scripted issuer that rotates refresh tokens."""

import json
import queue
import subprocess
import sys
import time
import urllib.error
import urllib.request
from dataclasses import replace
from functools import partial
from urllib.parse import parse_qs, urlsplit

import pytest

from mailagent.accounts import probe
from mailagent.accounts.oauth.browser import BrowserSignIn
from mailagent.accounts.oauth.client import Grant, OAuthClient
from mailagent.accounts.oauth.device import DeviceSignIn
from mailagent.accounts.oauth.issuers import issuer_of
from mailagent.accounts.secrets import Secrets
from mailagent.accounts.system_keyring import Keyring, account_entry
from mailagent.config.account import Account
from mailagent.config.model import Config
from mailagent.errors import MailagentError
from mailagent.service.core import Service
from mailagent.service.syncing import SyncWorker
from tests.accounts.setup.script import on_disk, signed_in
from tests.servers.issuer import CLIENT_ID, browse

pytestmark = pytest.mark.usefixtures("ring")


@pytest.fixture
def parts(issuer):
    account = Account("a", "me@example.com", maildir="x", oauth=issuer.url, oauth_client_id=CLIENT_ID)
    found = issuer_of(account)
    return account, found, OAuthClient(found.token_url, CLIENT_ID)


@pytest.fixture
def wait(monkeypatch):
    """Moves the wall clock, for the product and the issuer alike."""

    def advance(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return advance


def token(home, account):
    """As a process that has just started would get it."""
    return Secrets(Config(), home).of_account(account).value


def test_the_browser_comes_back_with_a_code_that_pkce_redeems(issuer, parts, capfd):
    with BrowserSignIn(*parts) as flow:
        assert "close this page" in browse(flow.link)
        grant = flow.finish(flow.arrival(30))
    assert issuer.accepts(grant.access_token) and issuer.forms[0]["code_verifier"] not in flow.link
    assert grant.access_token not in repr(grant) and capfd.readouterr() == ("", "")


def test_an_answer_with_another_state_is_turned_away_and_the_right_one_still_counts(issuer, parts):
    with BrowserSignIn(*parts) as flow:
        redirect = parse_qs(urlsplit(flow.link).query)["redirect_uri"][0]
        for stray in ("favicon.ico", "?code=old&state=old", "?code=old&state=%C3%A9"):
            with pytest.raises(urllib.error.HTTPError, match="400"):
                browse(redirect + stray)
            with pytest.raises(MailagentError, match="not the end of this sign-in"):
                flow.finish(redirect + stray)
        assert flow.arrival(0) is None and issuer.forms == []
        browse(flow.link)
        assert flow.finish(flow.arrival(30))


def test_saying_no_in_the_browser_is_reported(issuer, parts):
    issuer.consents = False
    with BrowserSignIn(*parts) as flow, pytest.raises(MailagentError, match="access_denied"):
        browse(flow.link)
        flow.finish(flow.arrival(30))


def test_a_device_code_is_polled_and_slows_down_when_told(issuer, parts):
    issuer.failures = [(400, {"error": "slow_down"}), (502, "gateway")]
    flow, pauses = DeviceSignIn(*parts), []
    assert (flow.code, flow.link) == ("WDJB-MJHT", f"{issuer.url}/device")
    assert issuer.accepts(flow.wait(pauses.append).access_token)
    assert pauses == pytest.approx([0.05, 5.05, 10.1, 10.1])


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ((400, {"error": "expired_token"}), "ran out"),
        ((400, {"error": "access_denied"}), "allow the access"),
        ((200, {"access_token": "t"}), "no refresh token"),
    ],
)
def test_a_device_sign_in_that_comes_to_nothing_says_why(issuer, parts, answer, said):
    issuer.failures = [answer]
    with pytest.raises(MailagentError, match=said):
        DeviceSignIn(*parts).wait(lambda seconds: None)


def test_a_wrong_client_secret_is_not_echoed(parts):
    account, found, client = parts
    with pytest.raises(MailagentError, match="check the client id") as caught:
        DeviceSignIn(account, found, replace(client, secret="hunter2"))
    assert "hunter2" not in str(caught.value)


def test_an_issuer_with_an_unencrypted_endpoint_is_refused(issuer, parts):
    endpoints = {"authorization_endpoint": issuer.url, "token_endpoint": "http://id.example.com/token"}
    issuer.pages["/.well-known/openid-configuration"] = (200, endpoints)
    with pytest.raises(MailagentError, match="unencrypted"):
        issuer_of(parts[0])


@pytest.mark.parametrize("rotates", [True, False])
def test_a_token_is_refreshed_before_it_expires_and_not_sooner(home, issuer, wait, rotates):
    issuer.rotates, issuer.life = rotates, "3600"
    account, secrets = signed_in(home, issuer), Secrets(Config(), home)
    for refreshes in (0, 1):
        old = secrets.of_account(account).value
        wait(3200)
        assert (secrets.of_account(account).value, issuer.refreshes) == (old, refreshes)
        wait(200)
        assert issuer.accepts(old) and old != secrets.of_account(account).value == token(home, account)
    assert not [secret for secret in issuer.issued if secret in on_disk(home)]


def test_processes_that_all_need_a_new_token_refresh_once(home, issuer):
    account = signed_in(home, issuer)
    grant = Grant.load(Keyring().get(account_entry(account)))
    Keyring().set(account_entry(account), replace(grant, refresh_at=0).dump())
    program = (
        "import keyring, mailagent.accounts.oauth.refresher; from mailagent.service.core import Service\n"
        "service = Service.open(); print(flush=True); input()\n"
        "print(service.secrets.of_account(service.config.accounts[0]).value)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", program], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    tokens = {process.communicate()[0].strip() for process in processes}
    assert tokens == {token(home, account)} != {grant.access_token} and issuer.refreshes == 1


def test_a_rotation_by_another_process_is_taken_over(home, issuer, wait):
    account, secrets = signed_in(home, issuer), Secrets(Config(), home)
    secrets.of_account(account)
    wait(3600)
    token(home, account)
    wait(3600)
    assert issuer.accepts(secrets.of_account(account).value)


def test_a_rotated_token_survives_a_keyring_that_is_locked_for_a_while(home, issuer, wait, ring):
    account, secrets = signed_in(home, issuer), Secrets(Config(), home)
    ring.takes_writes = False
    for _ in range(2):
        wait(3600)
        assert issuer.accepts(secrets.of_account(account).value)
    ring.takes_writes = True
    assert secrets.of_account(account).value == token(home, account)


def test_an_issuer_that_is_down_matters_only_once_the_token_has_expired(home, issuer, wait):
    account = signed_in(home, issuer)
    issuer.failures = [(503, "down")] * 2
    wait(3400)
    assert issuer.accepts(token(home, account))
    wait(300)
    with pytest.raises(MailagentError, match="try again later"):
        token(home, account)
    assert issuer.accepts(token(home, account))


def test_a_revoked_sign_in_is_not_retried_in_a_loop_and_a_new_one_counts_at_once(home, issuer, wait):
    account, secrets = signed_in(home, issuer), Secrets(Config(), home)
    issuer.refresh_tokens.clear()
    wait(3600)
    for _ in range(3):
        with pytest.raises(MailagentError, match=r"invalid_grant.*mailagent account login work") as caught:
            secrets.of_account(account)
    assert issuer.refreshes == 1 and not [secret for secret in issuer.issued if secret in str(caught.value)]
    signed_in(home, issuer, name="again")
    assert issuer.accepts(secrets.of_account(account).value)


def test_a_server_that_refuses_every_token_causes_one_refresh(home, issuer):
    account, secrets = signed_in(home, issuer), Secrets(Config(), home)
    for _ in range(5):
        secrets.of_account(account).refused()
    assert issuer.refreshes == 1


def test_a_token_that_dovecot_finds_expired_is_replaced(home, issuer, dovecot):
    lives = [-3600, 3600]
    issuer.mint = lambda: dovecot.token(lives.pop(0))
    account, secrets = signed_in(home, issuer, imap=dovecot.url), Secrets(Config(), home)
    assert probe.folders(account, secrets) and issuer.refreshes == 1


def test_the_sync_worker_reports_a_revoked_sign_in_and_takes_up_a_new_one(home, issuer, dovecot, store):
    issuer.mint, issuer.life = dovecot.token, 0
    account, statuses = signed_in(home, issuer, imap=dovecot.url), queue.Queue()
    issuer.refresh_tokens.clear()
    secret = partial(Secrets(Config(), home).of_account, account)
    worker = SyncWorker(store, account, secret, statuses.put, lambda: None)

    def settled():
        return next(s for s in iter(partial(statuses.get, timeout=60), None) if not s.state.endswith("ing"))

    worker.start()
    try:
        assert settled().state == "login_failed"
        signed_in(home, issuer, imap=dovecot.url, name="again")
        worker.wake()
        assert settled().state == "idle"
    finally:
        worker.stop()
        worker.join()


def test_a_calendar_on_the_accounts_token_outlives_that_token(home, issuer, radicale, wait):
    def mint():
        radicale.token = f"token-{len(issuer.forms)}"
        return radicale.token

    issuer.mint = mint
    signed_in(home, issuer, caldav=radicale.url)
    calendars = Service.open().calendars
    for _ in range(2):
        assert [status.problem for status in calendars.refresh()] == [""]
        wait(3600)
    assert issuer.refreshes == 1


def test_a_sign_in_in_the_stored_format_is_refreshed(home, issuer, parts):
    account, found, _ = parts
    issuer.refresh_tokens = {"1//old+token="}
    client = {"token_url": found.token_url, "id": CLIENT_ID, "secret": ""}
    tokens = {"refresh_token": "1//old+token=", "access_token": "spent", "refresh_at": 1.0, "expires_at": 2.0}
    Keyring().set("oauth:me@example.com@", json.dumps({"client": client, **tokens}))
    assert issuer.accepts(token(home, account))


def test_a_lifetime_with_a_fraction_does_not_lose_the_rotated_token(home, issuer, wait):
    issuer.life = "3600.0"
    account = signed_in(home, issuer)
    for _ in range(2):
        wait(3600)
        assert issuer.accepts(token(home, account))
