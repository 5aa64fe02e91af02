"""Takes one mail from sift to decision. Its label, its proposal and the end of its run commit together."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from mailagent.agent import rules
from mailagent.agent.attribution import attributed
from mailagent.agent.conversation import Conversation
from mailagent.agent.executor import Executor
from mailagent.agent.flows.errand import Errand, Wish
from mailagent.agent.flows.routing import route
from mailagent.agent.plan import Decision
from mailagent.agent.reading import Reading
from mailagent.agent.understanding import Sifted, read, sift
from mailagent.agent.workplace import Workplace
from mailagent.errors import MailagentError
from mailagent.mail.rows import Row
from mailagent.proposals.model import EDITABLE
from mailagent.store.locks import exclusive

LOCK = "agent"
"""Held while a mail is worked on, so that no two threads or processes answer the same one."""

_UNREAD = Reading("normal", 3, 0.0, "It could not be read.", needs_reply=False, engine="local")


@dataclass(frozen=True)
class Triaged:
    row: Row
    run_id: str
    reading: Reading
    decision: Decision


def triage_new(place: Workplace, since: datetime) -> Iterator[Triaged]:
    """Works through the mail that has had no decision, oldest first."""
    for listed in place.messages.untriaged(since):
        with exclusive(place.desk.store, LOCK):
            row = place.messages.get(listed.id)
            if row is None or row.category:
                continue
            triaged = work_on(place, row)
        yield triaged


def work_on(place: Workplace, row: Row, wish: Wish | None = None, *, run_id: str = "") -> Triaged:
    """Runs the mail's flow in a new run, or in the paused run `run_id`. The caller holds `LOCK`."""
    with place.desk.store.transaction():
        if run_id:
            place.trace.resume(run_id)
        else:
            run_id = place.trace.start(
                "mail", row.subject, message=row.id, message_id=row.message_id, sender=str(row.sender)
            )
        if row.category:
            clear_the_way(place, row)
    run = Executor(place, run_id)
    decision = run.decide(lambda: run_flow(run, row, wish or Wish()))
    reading = place.readings.get(row.id) or _UNREAD
    with place.desk.store.transaction():
        place.messages.label(row.id, reading.category, reading.priority)
        place.trace.describe(run_id, engine=reading.engine, category=reading.category)
        run.finish(decision, row.id, reading.priority)
        if not row.category:
            rules.file_away(place, row, rules.matching(place, row))
    return Triaged(row, run_id, reading, decision)


def run_flow(run: Executor, row: Row, wish: Wish) -> Decision:
    errand = prepare(run, row, wish)
    reading, mail = errand.reading, errand.mail
    if errand.sifted:
        run.note("sift", errand.sifted.kind, errand.sifted.reason)
    summary = (
        f"{reading.category}, priority {reading.priority}, {reading.confidence:.0%} sure. {reading.reason}"
    )
    run.note(
        "read", reading.engine, summary, input={"subject": mail.subject, "text": mail.body}, output=reading
    )
    if not errand.sifted and not row.category:
        _outdate_earlier_drafts(errand.conversation)
    return route(errand)


def prepare(run: Executor, row: Row, wish: Wish) -> Errand:
    """Sifts a mail, and has it read unless it was read before."""
    place = run.place
    mail = attributed(place.messages.mail(row.id), place.config, place.messages)
    if row.automatic == "bulk" and not mail.automatic:
        place.messages.mark_personal(row.id)
    if not (mail.sender.address or mail.text.strip() or mail.subject):
        raise MailagentError("; ".join(mail.problems) or "the mail is empty")
    conversation = Conversation(place, row)
    case = conversation.case(mail)
    sifted = sift(mail, place.config, released=wish.choice not in ("", "retry"))
    ruling = [] if row.category else rules.matching(place, row)
    for rule in ruling:
        run.note("rule", rule.name, f"your rule {rule.name!r}: {', '.join(rule.effects)}", why=rule.match)
        if rule.sets_aside and not sifted:
            sifted = Sifted("rule", f"your rule {rule.name!r} sets it aside")
    reading = None if wish.choice == "release" else place.readings.get(row.id)
    if reading is None:
        labelled = any(rule.label in ("spam", "normal") for rule in ruling)
        engine = place.engines.local if labelled else place.engines.for_mail(row.account, mail)
        if engine.name != "local" and not sifted:
            case = replace(case, turns=conversation.turns())
        reading = read(case, sifted, place.config, engine, place.engines.local, run.meter)
        reading = rules.overrule(reading, case, ruling)
        place.readings.save(row.id, reading)
    return Errand(run, conversation, case, reading, wish, sifted)


def clear_the_way(place: Workplace, row: Row) -> list[int]:
    """A mail has one answer at a time, so what the agent left for it makes room. Returns those drafts."""
    desk = place.desk
    for question in desk.questions.about(row.id):
        desk.questions.close(question.id, "superseded")
    earlier = [p for p in desk.proposals.of_messages([row.id]) if p.origin == "agent" and p.state in EDITABLE]
    # A draft by an MCP client is no leftover of the agent's.
    earlier = [p for p in earlier if (run := place.trace.get(p.run_id)) and run.kind != "mcp"]
    for proposal in earlier:
        desk.withdraw(proposal.id, proposal.note if proposal.redo else "the mail was worked out again")
    return [proposal.id for proposal in earlier]


def _outdate_earlier_drafts(conversation: Conversation) -> None:
    desk, earlier = conversation.place.desk, {row.id for row in conversation.earlier}
    own = {row.id for row in conversation.earlier if row.sender.key in desk.config.addresses}
    with desk.store.transaction():
        for proposal in conversation.proposals():
            delayed = proposal.state == "approved" and proposal.send_at and not proposal.stage
            if proposal.message in own and proposal.origin == "agent":
                desk.withdraw(proposal.id, "the answer has come")
            elif proposal.message in earlier and (proposal.state == "held" or delayed):
                desk.outdate(proposal, "a newer mail has arrived in this thread")
