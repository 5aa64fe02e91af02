"""Asks about a meeting whose time is in doubt, and takes the time that the user picks."""

from dataclasses import replace

from mailagent.agent.flows import options
from mailagent.agent.flows.errand import Errand
from mailagent.agent.plan import Decision, ask_user
from mailagent.agent.reading import Reading
from mailagent.agent.times.model import Times
from mailagent.calendar.model import Slot
from mailagent.proposals.questions import Option
from mailagent.store.codec import dumps, loads


def ask_which_time(errand: Errand, times: Times) -> Decision:
    slots = {dumps(slot): slot for slot in times.choices}
    labels = [errand.label(slot) for slot in slots.values()]
    zone = errand.place.config.user.zone
    # Two readings may differ only in the year, or be the two passes of the hour when clocks go back.
    picks = (
        Option(
            options.TIME_PREFIX + stored,
            f"{label} ({slot.start.astimezone(zone):%Y, %Z})" if labels.count(label) > 1 else label,
        )
        for (stored, slot), label in zip(slots.items(), labels, strict=True)
    )
    text = f"{errand.who} writes about a meeting. {times.doubt}"
    return ask_user(text, *picks, options.OFFER, options.REPLY)


def with_picked_time(reading: Reading, answer: str) -> Reading:
    """The reading with its doubt settled. Stored, it keeps later questions from asking for the time again."""
    if reading.meeting is None:
        return reading
    slot = loads(Slot, answer.removeprefix(options.TIME_PREFIX))
    times = replace(reading.meeting.times, slots=(slot,), doubt="", choices=(), disputed=False)
    return replace(reading, confidence=1.0, meeting=replace(reading.meeting, times=times))
