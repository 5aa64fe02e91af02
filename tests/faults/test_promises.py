"""Promises that span several parts. bench/mutations.py breaks them to see these fail."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from mailagent.agent import triage
from mailagent.mail.copies import Copies
from mailagent.mail.scan_recorder import ScanRecorder
from tests.office import Office, make_mail
from tests.servers.proxy import Proxy, imap_stage


def test_a_bug_in_one_mails_flow_becomes_a_question_and_the_next_mail_is_handled(office, monkeypatch):
    route = triage.route
    monkeypatch.setattr(triage, "route", lambda flow: {}[0] if flow.mail.subject == "First" else route(flow))
    for subject in ("First", "Second"):
        office.deliver(make_mail("Could we meet on 22 January at 10:00?", subject))
    first, second = office.triage()
    assert "a fault in mailagent" in office.question(first).text
    assert second.decision.outcome == "accept"


def test_sync_and_triage_ask_the_server_for_nothing_that_could_change_it(home, dovecot):
    """Some servers mark a fetched mail as seen even in a folder that was opened read-only."""
    heard = []

    def listen(data, before):
        heard.append(data)
        return imap_stage(data, before)

    with Proxy(dovecot.port, listen) as proxy:
        url = f"imap+insecure://{dovecot.user}@127.0.0.1:{proxy.port}"
        office = Office(home, imap=SimpleNamespace(url=url, password=dovecot.password))
        for body in ("Could we meet on 22 January at 10:00?", "Huge sale! Buy now and save 50%."):
            dovecot.deliver(make_mail(body).as_bytes())
        assert len(office.triage()) == 2
        office.sync()
    assert not {"SELECT", "UID STORE", "UID MOVE", "UID COPY", "APPEND", "CLOSE"} & set(proxy.seen)
    assert b"BODY.PEEK[]" in b"".join(heard) and b"BODY[" not in b"".join(heard)
    assert dovecot.flags() == [set(), set()]


def test_a_move_that_a_crash_cut_short_stays_in_view_throughout_the_next_sync(home, dovecot, monkeypatch):
    office = Office(home, imap=dovecot)
    message, scan, seen_in = office.receive("Hello there.").row.id, ScanRecorder.scan, set()
    office.service.changes.archive([message])
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Copies, "drop", Mock(side_effect=KeyboardInterrupt))
        office.sync()

    def look_and_scan(survey, folder):
        seen_in.add(office.service.messages.get(message).folder)
        return scan(survey, folder)

    monkeypatch.setattr(ScanRecorder, "scan", look_and_scan)
    office.sync()
    assert (seen_in, len(dovecot.messages("Archive")), dovecot.messages()) == ({"Archive"}, 1, [])
