"""Weighs the times that are on the table, and settles on slots, windows or a doubt."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mailagent.agent.times import cues
from mailagent.agent.times.days import Unsure
from mailagent.agent.times.model import OldTime, Times
from mailagent.agent.times.moments import minutes_of
from mailagent.agent.times.options import Option, options_of
from mailagent.agent.times.pattern import Pattern, either
from mailagent.agent.times.restating import Contradiction, restated
from mailagent.agent.times.said import LIKELY, MERELY_NAMED, PUT_FORWARD, REACH, Said
from mailagent.agent.times.slots import Resolver
from mailagent.agent.times.verdicts import Role, last_clause
from mailagent.calendar.model import Slot

_A_MEETING_IN = Pattern(rf"\b(?:(?:our|the|my) (?:[a-z]+ )?(?:{cues.MEETING.source})|cancel|skip)(?: for)? $")
_GIVES_UP = either(rf"cancel\w*|skip|off|can(?:'|no)t|won't|{cues.MOVE}", r"取消|不開|停|改|延|推|挪")


def not_clear(said: Said) -> Times:
    return Times(
        doubt=f"It is not clear that “{said.words}” is the time of the meeting.", words=(said.words,)
    )


@dataclass
class Table:
    subject: list[Said]
    body: list[Said]
    resolver: Resolver
    _used: set[Said] = field(default_factory=set)

    @property
    def words(self) -> tuple[str, ...]:
        """Of every phrase that was drawn on so far."""
        return tuple(said.words for said in self.subject + self.body if said in self._used)

    def options(self, said: Said) -> list[Option]:
        if said in self.subject:
            return options_of(said, self.subject, [])
        return options_of(said, self.body, self.subject)

    def _use(self, option: Option) -> None:
        self._used |= {option.said, option.source or option.said}

    def take_old(self) -> OldTime | None:
        """Finds the time being left, and makes it the resolver's base where its clock is known."""
        everything = self.body + self.subject
        named = [said for said in everything if said.role is Role.OLD]
        if not named and (self.resolver.moving or any(said.phrase.same_time for said in everything)):
            named = [said for said in everything if said.role is Role.BUSY][:1]
        options = [self.options(said)[0] for said in named]
        usable = [option for option in options if not (option.spans_days or option.doubt)]
        for option in usable:
            if option.phrase.clock and not option.phrase.bound and (slot := self._old_slot(option)):
                self._use(option)
                self.resolver = replace(self.resolver, base=slot)
                start = slot.start.astimezone(self.resolver.context.user_zone)
                return OldTime(start.date(), start) if option.days or self.resolver.context.earlier else None
        for option in usable:
            if option.days:
                self._use(option)
                return OldTime(option.days.first)
        for option in options:
            if option.days and not option.doubt and _is_the_meetings_week(option.said):
                self._use(option)
                return OldTime(option.days.first, last=option.days.last)
        return None

    def _old_slot(self, option: Option) -> Slot | None:
        resolver = self.resolver
        try:
            days = [option.days.first] if option.days else resolver.days_discussed(option)
            return resolver.on(days[0] if days else resolver.now.date(), option)
        except Unsure:
            return None

    def settle(self, candidates: list[Said]) -> Times:
        options = [option for said in candidates if said.phrase.is_timed for option in self.options(said)]
        lent = {option.source for option in options}
        untimed = (said for said in candidates if not said.phrase.is_timed and said not in lent)
        options += [option for said in untimed for option in self.options(said) if option.source]
        # "At the same time" is mostly a turn of speech where a clock time is named too.
        if any(option.phrase.clock for option in options):
            options = [o for o in options if o.phrase.clock or o.phrase.day or not o.phrase.same_time]
        if not options:
            return Times()
        top = max(option.weight for option in options)
        best = [option for option in options if option.weight == top]
        starts = [option for option in options if self.resolver.names_a_start(option)]
        # "Are you free next week? I was thinking of Tuesday at 3."
        chosen = [option for option in starts if option in best] or [o for o in starts if _lies_in(o, best)]
        if not any(option.said.role is Role.NEW for option in chosen):
            chosen = self._announced(starts, chosen) or chosen
        if not chosen:
            return self._windows([o for o in best if top > MERELY_NAMED or o.phrase.until])
        chosen = [option for option in chosen if not _is_only_a_habit(option, chosen)]
        # Nobody meets at 3:16.
        rounded = [o for o in chosen if not (o.phrase.clock and o.phrase.clock.minute % 5)]
        if not rounded and top < PUT_FORWARD and not chosen[0].said.of_a_meeting:
            return not_clear(chosen[0].said)
        chosen = rounded or chosen
        if all(option.weight < PUT_FORWARD for option in chosen):
            # Among times merely stated, one that comes with its day outranks "please be there at 1:45".
            dated = {option.said.group for option in chosen if option.phrase.day}
            chosen = [option for option in chosen if option.said.group in dated] or chosen
            if top < PUT_FORWARD and not self.resolver.announced and _is_another_matter(chosen[-1].said):
                return not_clear(chosen[-1].said)
        # "2:30 would normally be fine, but this week I need 3:30."
        for other in starts[starts.index(chosen[-1]) + 1 :]:
            if other.said.sentence == chosen[-1].said.sentence and cues.CONTRAST.search(
                chosen[-1].said.gap_to(other.said)
            ):
                return not_clear(chosen[-1].said)
        return self._slots(chosen)

    def _announced(self, starts: list[Option], chosen: list[Option]) -> list[Option]:
        """The start of a notice, whose other times are of breaks, buses and who joins when."""
        asked = any(o.weight == PUT_FORWARD and cues.ASKS.search(o.said.tail) for o in chosen)
        labelled = {option.said.group for option in starts if option.said.labelled}
        if labelled and (self.resolver.announced or not (asked or self.resolver.moving)):
            days = [o.days for o in starts if o.said.labelled]
            beside = [
                o for o in chosen if o.said.stands_alone or (o.weight == PUT_FORWARD and o.days not in days)
            ]
            return [o for o in starts if o.said.group in labelled or o in beside]
        if not self.resolver.announced or asked:
            return []
        headline = [minutes_of(s.phrase)[0] for s in self.subject if s.is_live and s.phrase.clock]
        if named := [o for o in starts if o.phrase.clock and minutes_of(o.phrase)[0] in headline]:
            return named[:1]
        # A day that is merely put forward does not outweigh the start that the notice gives.
        return [] if chosen else [o for o in starts if o.weight >= LIKELY or cues.STARTS.search(o.said.lead)]

    def _windows(self, options: list[Option]) -> Times:
        found = []
        for option in options:
            if option.days is None and option.weight < PUT_FORWARD:
                continue  # A feast that is only mentioned need not be placed.
            self._use(option)
            if option.doubt:
                return Times(doubt=option.doubt)
            try:
                window = self.resolver.window(option)
            except Unsure as unsure:
                return Times(doubt=unsure.about(option.said.words))
            if window and window not in found:
                found.append(window)
        # "Next week, ideally Tuesday afternoon" asks for the narrower stretch.
        return Times(windows=tuple(wide for wide in found if not any(_holds(wide, other) for other in found)))

    def _slots(self, options: list[Option]) -> Times:
        found: list[tuple[Option, Slot]] = []
        for option in options:
            self._use(option)
            if option.doubt:
                readings = option.source.readings if option.source else ()
                return _between(option.doubt, found, self.resolver.choices(option, readings))
            try:
                if found and (slot := restated(*found[-1], option, self.resolver)):
                    found[-1] = found[-1][0], slot
                else:
                    found.append((option, self.resolver.slot(option)))
            except Contradiction as contradiction:
                return _between(str(contradiction), found[:-1], contradiction.slots)
            except Unsure as unsure:
                choices = self.resolver.choices(option, unsure.readings)
                return _between(unsure.about(option.said.words), found, choices)
        # "I'm free from 9 to 12. Shall we say 10?"
        found = [
            (o, slot) for o, slot in found if not (o.phrase.until and any(_holds(slot, s) for _, s in found))
        ]
        by_start: dict[float, Slot] = {}
        for _, slot in found:
            by_start.setdefault(slot.start.timestamp(), slot)
        stated = {o.said.group for o, _ in found if o.weight < PUT_FORWARD and not o.said.stands_alone}
        if len(by_start) > 1 and len(stated) > 1:
            doubt = "The mail names several times, and does not say which is the meeting's."
            return Times(doubt=doubt, choices=tuple(by_start.values()))
        if stated and all(slot.start < self.resolver.now for slot in by_start.values()):
            return not_clear(options[0].said)  # It may only tell of what happened.
        assumed = not self.resolver.context.earlier and all(option.source is None for option, _ in found)
        if assumed and self._may_be_another_day(options[0].said):
            return Times(doubt=f"“{options[0].said.words}” names no day.")
        ranges = {slot.minutes for option, slot in found if option.phrase.until}
        return Times(
            tuple(by_start.values()), minutes=ranges.pop() if len(ranges) == 1 else None, day_assumed=assumed
        )

    def _may_be_another_day(self, dayless: Said) -> bool:
        """Today is ruled out, or the sentence speaks of a day that could not be lent to the clock time."""
        today = self.resolver.now.date()
        for said in self.body:
            refused = said.role is Role.BUSY and not said.phrase.is_timed
            if refused and said.days and said.days.first <= today <= said.days.last:
                return True
            if said.days and said.sentence == dayless.sentence and (refused or said.phrase.part):
                return True
        return False


def _between(doubt: str, sure: list[tuple[Option, Slot]], unsure: Sequence[Slot]) -> Times:
    return Times(doubt=doubt, choices=(*(slot for _, slot in sure), *unsure) if unsure else ())


def _is_the_meetings_week(said: Said) -> bool:
    """ "Cancel our meeting this week", unlike "cancel, and let's talk next week"."""
    clause = last_clause(said.lead) + cues.CLAUSE_END.regex.split(said.tail)[0]
    attached = said.tail.startswith(("'s ", "的")) or _A_MEETING_IN.search(said.lead)
    return said.role is Role.OLD and bool(attached and _GIVES_UP.search(clause))


def _lies_in(option: Option, stretches: list[Option]) -> bool:
    days = option.days
    return days is not None and any(o.days and o.days.first <= days.first <= o.days.last for o in stretches)


def _is_only_a_habit(option: Option, chosen: list[Option]) -> bool:
    """The dayless time of "I'm mostly free from 2 to 4, so how about Thursday at 3?" is not today's."""
    dated = [other.said for other in chosen if other.source]
    offered_beside = any(
        o.group == option.said.group or cues.ALTERNATIVE.search(o.around(40, 24)) for o in dated
    )
    return option.source is None and bool(dated) and not offered_beside


def _holds(wide: Slot, narrow: Slot) -> bool:
    return wide.minutes > narrow.minutes and wide.start <= narrow.start and narrow.end <= wide.end


def _is_another_matter(said: Said) -> bool:
    """ "The board meets on Thursday at 3. Can we talk before then?" asks for some other time."""
    start = said.sentence[0]
    before = said.blanked[max(0, start - REACH) : start] if said.weight == MERELY_NAMED else ""
    return not said.stands_alone and bool(cues.ASKS_FOR_ANOTHER.search(before + said.onward))
