"""One time given in several zones: "3 pm ET (noon PT)", "at 4 (2 your time)"."""

from datetime import timedelta

from mailagent.calendar.model import Slot
from mailagent.times.days import DayReading, Unsure
from mailagent.times.options import TimeOption
from mailagent.times.slots import HALVES, Resolver

_DAY = 24 * 60 * 60


class Contradiction(Exception):
    """Two times that are said to be one moment, and are not."""

    def __init__(self, why: str, *slots: Slot) -> None:
        super().__init__(why)
        self.slots = slots


def restated(last: TimeOption, last_slot: Slot, option: TimeOption, resolver: Resolver) -> Slot | None:
    """The one slot that both name, or None where `option` is another time."""
    left, right = last.mention, option.mention
    if left.phrase.zone == right.phrase.zone or left.passage is not right.passage:
        return None
    gap = left.gap_to(right)[:30]
    equated = last.mention.vocab.equals.fullmatch(gap) and not (right.phrase.day and gap.strip() == "/")
    slots, clock = [], right.phrase.clock
    try:
        slots.append(resolver.slot(option))
    except Unsure as unsure:
        if equated and not unsure.readings and not right.phrase.day:
            return last_slot  # It is told again in a zone that is not known.
        slots += resolver.choices(option, unsure.readings) if equated else []
    if equated and clock and not clock.is_settled:
        slots += resolver.choices(option, HALVES, DayReading(last_slot.start.date()))
    for slot in slots:
        apart = slot.start.timestamp() - last_slot.start.timestamp()
        if apart % _DAY == 0:
            return last_slot if not apart or right.phrase.day is None else None
    if not (equated and slots):
        return None
    context = resolver.context
    # A sender who converts the time for the user is not in the user's zone, whatever their Date says.
    elsewhere = context.sender_zone is context.user_zone
    names = [mention.phrase.zone.name if mention.phrase.zone else "mine" for mention in (left, right)]
    near = abs(slots[0].start - last_slot.start) <= timedelta(hours=3)
    if elsewhere and near and sorted(names) == ["mine", "yours"]:
        return slots[0] if names[1] == "yours" else last_slot
    raise Contradiction(f"“{right.words}” is not the same moment as “{left.words}”.", last_slot, slots[0])
