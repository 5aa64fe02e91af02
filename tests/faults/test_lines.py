"""Connections that a day does not open: IDLE, and the line to the model."""

import threading
from types import SimpleNamespace

import pytest

from mailagent.engines.claude import retry
from mailagent.service import syncing
from tests.office import Office, make_mail
from tests.servers.messages_api import reading
from tests.servers.proxy import Fault, Proxy, faults_at, http_stage, imap_stage


@pytest.mark.parametrize("fault", faults_at(["POST"]), ids=lambda fault: f"{fault.moment}-{fault.way}")
def test_a_mail_gets_its_decision_whatever_becomes_of_the_model(home, messages_api, monkeypatch, fault):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "for-the-test-server")
    monkeypatch.setattr(retry, "BACKOFF_SECONDS", (0, 0))
    messages_api.script = lambda request: reading()
    with Proxy(int(messages_api.url.rpartition(":")[2]), http_stage) as proxy:
        proxy.armed = [fault]
        office = Office(home, agent=f'engine = "claude"\nbase_url = "http://127.0.0.1:{proxy.port}"')
        if fault.way == "stall":
            # The run's time is up as soon as the line has gone silent.
            monkeypatch.setattr(
                "mailagent.agent.executor.Executor._seconds_left", lambda run: 0 if proxy.struck else 60
            )
        done = office.receive("The figures for the quarter are in the usual folder.")
    assert proxy.struck == [fault]
    if fault.way == "stall":
        assert done.decision.outcome == "escalate" and "seconds" in office.question(done).text
    else:
        assert (done.decision.outcome, done.reading.engine) == ("file", "claude")


@pytest.mark.parametrize("fault", [Fault("IDLE", "request", "reset"), Fault("IDLE", "half", "cut")], ids=str)
def test_mail_still_arrives_after_a_broken_idle(home, dovecot, monkeypatch, fault):
    monkeypatch.setattr(syncing, "FIRST_PAUSE", 0.01)
    offline, arrived = threading.Event(), threading.Event()
    with Proxy(dovecot.port, imap_stage) as proxy:
        proxy.armed = [fault]
        url = f"imap+insecure://{dovecot.user}@127.0.0.1:{proxy.port}"
        service = Office(home, imap=SimpleNamespace(url=url, password=dovecot.password)).service
        [account] = service.config.accounts
        worker = syncing.SyncWorker(
            service.store,
            account,
            lambda: service.secrets.of_account(account),
            lambda status: "lost the connection" in status.detail and offline.set(),
            lambda: service.messages.find("<late@mail.example>") and arrived.set(),
        )
        worker.start()
        try:
            assert offline.wait(60)
            dovecot.deliver(make_mail("Still there?", Message_ID="<late@mail.example>").as_bytes())
            assert arrived.wait(90)
        finally:
            worker.stop()
            worker.join()
