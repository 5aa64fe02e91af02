"""Collects the steps of a local plan, and works out which mail or time a clause means.

The same request gets the same step ids, so a replan keeps what is finished and changes only what failed.
"""

import re
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta

from mailagent.agent.requests.local.words import WORDS, earliest, is_pronoun, keywords, without
from mailagent.agent.requests.model import SELECTED, NotUnderstood, Outline, PlannedStep
from mailagent.agent.requests.planner_view import PlannerView
from mailagent.agent.requests.task import typed_addresses
from mailagent.calendar.model import Slot
from mailagent.language.topics.request_forms import RequestForms
from mailagent.times.find import FoundTime, find_times
from mailagent.times.model import TimeContext
from mailagent.times.typed import find_bare_weekdays


@dataclass
class PlanBuilder:
    """A plan in the making, and what the clauses so far have named, for later ones to refer to."""

    view: PlannerView
    language: RequestForms
    """The language of the current clause."""
    clause: int = 0
    """The number of the current clause, with which its step ids end."""
    when: tuple[str, ...] = ()
    """The ids of the facts that must be true for the current clause to run."""
    later_subject: str = ""
    """The words by which a later clause names a meeting. They help to find the mail of "that company"."""
    searched_subject: str = ""
    """The `later_subject` that `mail` was searched by, so that those words now mean that mail."""
    mail: str = ""
    """The id of the mail that "it" and "them" now mean."""
    last_result: str = ""
    """The id of the step whose result "if so" tests."""
    condition: str = ""
    """The id that the last condition tested, which "otherwise" negates."""
    last_text: str = ""
    """The id of the last step that yields text, on which a condition such as "if it suits me" is decided."""
    draft: str = ""
    """The id of the last step that makes a draft, which "send it tomorrow" refers to."""
    event: str = ""
    """The id of the event that "it" now means."""
    slot: Slot | None = None
    """The time that "then" now means."""
    day_off_check: str = ""
    """The id of a workday check that was asked as "is it a holiday?", so that "if so" means it is false."""
    change: str = ""
    """The id of the last booking, move or cancellation."""
    orders: list[PlannedStep] = field(default_factory=list)
    done_when: list[str] = field(default_factory=list)

    def add(
        self,
        name: str,
        tool: str,
        why: str,
        *,
        report: bool = True,
        expect: bool = False,
        span: Slot | None = None,
        **args: str,
    ) -> str:
        """Adds a step and returns its id. With `report`, its result is part of the answer."""
        step_id = f"{name}{self.clause}"
        given = {key.rstrip("_"): value for key, value in args.items() if value}
        if span:
            given |= {edge: getattr(span, edge).isoformat(timespec="minutes") for edge in ("start", "end")}
        # Whatever acts on a mail that was searched for runs only if the search found one.
        needs = [n for n in (self.mail,) if n and n != SELECTED and any(f"${n}" in v for v in given.values())]
        self.orders.append(
            PlannedStep(step_id, tool, given, why, tuple(dict.fromkeys([*self.when, *needs])), expect)
        )
        if report:
            self.done_when.append(step_id)
        return step_id

    def outline(self) -> Outline:
        return Outline(tuple(self.orders), tuple(self.done_when))

    def failed(self, step_id: str) -> bool:
        fact = self.view.progress.fact(step_id)
        return fact is not None and fact.kind != "skipped" and not fact.true

    def booking_refused(self, step_id: str) -> bool:
        """Whether the checks refused that booking. The plan then ends by showing what is free instead."""
        fact = self.view.progress.fact(step_id)
        return fact is not None and fact.cause in ("holiday", "weekend", "conflict", "past")

    @property
    def has_selected_mail(self) -> bool:
        fact = self.view.progress.fact(SELECTED)
        return fact is not None and bool(fact.messages)

    def search(self, queries: list[str], why: str, *, report: bool = False, since_my_last: str = "") -> str:
        """Tries `queries` in turn: each but the last is expected to find something, or else replans."""
        queries = list(dict.fromkeys(queries))[: self.view.context.config.agent.max_replans + 1]
        names = [f"mail{'_' * attempt}" for attempt in range(len(queries))]
        attempt = next(
            (n for n, name in enumerate(names[:-1]) if not self.failed(f"{name}{self.clause}")),
            len(names) - 1,
        )
        self.mail = ""
        expect = attempt < len(names) - 1
        found = self.add(
            names[attempt],
            "read_inbox",
            why,
            report=report,
            expect=expect,
            query=queries[attempt],
            since_my_last=since_my_last,
        )
        self.mail = self.last_result = self.last_text = found
        return found

    def mail_handle(self, words: str, narrow: str = "", *, person: bool = False) -> str:
        """The handle of the mail that `words` describe. With `person`, bare words are a sender's name."""
        words = words.strip()
        if is_pronoun(words) or (
            self.mail and self.searched_subject and keywords(words) == self.searched_subject
        ):
            if not (self.mail or self.has_selected_mail):
                raise NotUnderstood(
                    'It is not clear which mail you mean. Name its sender, as in "reply to Ann".'
                )
            self.mail = self.mail or SELECTED
            return f"${self.mail}"
        query = mail_query(words)
        as_sender = f'from:"{keywords(words)}"' if "from:" not in query else query
        queries = [as_sender, query] if person else [query]
        if person and not re.search(WORDS.describes_mail, words):
            queries = [as_sender]  # A mail that only mentions a name is not from that person.
        return "$" + self.search([f"{q} {narrow}".strip() for q in queries], "find the mail that you mean")

    @property
    def now(self) -> datetime:
        return self.view.progress.asked_at.astimezone(self.view.context.config.user.zone)

    @property
    def time_context(self) -> TimeContext:
        user = self.view.context.config.user
        return TimeContext(self.now, user.zone, user.zone, user.region)

    def with_next_weekday(self, text: str) -> str:
        """Replaces today's weekday by the date a week from now, because for today people say "today"."""
        for start, end in reversed(find_bare_weekdays(text, self.now.weekday())):
            gap = " " * text[end : end + 1].isalnum()
            text = f"{text[:start]}{self.now.date() + timedelta(days=7)}{gap}{text[end:]}"
        return text

    def take_times(self, text: str) -> tuple[list[FoundTime], str]:
        """The times in `text`, and the text without them."""
        text = self.with_next_weekday(text)
        found = find_times(text, self.time_context)
        if doubt := next((mention.doubt for mention in found if mention.doubt), ""):
            raise NotUnderstood(doubt)
        for mention in reversed(found):
            before = re.sub(rf"{WORDS.before_time}\s*$", "", text[: mention.span[0]])
            text = f"{before} {text[mention.span[1] :]}"
        return found, " ".join(text.split())

    def window(self, found: list[FoundTime], days: int) -> Slot:
        """The span of time that `found` covers, or else the next `days` days."""
        slots = [Slot(m.start, m.end or m.start + timedelta(hours=1)) for m in found if m.start]
        slots = slots or [mention.window for mention in found if mention.window]
        if not slots:
            today = datetime.combine(self.now.date(), time(), self.now.tzinfo)
            return Slot(today, today + timedelta(days=days))
        return Slot(min(slot.start for slot in slots), max(slot.end for slot in slots))


def mail_query(words: str) -> str:
    """Turns "Ann's mail about the budget" into `from:"Ann" budget`. Typed search syntax stays as it is."""
    if re.search(r"\b(?:from|to|subject|is|has|folder|category|before|after):\S", words):
        return words
    filters = []
    if recipient := earliest(WORDS.recipient, words):
        filters.append(f'to:"{keywords(recipient["who"])}"')
        words = without(recipient)
    if sender := earliest(WORDS.sender, words):
        name = keywords(sender["who"])
        # In "mail with attachments", what stands in a sender's place is a filter.
        terms = [term for term, pattern in WORDS.search_filters.items() if re.fullmatch(pattern, name)]
        filters += terms or [f'from:"{name}"'] * bool(name)
        words = without(sender)
    for term, pattern in WORDS.search_filters.items():
        words, count = re.subn(pattern, " ", words)
        filters += [term] * bool(count)
    addresses = typed_addresses(words)
    return " ".join([*filters, words if addresses else keywords(words)]).strip()
