"""A run as it is exported: in the user's zone, and redacted unless the whole of it is asked for."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from mailagent.errors import MailagentError
from mailagent.service.core import Service
from mailagent.store.redaction import Redactor
from mailagent.store.runs import Event, RunRecord


@dataclass(frozen=True)
class ExportedRun:
    run: RunRecord
    events: list[Event]


def export(service: Service, run: RunRecord, *, full: bool) -> ExportedRun:
    zone, events = service.config.user.zone, service.trace.events(run.id)
    if not full:
        redactor = _redactor(service, run, events)
        run, events = redactor.run(run), [redactor.event(event) for event in events]
    return ExportedRun(
        replace(run, started=run.started.astimezone(zone), ended=run.ended and run.ended.astimezone(zone)),
        [replace(event, at=event.at and event.at.astimezone(zone)) for event in events],
    )


def _redactor(service: Service, run: RunRecord, events: list[Event]) -> Redactor:
    user, texts = service.config.user, []
    names = [user.name, user.phone, *(span.name for span in user.leave_days)]
    if run.message is not None:
        names.append(run.sender)
        with suppress(MailagentError):  # the mail is no longer stored
            mail = service.messages.mail(run.message)
            names += (person.name for person in (mail.sender, *mail.reply_to, *mail.to, *mail.cc))
            texts += [mail.text, *(attachment.name for attachment in mail.attachments)]
    for proposal in service.proposal_service.proposals.of_run(run.id):
        names += [proposal.change.title] if proposal.change else []
        names += (person.name for person in (proposal.draft.recipients if proposal.draft else ()))
    # The answers that a question offered can name events and people.
    texts += (
        event.summary for event in events if event.kind == "answer" and re.search("[,:]", event.summary)
    )
    return Redactor(run, events, names, texts)
