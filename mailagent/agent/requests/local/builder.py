"""Collects the orders of a local plan, and works out which mail or time a clause means.

Given the same request it makes the same ids, so a replan keeps what is finished and changes only what failed.
"""

import re
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta

from mailagent.agent.requests.model import SELECTED, NotUnderstood, Outline, PlannedStep
from mailagent.agent.requests.planner_view import PlannerView
from mailagent.agent.requests.task import typed_addresses
from mailagent.calendar.model import Slot
from mailagent.times.find import FoundTime, find_times
from mailagent.times.model import TimeContext

PRONOUN = re.compile(
    r"(?:(?:it|this|that|them|they|him|her|he|she|their|the|that's)\b\s*)*"
    r"(?:one|mail|e-?mail|message|meeting|invitation|invite|request|company|person|sender|draft|reply|time)?"
    r"|(?:他們|他们|他|她|對方|对方|這封|这封|這個|这个|那家|那間|那个|那個)?(?:信|郵件|邮件|公司|會議|会议|邀請|邀请|草稿)?",
    re.IGNORECASE,
)
_NOISE = re.compile(
    r"\b(?:the|a|an|my|our|any|all|me|of|for|on|at|to|about|regarding|latest|last|e-?mails?|mails?|messages?"
    r"|meeting|invitation|invite|request|event|appointment|reply|draft)\b|['’]s\b"
    r"|關於|关于|有關|有关|的|郵件|邮件|來信|来信|信件|信$|會議|会议|邀請|邀请|[\"“”「」]",
    re.IGNORECASE,
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE_FOLLOWS = rf",? (?:the )?(?:\d\d?(?:st|nd|rd|th|/| {_MONTH})|{_MONTH}\w*\.? \d|(?:this|next|last) week)"
_FROM = re.compile(
    r"(?:\b(?:from|with|by)\s+|來自|来自)(?P<after>.+?)(?=\s+(?:about|regarding|on|for)\b|的|$)|^(?P<owner>.+?)(?:['’]s\b|(?:寄|發|发)[來来]?的)",
    re.I,
)
_TO = re.compile(
    r"\b(?:(?:e-?mails?|mails?|messages?)(?: i)?(?: sent| wrote)?|sent) to "
    r"(?P<who>.+?)(?= (?:about|regarding|from)\b|$)",
    re.I,
)


@dataclass
class Builder:
    view: PlannerView
    clause: int = 0
    when: tuple[str, ...] = ()
    """The conditions of the clause in hand."""
    later_words: str = ""
    """What later clauses call the matter, which helps to find "that company"."""
    mail: str = ""
    """The id of the mail that "it" and "them" now mean."""
    tested: str = ""
    """The id that "if so" refers to."""
    condition: str = ""
    """The id that the last condition tested, which "otherwise" turns round."""
    text: str = ""
    """The id of the last text, which a condition is decided on."""
    draft: str = ""
    matter: str = ""
    """The `later_words` that a mail was searched by, so that they now mean that mail."""
    event: str = ""
    """The id of the event that "it" now means."""
    slot: Slot | None = None
    """The time that "then" now means."""
    tested_off: str = ""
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

    def unbookable(self, step_id: str) -> bool:
        """Whether the checks refused that booking. The plan then ends by showing what is free instead."""
        fact = self.view.progress.fact(step_id)
        return fact is not None and fact.cause in ("holiday", "weekend", "conflict", "past")

    @property
    def selected(self) -> bool:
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
        self.mail = self.tested = self.text = found
        return found

    def the_mail(self, words: str, narrow: str = "", *, person: bool = False) -> str:
        """The handle of the mail that `words` describe. With `person`, bare words are a sender's name."""
        words = words.strip()
        if PRONOUN.fullmatch(words) or (self.mail and self.matter and keywords(words) == self.matter):
            if not (self.mail or self.selected):
                raise NotUnderstood(
                    'It is not clear which mail you mean. Name its sender, as in "reply to Ann".'
                )
            self.mail = self.mail or SELECTED
            return f"${self.mail}"
        query = mail_query(words)
        as_sender = f'from:"{keywords(words)}"' if "from:" not in query else query
        queries = [as_sender, query] if person else [query]
        if person and not re.search(r"\b(?:about|the|mail|message)\b", words, re.IGNORECASE):
            queries = [as_sender]  # A mail that only mentions a name is not from that person.
        return "$" + self.search([f"{q} {narrow}".strip() for q in queries], "find the mail that you mean")

    @property
    def now(self) -> datetime:
        return self.view.progress.asked_at.astimezone(self.view.context.config.user.zone)

    @property
    def time_context(self) -> TimeContext:
        user = self.view.context.config.user
        return TimeContext(self.now, user.zone, user.zone, user.region)

    def dated(self, text: str) -> str:
        """Said on a Monday, a bare "Monday" is a week away: for this one, people say "today"."""
        bare = rf"(?<!this )(?<!next )(?<!last )\b{WEEKDAYS[self.now.weekday()]}\b(?!{_DATE_FOLLOWS})"
        return re.sub(bare, (self.now.date() + timedelta(days=7)).isoformat(), text, flags=re.IGNORECASE)

    def times(self, text: str) -> tuple[list[FoundTime], str]:
        """The times in `text`, and the text without them."""
        text = self.dated(text)
        found = find_times(text, self.time_context)
        if doubt := next((mention.doubt for mention in found if mention.doubt), ""):
            raise NotUnderstood(doubt)
        for mention in reversed(found):
            before = re.sub(
                r"\b(?:on|at|for|from|in|by|during)\s*$", "", text[: mention.span[0]], flags=re.IGNORECASE
            )
            text = f"{before} {text[mention.span[1] :]}"
        return found, " ".join(text.split())

    def window(self, found: list[FoundTime], days: int) -> Slot:
        """The stretch that the mentions name, or else the next `days` days."""
        slots = [Slot(m.start, m.end or m.start + timedelta(hours=1)) for m in found if m.start]
        slots = slots or [mention.window for mention in found if mention.window]
        if not slots:
            today = datetime.combine(self.now.date(), time(), self.now.tzinfo)
            return Slot(today, today + timedelta(days=days))
        return Slot(min(slot.start for slot in slots), max(slot.end for slot in slots))


def keywords(text: str) -> str:
    return " ".join(_NOISE.sub(" ", text).split())


def mail_query(words: str) -> str:
    """ "Ann's mail about the budget" as `from:"Ann" budget`. Search syntax that the user typed stays."""
    if re.search(r"\b(?:from|to|subject|is|has|folder|category|before|after):\S", words):
        return words
    filters = []
    if reader := _TO.search(words):
        filters.append(f'to:"{keywords(reader["who"])}"')
        words = words[: reader.start()] + " " + words[reader.end() :]
    if sender := _FROM.search(words):
        filters.append(f'from:"{keywords(sender["after"] or sender["owner"])}"')
        words = words[: sender.start()] + " " + words[sender.end() :]
    for pattern, term in (
        (r"\b(?:unread|new(?= (?:e-?mail|mail|message)))\b|未讀|未读", "is:unread"),
        (r"\bflagged\b", "is:flagged"),
        (r"\battachments?\b", "has:attachment"),
    ):
        words, count = re.subn(pattern, " ", words, flags=re.IGNORECASE)
        filters += [term] * bool(count)
    filters = [term for term in filters if not re.fullmatch(r'from:"(?:attachments?)?"', term)]
    addresses = typed_addresses(words)
    return " ".join([*filters, words if addresses else keywords(words)]).strip()
