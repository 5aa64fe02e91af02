"""Asks about a meeting whose time is in doubt, and takes the time that the user picks."""

from dataclasses import replace

from mailagent.agent.flows import options
from mailagent.agent.flows.context import FlowContext
from mailagent.agent.plan import Decision, ask_user
from mailagent.calendar.model import Slot
from mailagent.engines.reading import Reading
from mailagent.proposals.questions import Option
from mailagent.store.codec import dumps, loads
from mailagent.times.model import Times


def ask_which_time(flow: FlowContext, times: Times) -> Decision:
    slots = {dumps(slot): slot for slot in times.choices}
    labels = [flow.label(slot) for slot in slots.values()]
    zone = flow.context.config.user.zone
    # Two readings may differ only in the year, or be the two passes of the hour when clocks go back.
    picks = (
        Option(
            options.TIME_PREFIX + stored,
            f"{label} ({slot.start.astimezone(zone):%Y, %Z})" if labels.count(label) > 1 else label,
        )
        for (stored, slot), label in zip(slots.items(), labels, strict=True)
    )
    text = f"{flow.who} writes about a meeting. {times.doubt}"
    return ask_user(text, *picks, options.OFFER, options.REPLY)


def with_picked_time(reading: Reading, answer: str) -> Reading:
    """The reading with the time that the user picked. Once stored, the time is not asked for again."""
    if reading.meeting is None:
        return reading
    slot = loads(Slot, answer.removeprefix(options.TIME_PREFIX))
    times = replace(reading.meeting.times, slots=(slot,), doubt="", choices=(), disputed=False)
    return replace(reading, confidence=1.0, meeting=replace(reading.meeting, times=times))
