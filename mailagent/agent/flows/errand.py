"""One mail on its way through a flow, and the steps that all flows share."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from mailagent.agent.brief import Brief, Purpose
from mailagent.agent.conversation import Conversation
from mailagent.agent.drafting.writer import write_draft
from mailagent.agent.engines.base import Case
from mailagent.agent.executor import Executor
from mailagent.agent.flows.options import EVENT_PREFIX, TIME_PREFIX
from mailagent.agent.plan import Step
from mailagent.agent.reading import Reading
from mailagent.agent.understanding import Sifted
from mailagent.agent.workplace import Workplace
from mailagent.calendar.labels import slot_label
from mailagent.calendar.model import Slot
from mailagent.errors import MailagentError
from mailagent.mail.authorship import name_to_greet
from mailagent.mail.compose import answered_to
from mailagent.mail.model import Address, Mail
from mailagent.proposals.model import Basis
from mailagent.tools.mail_reads import handle_of
from mailagent.tools.tool import Grounds, Result

DRAFT = Step("draft", "draft_email", "the answer waits for your key")


class StepFailed(MailagentError):
    pass


@dataclass(frozen=True)
class Wish:
    """What the user has said to do with a mail. Without one the agent decides."""

    choice: str = ""
    """accept, tentative, decline, offer, override, displace, new, reply, proceed, release or retry."""
    slots: tuple[Slot, ...] = ()
    """The times to offer, or those of the mail's times to choose from."""
    windows: tuple[Slot, ...] = ()
    """Where to look for times to offer."""
    event_uid: str = ""
    recurrence_id: str = ""
    say: str = ""
    """Words of the user's to put in the draft."""

    @classmethod
    def of_answer(cls, value: str) -> "Wish":
        """The wish that an answer to one of a flow's questions stands for."""
        if value.startswith(EVENT_PREFIX):
            uid, recurrence_id = json.loads(value.removeprefix(EVENT_PREFIX))
            return cls("proceed", event_uid=uid, recurrence_id=recurrence_id)
        return cls("proceed" if value.startswith(TIME_PREFIX) else value)


@dataclass
class Errand:
    run: Executor
    conversation: Conversation
    case: Case
    reading: Reading
    wish: Wish
    sifted: Sifted | None = None
    grounds: Grounds = field(init=False)

    def __post_init__(self) -> None:
        self.grounds = Grounds(
            message=self.conversation.row.id,
            priority=self.reading.priority,
            language=self.reading.language,
            everyone=self.reading.category == "meeting",
            joins=True,
            override=self.wish.choice == "override",
            their_zone=self.case.times.sender_zone,
            basis=Basis(choice=self.wish.choice),
        )

    @property
    def place(self) -> Workplace:
        return self.run.place

    @property
    def mail(self) -> Mail:
        return self.case.mail

    @property
    def who(self) -> str:
        return self.mail.sender.name or self.mail.sender.address

    @property
    def audience(self) -> tuple[Address, ...]:
        """Whom the answer will go to."""
        if self.grounds.organizer:
            return (self.grounds.organizer,)
        return answered_to(self.mail, self.case.own_addresses, everyone=self.grounds.everyone)

    def label(self, slot: Slot) -> str:
        return slot_label(slot, self.place.config.user.zone)

    def rest_on(self, **facts: Any) -> None:
        """Adds to the `Basis` of the proposal that is being formed."""
        self.grounds = replace(self.grounds, basis=replace(self.grounds.basis, **facts))

    def warn(self, text: str) -> None:
        self.rest_on(warnings=tuple(dict.fromkeys((*self.grounds.basis.warnings, text))))

    def take(self, step: Step, **args: Any) -> Result:
        """Takes a step that the flow cannot go on without."""
        plain = {
            name: value.isoformat() if hasattr(value, "isoformat") else value for name, value in args.items()
        }
        result = self.run.take(step, plain, self.grounds)
        # A refused booking comes with its check, which the flow acts on.
        if not result.ok and result.value is None:
            raise StepFailed(f"{step.tool} {result.status}: {result.summary}")
        return result

    def reply(self, purpose: Purpose, **facts: Any) -> None:
        """Drafts the answer from checked `facts`, which are fields of the `Brief`."""
        brief = replace(self.brief(purpose), **facts)
        row = self.conversation.row
        engine = self.place.engines.for_mail(row.account, self.mail)
        written = write_draft(self.run, engine, brief, self.audience, self.grounds.basis, row)
        self.grounds = replace(self.grounds, basis=written.basis)
        self.take(DRAFT, in_reply_to=handle_of(row), body=written.body)

    def brief(self, purpose: Purpose) -> Brief:
        config = self.place.config
        return Brief(
            purpose,
            self.reading.language,
            config.user.name,
            config.user.zone,
            recipient_name=self.grounds.organizer.name
            if self.grounds.organizer
            else name_to_greet(self.mail),
            their_zone=self.case.times.sender_zone,
            tone=self.reading.tone,
            say=self.wish.say,
            notes=config.agent.notes,
            subject=self.mail.subject,
            their_words=self.mail.body,
        )
