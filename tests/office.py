"""A user's whole set-up for tests: a Maildir account, a calendar and the real service around them."""

import itertools
from datetime import datetime, timedelta
from email.message import EmailMessage

from mailagent.agent.triage import triage_new
from mailagent.clock import Clock
from mailagent.config.paths import Paths
from mailagent.delivery.approval import approve
from mailagent.mail.backends import open_mailbox
from mailagent.mail.sync import sync
from mailagent.service.core import Service

ME = "me@example.com"
ANN = "Ann Lee <ann@partner.example>"
BOB = "Bob Wu <bob@client.example>"
_numbers = itertools.count(1)


def at(text):
    """A time in January 2026 in Taipei, as "20 14:00", or in another month, as "02-16 10:00"."""
    day, clock = text.split()
    return datetime.fromisoformat(f"2026-{day if '-' in day else '01-' + day}T{clock}+08:00")


def make_mail(body, subject="Hello", sender=ANN, date=None, reply_to=None, ical=None, **headers):
    message = EmailMessage()
    number = next(_numbers)
    fields = {
        "From": sender,
        "To": ME,
        "Subject": subject,
        "Date": date or at("19 08:00") + timedelta(seconds=number % 3000),
        "Message-ID": f"<{number}@mail.example>",
        **({"In-Reply-To": reply_to, "References": reply_to} if reply_to else {}),
        **{name.replace("_", "-"): value for name, value in headers.items()},
    }
    for name, value in fields.items():
        if value is not None:
            message[name] = value
    message.set_content(body)
    if ical:
        message.add_alternative(ical, subtype="calendar")
    return message


def make_ics(title, start, end, *lines, uid=None, method=None):
    stamps = [
        f"{name};TZID=Asia/Taipei:{at(t):%Y%m%dT%H%M%S}" for name, t in (("DTSTART", start), ("DTEND", end))
    ]
    head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//test//EN", *([f"METHOD:{method}"] if method else [])]
    event = [f"UID:{uid or next(_numbers)}", "DTSTAMP:20260101T000000Z", f"SUMMARY:{title}", *stamps, *lines]
    return "\r\n".join([*head, "BEGIN:VEVENT", *event, "END:VEVENT", "END:VCALENDAR", ""])


class Office:
    """It is Monday 19 January 2026, 09:00 in Taipei. `agent`, `account` and `more` are config lines."""

    def __init__(self, home, smtp=None, imap=None, agent='engine = "local"', account="", more="", undo=0):
        self.home = home
        self.maildir = home / "Mail"
        for part in ("cur", "new", "tmp"):
            (self.maildir / part).mkdir(parents=True, exist_ok=True)
        source = f'imap = "{imap.url}"' if imap else f'maildir = "{self.maildir}"'
        password = imap.password if imap else "pass"
        if smtp and imap:
            smtp.password = password
        way_out = f'smtp = "{smtp.url}"' if smtp else ""
        (home / "config.toml").write_text(
            f'[user]\nname = "Mei Chen"\ntimezone = "Asia/Taipei"\nregion = "TW"\n'
            'phone = "+886 2 5550 0142"\n'
            f"[agent]\n{agent}\n[send]\nundo_seconds = {undo}\n"
            f'[[account]]\nname = "work"\naddress = "{ME}"\n{source}\n{way_out}\n'
            f'password_command = "echo {password}"\n{account}\n{more}\n'
        )
        self.imap = imap
        self.clock = Clock(at("19 09:00"))
        self.restart()

    def restart(self):
        self.service = Service(Paths.under(self.home), self.clock)
        self.proposal_service = self.service.proposal_service

    def add_event(self, title, start, end, *lines, uid=None):
        path = self.home / "event.ics"
        path.write_text(make_ics(title, start, end, *lines, uid=uid))
        self.service.calendars.import_file(path)

    def deliver(self, message):
        raw = message if isinstance(message, bytes) else message.as_bytes()
        if self.imap:
            self.imap.deliver(raw)
        else:
            (self.maildir / "new" / f"{next(_numbers)}.test").write_bytes(raw)

    def sync(self):
        account = self.service.config.accounts[0]
        with open_mailbox(account, lambda: self.service.secrets.of_account(account)) as mailbox:
            return sync(self.service.store, account, mailbox)

    def triage(self):
        self.sync()
        return list(triage_new(self.service.agent_context, self.clock.now() - timedelta(days=7)))

    def receive(self, body, subject="Hello", sender=ANN, **more):
        """Delivers one mail, and returns what triage made of it."""
        self.deliver(make_mail(body, subject, sender, **more))
        [done] = self.triage()
        return done

    def proposal(self, done):
        """The open proposal that answers a triaged mail, or None."""
        return next(
            (p for p in reversed(self.proposal_service.proposals.open()) if p.message == done.row.id), None
        )

    def question(self, done):
        [question] = self.proposal_service.questions.about(done.row.id)
        return question

    def approve(self, proposal, **keys):
        return approve(self.proposal_service, proposal.id, proposal.digest, **keys)

    def send(self, proposal, **keys):
        """Approves and delivers, and returns the proposal as it ended."""
        verdict = self.approve(proposal, **keys)
        assert verdict.kind == "approved", verdict.text
        self.service.delivery.deliver_due()
        return self.proposal_service.proposals.get(proposal.id)

    def tools(self, done):
        return [event.name for event in self.service.trace.events(done.run_id) if event.kind == "step"]

    def calendar(self):
        """Each occurrence from January to March as ("20 14:00", "15:00", status)."""
        found = self.service.calendars.occurrences(at("01 00:00"), at("04-01 00:00"))
        return [(f"{o.slot.start:%d %H:%M}", f"{o.slot.end:%H:%M}", o.status) for o in found]
