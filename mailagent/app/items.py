"""What the inbox lists, and where it comes from. Loading blocks, so it happens in a thread."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from mailagent.mail.listing import Listing, MailView
from mailagent.mail.rows import Row, load
from mailagent.proposals.pending import pending
from mailagent.proposals.table import Proposals

if TYPE_CHECKING:
    from mailagent.proposals.model import Proposal
    from mailagent.proposals.questions import Question
    from mailagent.service.core import Service
    from mailagent.store.runs import RunRecord

PAGE = 100


@dataclass(frozen=True)
class InboxItem:
    """One line of the inbox: a mail, something that waits for the user, or both."""

    row: Row | None = None
    proposal: Proposal | None = None
    question: Question | None = None
    run: RunRecord | None = None
    """The run to show, where that is not simply the latest one on the mail."""

    @property
    def key(self) -> str:
        if self.proposal:
            return self.proposal.key
        if self.question:
            return f"question-{self.question.id}"
        return f"mail-{self.row.id}" if self.row else f"run-{self.run and self.run.id}"

    @property
    def message(self) -> int | None:
        return self.row.id if self.row else None

    @property
    def undecided(self) -> bool:
        return self.proposal.state != "approved" if self.proposal else self.question is not None


class Rows(Protocol):
    def count(self) -> int: ...

    def page(self, offset: int, limit: int) -> list[Row]: ...

    def index_of(self, id: int, /) -> int | None: ...


class FixedRows:
    """Rows that are all in memory, such as the hits of a search."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = list(rows)

    def count(self) -> int:
        return len(self._rows)

    def page(self, offset: int, limit: int) -> list[Row]:
        return self._rows[offset : offset + limit]

    def index_of(self, id: int, /) -> int | None:
        return next((index for index, row in enumerate(self._rows) if row.id == id), None)


@dataclass(frozen=True)
class ListSource:
    title: str
    rows: Callable[[Service, Collection[int]], Rows]
    """Is given the messages that are pinned, to leave them out."""
    pinned: Callable[[Service], list[InboxItem]] = lambda service: []
    empty: str = "Nothing here."
    mail_only: bool = False
    """While nothing is pinned, the list and the message have the screen to themselves."""
    came_from: ListPosition | None = None
    """Where going back leads."""


@dataclass(frozen=True)
class ListPosition:
    source: ListSource
    key: str
    message: int | None


def waiting_items(service: Service) -> list[InboxItem]:
    """What waits for the user, the most pressing first; then what is approved for a later time."""
    entries = pending(service.store, service.trace)
    mails = load(service.store, {entry.message for entry in entries if entry.message is not None})
    rows: dict[int | None, Row] = {row.id: row for row in mails}
    items = [InboxItem(rows.get(e.message), e.proposal, e.question, e.run) for e in entries]
    now = service.clock.now()
    items = [i for i in items if not (i.row and i.row.snoozed_until and i.row.snoozed_until > now)]
    return sorted(
        items, key=lambda item: bool(item.proposal and item.proposal.send_at and not item.undecided)
    )


INBOX = ListSource(
    "Inbox",
    lambda service, pinned: Listing(service.store, MailView(), service.clock.now(), pinned),
    waiting_items,
    "No mail in the inbox.",
)


class ListSnapshot:
    """A source as it stood at one moment. Only the pages that were asked for are in memory."""

    def __init__(self, service: Service, source: ListSource) -> None:
        self.source = source
        self.pinned = source.pinned(service)
        self.rows = source.rows(service, {item.row.id for item in self.pinned if item.row})
        self.total = len(self.pinned) + self.rows.count()
        self.approved = Proposals(service.store).in_state("approved")
        self.running = service.trace.running()
        self._pages: dict[int, list[InboxItem]] = {}

    def item(self, index: int) -> InboxItem | None:
        """None where its page is not loaded."""
        if index < len(self.pinned):
            return self.pinned[index]
        number, offset = divmod(index - len(self.pinned), PAGE)
        page = self._pages.get(number, [])
        return page[offset] if offset < len(page) else None

    def missing(self, first: int, last: int) -> list[int]:
        """The pages still to load for those indexes."""
        first, last = max(first - len(self.pinned), 0), min(last, self.total - 1) - len(self.pinned)
        return [number for number in range(first // PAGE, last // PAGE + 1) if number not in self._pages]

    def load(self, first: int, last: int) -> None:
        for number in self.missing(first, last):
            self._pages[number] = [InboxItem(row) for row in self.rows.page(number * PAGE, PAGE)]

    def loaded_index(self, key: str, message: int | None = None) -> int | None:
        """Where an item is, or else its mail, as far as that is known without a query."""
        known = list(enumerate(self.pinned))
        for number, page in list(self._pages.items()):
            known += enumerate(page, len(self.pinned) + number * PAGE)
        exact = (index for index, item in known if item.key == key)
        same_mail = (index for index, item in known if message is not None and item.message == message)
        return next(exact, next(same_mail, None))

    def index(self, key: str, message: int | None = None) -> int | None:
        if (known := self.loaded_index(key, message)) is not None:
            return known
        if message is None and key.startswith("mail-"):
            return self.index(key, int(key.removeprefix("mail-")))
        found = None if message is None else self.rows.index_of(message)
        return None if found is None else len(self.pinned) + found

    def undecided(self) -> list[int]:
        return [index for index, item in enumerate(self.pinned) if item.undecided]


Goal = Callable[[ListSnapshot], int | None]
"""Finds the place for the cursor in a fresh snapshot. Runs in a thread."""
