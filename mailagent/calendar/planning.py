"""Works out what a change would write and which time it would take, and changes nothing."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from mailagent.calendar.checks import require_length
from mailagent.calendar.ical import people, scheduling
from mailagent.calendar.ical.document import Document, details_of, digest, sequence_of, version_of
from mailagent.calendar.ical.editor import EventEditor
from mailagent.calendar.ical.lines import Component
from mailagent.calendar.ical.merge import key_in, master_of
from mailagent.calendar.ical.rules import BrokenEvent
from mailagent.calendar.ical.series import EventSeries, Instance
from mailagent.calendar.index import OWN, CalendarIndex, EventCopy
from mailagent.calendar.itip_history import ItipHistory
from mailagent.calendar.journal import Write
from mailagent.calendar.mirror import Mirror
from mailagent.calendar.model import Attendee, Change, EventChanged, Occurrence
from mailagent.calendar.timestamps import slot_at
from mailagent.clock import Clock
from mailagent.config.model import Config
from mailagent.errors import MailagentError
from mailagent.text import one_line

_PLAIN_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")


@dataclass(frozen=True)
class WritePlan:
    writes: list[Write]
    wanted: list[Occurrence]
    """The future occurrences that the change books. Empty for a change that books nothing."""
    recurrence_id: str = ""
    """The occurrence that it concerns, as the stored series names it."""


def file_name(uid: str) -> str:
    return f"{uid if _PLAIN_NAME.fullmatch(uid) else digest(uid)}.ics"


class WritePlanner:
    def __init__(
        self, config: Config, clock: Clock, index: CalendarIndex, mirror: Mirror, history: ItipHistory
    ) -> None:
        self._config, self._clock = config, clock
        self._index, self._mirror, self._history = index, mirror, history

    def plan(self, change: Change) -> WritePlan:
        if change.kind in ("add", "move"):
            if change.slot is None:
                raise MailagentError(f'"{change.title}" has no time; give a start and an end')
            require_length(change.slot)
        if not change.uid or change.uid != one_line(change.uid):
            raise MailagentError("the event has no usable UID; choose it again")
        try:
            return self._answer(change) if change.kind == "rsvp" else self._alter(change)
        except BrokenEvent as error:
            raise MailagentError(f'"{change.title}" {one_line(str(error))}; correct that first') from None

    def addressed(self, writes: list[Write]) -> list[Write]:
        """Gives each new item its final address, for which its server may have to be asked."""
        return [self._addressed(write) for write in writes]

    def copies(self, uid: str) -> list[EventCopy]:
        self._mirror.register_sources()
        return self.ranked(self._index.copies(uid))

    def ranked(self, copies: list[EventCopy]) -> list[EventCopy]:
        """Sorts copies by precedence: an overlay, an external calendar, the local calendar, a feed."""
        known = [copy for copy in copies if copy.source in self._mirror.configs]
        return sorted(known, key=lambda copy: (not copy.overlay, self.read_only(copy), copy.source == OWN))

    def read_only(self, copy: EventCopy) -> bool:
        return bool(self._mirror.configs[copy.source].feed)

    def editor(self, text: str, uid: str) -> EventEditor:
        return EventEditor(Document.read(text, self._config.user.zone), uid, self._clock.now())

    def coming(self, editor: EventEditor, source: str, recurrence_id: str = "") -> list[Occurrence]:
        """A year of an event's occurrences, or else its last. With `recurrence_id`, that one."""
        series, config = editor.series(), self._mirror.configs[source]
        one = series.find(recurrence_id) if recurrence_id else None
        instances = [one] if one else series.coming(int(editor.now.timestamp()))
        if series.master and details_of(series.master.event, ()).status == "cancelled":
            return []
        described = {
            part: details_of(part.event, self._config.addresses) for part in {i.part for i in instances}
        }

        def occurrence(each: Instance) -> Occurrence:
            details = described[each.part]
            return Occurrence(
                editor.uid,
                details.title,
                slot_at(each.starts, each.ends, self._config.user.zone),
                "tentative" if details.status == "tentative" else "confirmed",
                each.part.start.all_day,
                config.blocks and details.blocks,
                config.name,
                each.recurrence_id,
                details.organizer,
                details.people,
                details.location,
            )

        return [occurrence(each) for each in instances if described[each.part].shown]

    def rewrite(self, copy: EventCopy, editor: EventEditor, edit: Callable[[EventEditor], object]) -> Write:
        """The write that `edit` amounts to on one copy."""
        exposed = any(map(people.has_visible_attendees, editor.events))
        edit(editor)
        mails = self._mirror.mails(copy.source)
        if not exposed:
            self._hide_attendees(editor.events, copy.source)
        item = copy.item
        new = editor.document.text
        return Write(
            editor.uid,
            copy.source,
            item.href,
            item.text,
            new,
            copy.overlay,
            exposed and bool(mails),
            item.etag,
        )

    def _alter(self, change: Change) -> WritePlan:
        copies = self.copies(change.uid)
        writable = [copy for copy in copies if not self.read_only(copy)]
        me = self._me(change)
        if change.invite and change.people and not me.address:
            raise MailagentError("inviting people needs your address; add an [[account]] to the config")
        slot = change.slot
        if change.kind == "add":
            if writable:
                raise EventChanged(f'"{change.title}" is already on the calendar; move it instead')
            assert slot is not None
            return self._new(change, lambda editor: editor.create(change, slot, me))
        if not copies:
            raise EventChanged(f'"{change.title}" is no longer on the calendar; look at it again')
        if all(copy.overlay for copy in writable):
            name = self._mirror.configs[copies[-1].source].name
            raise MailagentError(
                f'"{change.title}" is in the read-only calendar "{name}"; change it in its own app'
            )

        def edit(change: Change, editor: EventEditor) -> None:
            organizes = all(
                people.organizer_of(e) in ("", me.address, *self._config.addresses) for e in editor.events
            )
            if change.kind == "delete" or slot is None:
                editor.delete(change, organizes)
            else:
                editor.move(change, slot, me, organizes)

        plan = self._each(writable, change, edit)
        if change.kind == "move" and change.edit:
            first = writable[0]
            before = self.coming(self.editor(first.item.text, change.uid), first.source, change.recurrence_id)
            if _times(plan.wanted) <= _times(before):
                return replace(plan, wanted=[])
        return plan

    def _each(
        self, copies: list[EventCopy], change: Change, edit: Callable[[Change, EventEditor], None]
    ) -> WritePlan:
        """Edits every copy. Only the first has to be at the change's old time."""
        editor = self.editor(copies[0].item.text, change.uid)
        writes = [self.rewrite(copies[0], editor, partial(edit, change))]
        for copy in copies[1:]:
            for attempt in (change, replace(change, old=None)):
                try:
                    other = self.editor(copy.item.text, change.uid)
                    writes.append(self.rewrite(copy, other, partial(edit, attempt)))
                    break
                except (EventChanged, BrokenEvent):
                    continue
        return self._plan(writes, editor, change)

    def _answer(self, change: Change) -> WritePlan:
        message = Document.read(change.invitation, self._config.user.zone)
        events = message.events(change.uid)
        if not events or change.answer is None:
            raise MailagentError(
                f'"{change.title}" is not an invitation that can be answered; open its mail again'
            )
        main, answer, own = master_of(events) or events[0], change.answer, self._config.addresses
        key = key_in(EventSeries(message, events), main, message)
        later = [m for m in self._history.about(change.uid) if m.organizer == people.organizer_of(main)]
        if any(
            m.supersedes(key, version_of(main)) and (m.method == "CANCEL" or m.sequence > sequence_of(main))
            for m in later
        ):
            raise EventChanged(f'"{change.title}" has since been changed or cancelled; answer the newer mail')

        def edit(change: Change, editor: EventEditor) -> None:
            if any(people.organizer_of(event) != people.organizer_of(main) for event in editor.events):
                raise EventChanged(
                    f'"{change.title}" claims to be an event of another organiser; ask its sender'
                )
            if not scheduling.apply_request(editor, message, own):
                raise EventChanged(f'"{change.title}" has since been changed; answer the newer mail')
            for each in (m for m in later if not key and m.recurrence_id and m.version >= version_of(main)):
                news = Document.read(each.ical, self._config.user.zone)
                if each.method == "CANCEL":
                    scheduling.apply_cancel(editor, news)
                else:
                    scheduling.apply_request(editor, news, own)
            series = editor.series()
            one = key_in(series, main, message) or change.recurrence_id
            instance = series.find(one) if one else None
            chosen = (
                [editor.override_for(series, instance)] if instance and instance.original else editor.events
            )
            scheduling.set_answer(chosen, self._me(change), own, answer)
            for event in chosen:
                editor.stamp(event)

        change = replace(change, recurrence_id=key or change.recurrence_id)
        writable = [copy for copy in self.copies(change.uid) if not self.read_only(copy)]
        plan = self._each(writable, change, edit) if writable else self._new(change, partial(edit, change))
        if answer != "DECLINED":
            return replace(plan, writes=plan.writes + self._removal(change.replaces))
        # A declined invitation is not added. The empty write still marks the change as made.
        return WritePlan(plan.writes if writable else [Write(change.uid, OWN, "", None, None)], [])

    def _removal(self, uid: str) -> list[Write]:
        """Removes an entry that has no organiser, so that nobody is owed a notice."""
        copies = [copy for copy in self.copies(uid) if not self.read_only(copy)] if uid else []
        removal = Change("delete", uid, "")
        return [
            self.rewrite(copy, self.editor(copy.item.text, uid), lambda editor: editor.delete(removal, True))
            for copy in copies
        ]

    def _new(self, change: Change, fill: Callable[[EventEditor], None]) -> WritePlan:
        source = self._mirror.source_named(change.calendar)
        if self._mirror.configs[source].feed:
            raise MailagentError(f'calendar "{change.calendar}" is read-only; choose another')
        editor = self.editor("", change.uid)
        fill(editor)
        self._hide_attendees(editor.events, source)
        return self._plan(
            [Write(change.uid, source, file_name(change.uid), None, editor.document.text)], editor, change
        )

    def _plan(self, writes: list[Write], editor: EventEditor, change: Change) -> WritePlan:
        if change.kind == "delete":
            return WritePlan(writes, [])
        wanted = self.coming(editor, writes[0].source, change.recurrence_id)
        if change.kind != "rsvp" and not wanted and not editor.series().coming(0):
            raise MailagentError(f'the rule of "{change.title}" ends before it begins; correct it')
        if change.slot and change.kind != "rsvp" and not editor.series().repeats and len(wanted) > 1:
            wanted = [each for each in wanted if each.slot.overlaps(change.slot)]
        if len(wanted) > 1:
            # An occurrence that is under way needs no booking.
            wanted = [
                each
                for each in wanted
                if each.all_day or each.slot.start >= editor.now or change.kind == "add"
            ]
        one = change.recurrence_id and len(wanted) == 1
        return WritePlan(writes, wanted, wanted[0].recurrence_id if one else "")

    def _hide_attendees(self, events: list[Component], source: str) -> None:
        """Hides the attendees that we add from any server that might mail them."""
        for event in events:
            if self._mirror.mails(source) is not False:
                people.mask(event)
            elif source != OWN:
                people.set_agent(event, "CLIENT")

    def _addressed(self, write: Write) -> Write:
        if write.old is not None or write.new is None:
            return write
        href = write.href if write.source == OWN else self._mirror.writable(write.source).href_for(write.href)
        while self._index.item(write.source, href):
            href = f"{href.removesuffix('.ics')}-2.ics"
        return replace(write, href=href)

    def _me(self, change: Change) -> Attendee:
        first = next((account.address for account in self._config.accounts), "")
        return Attendee((change.me or first).lower(), self._config.user.name)


def _times(occurrences: list[Occurrence]) -> set[tuple[float, float]]:
    return {(each.slot.start.timestamp(), each.slot.end.timestamp()) for each in occurrences}
