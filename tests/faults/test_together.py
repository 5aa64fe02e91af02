"""The app, `watch` and `mcp` on one store at once."""

import asyncio
import subprocess
import sys
from collections import Counter

from tests.app.driver import drive
from tests.office import Office, make_mail
from tests.tools.mcp.test_server import an_hour, call, connect

DAYS = (20, 21, 22, 23)


async def test_each_mail_is_answered_once_each_slot_held_once_and_each_approval_sent_once(
    home, smtp, dovecot
):
    office = Office(home, smtp, dovecot)
    proposals = office.proposal_service.proposals
    for day in DAYS:
        office.deliver(
            make_mail(f"Could we meet on {day} January at 10:00?", sender=f"p{day}@partner.example")
        )
    command = [sys.executable, "-m", "mailagent", "watch"]
    async with connect() as client:
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watch:
            try:
                said = await asyncio.to_thread(watch.stdout.readline)
                async with drive(office.service, background=True) as ui:
                    for day in reversed(DAYS):
                        await call(client, "add_calendar_event", title="Focus", **an_hour(day))
                    await ui.until(lambda: sum(bool(p.draft) for p in proposals.open()) == len(DAYS), 120)
                    taken = Counter(start for start, _, _ in office.calendar())
                    assert taken == {f"{day} 10:00": 1 for day in DAYS}
                    while drafts := [p for p in proposals.in_state("held", "stale") if p.draft]:
                        office.approve(drafts[0])
                    await ui.until(lambda: len(proposals.in_state("sent")) == len(DAYS), 120)
                    await ui.until(lambda: not office.service.changes.pending(), 120)
                    assert ui.toasts == []
            finally:
                watch.terminate()
            said += watch.stdout.read()
    assert watch.returncode == 0 and "fault" not in said and "locked" not in said, said
    assert sorted(e.rcpt_tos for e in smtp.received) == [[f"p{day}@partner.example"] for day in DAYS]
    assert len(dovecot.messages("Sent")) == len(DAYS)
    assert office.service.store.damage() == ""
