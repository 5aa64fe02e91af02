"""The stretches that a mail rules out, so that no time in them is offered."""

from collections.abc import Iterable, Iterator

from mailagent.calendar.model import Slot
from mailagent.times.days import Unsure
from mailagent.times.selection import TimeSelection
from mailagent.times.verdicts import Role


def ruled_out(selection: TimeSelection) -> Iterator[Slot]:
    for mention in selection.body:
        if mention.role is not Role.BUSY or mention.phrase.day is None or mention.doubt:
            continue
        try:
            window = selection.resolver.window(selection.options(mention)[0])
        except Unsure:
            continue
        if window and mention.vocab.until.search(mention.lead):
            through = mention.vocab.through_day.search(mention.lead)
            yield Slot(selection.resolver.now, window.end if through else window.start)
        elif window:
            yield window


def without(windows: Iterable[Slot], refused: Iterable[Slot]) -> list[Slot]:
    left = list(windows)
    for no in refused:
        left = [part for window in left for part in _around(window, no) if part.minutes > 0]
    return left


def _around(window: Slot, no: Slot) -> tuple[Slot, ...]:
    if no.minutes <= 0 or not window.overlaps(no):
        return (window,)
    return Slot(window.start, no.start), Slot(no.end, window.end)
