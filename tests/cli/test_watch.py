import json
import subprocess
import sys

from mailagent.agent import steering
from tests.office import BOB, Office, make_mail


def test_watch_triages_new_mail_and_delivers_only_what_was_approved(home, dovecot, smtp, monkeypatch):
    office = Office(home, smtp, dovecot)
    delayed = office.proposal(office.receive("Could we meet on 22 January at 10:00?"))
    steering.send_later(office.service.agent_context, delayed.id, "today 11:00")
    office.approve(office.proposal_service.proposals.get(delayed.id))
    monkeypatch.setenv("MAILAGENT_NOW", "2026-01-19T11:00:30+08:00")
    command = [sys.executable, "-m", "mailagent", "watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watch:
        try:
            events = map(json.loads, watch.stdout)
            assert next(event for event in events if event["event"] == "sync")["state"] == "idle"
            office.deliver(make_mail("Could we meet on 23 January at 10:00?", sender=BOB))
            assert next(event for event in events if event["event"] == "triaged")["outcome"] == "accept"
            assert smtp.arrived.wait(60)
        finally:
            watch.terminate()
    assert watch.returncode == 0
    assert [envelope.rcpt_tos for envelope in smtp.received] == [["ann@partner.example"]]
    assert [proposal.state for proposal in office.proposal_service.proposals.open()] == ["held"]
