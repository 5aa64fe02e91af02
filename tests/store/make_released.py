"""Writes a small store of the current format to `released/`. Run it once, when that format is released."""

import gzip
import tempfile
from dataclasses import replace
from pathlib import Path

from mailagent.agent import steering
from mailagent.agent.requests.entry import ask
from mailagent.mail.model import Attachment
from mailagent.store.migrations import VERSION
from tests.office import BOB, ME, Office, make_ics
from tests.servers.smtp import SmtpServer

RELEASED = Path(__file__).resolve().with_name("released")


def fill(office):
    context, proposal_service = office.service.agent_context, office.proposal_service
    office.add_event("Stand-up", "19 09:30", "19 09:45", "RRULE:FREQ=WEEKLY;COUNT=2", "X-KEPT:yes")
    office.send(office.proposal(office.receive("Could we meet on 21 January at 10:00?", "Sent")))

    later = office.proposal(office.receive("Could we meet on 22 January at 10:00?", "Later", BOB))
    steering.send_later(context, later.id, "today 15:00")
    office.approve(proposal_service.proposals.get(later.id))

    edited = office.proposal(office.receive("請提供50個授權的報價，謝謝。", "詢價", "cy@partner.example"))
    files = (Attachment("prices.csv", "text/csv", b"seats,price\n"),)
    proposal_service.edit(edited.id, replace(edited.draft, body="My own words.", attachments=files))

    people = ("ORGANIZER:mailto:di@partner.example", f"ATTENDEE:mailto:{ME}")
    ical = make_ics("Forum", "23 10:00", "23 11:00", *people, method="REQUEST")
    office.receive("See the invitation.", "Invitation", "di@partner.example", ical=ical)

    office.receive("Could we meet on 27 January at 20:00?", "Evening")
    junk = office.receive("Our aubergines are ripe.", "Garden", "ed@garden.example")
    steering.correct(context, junk.row.id, category="spam")
    ask(context, "Look up aubergines, and if it suits me, email fay@partner.example saying count me in")
    office.service.changes.archive([junk.row.id])


if __name__ == "__main__":
    target = RELEASED / f"v{VERSION}.db.gz"
    with tempfile.TemporaryDirectory() as home, SmtpServer() as smtp, target.open("xb") as file:
        office = Office(Path(home), smtp)
        fill(office)
        office.service.store.execute("VACUUM INTO ?", [f"{home}/copy.db"])
        file.write(gzip.compress(Path(home, "copy.db").read_bytes(), mtime=0))
