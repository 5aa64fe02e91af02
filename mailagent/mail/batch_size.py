"""Decides how many messages to ask for at once.

A request cannot be interrupted, so it should be short. But a server may spend much on each request whatever
its size, and short ones would then never get through a large folder.
"""

import time
from collections.abc import Iterable, Iterator

from mailagent.mail.mailbox import Fetched

SECONDS = 1.0
FEWEST, FIRST, MOST = 10, 100, 10_000
_OVERHEAD_SHARE = 0.15


class BatchSizer:
    def __init__(self) -> None:
        self.size = FIRST

    def timed(self, request: Iterable[Fetched]) -> Iterator[Fetched]:
        """Yields a request's messages, and sets the next batch size from how long they took."""
        start = first = last = time.monotonic()
        count = 0
        for count, fetched in enumerate(request, 1):
            last = time.monotonic()
            if count == 1:
                first = last
            yield fetched
        overhead = first - start + time.monotonic() - last
        fitting = count * seconds_between_interruptions(overhead) / max(last - first, 0.001)
        if count >= self.size or (count and fitting < self.size):
            self.size = int(min(max(fitting, FEWEST), self.size * 4, MOST))


def seconds_between_interruptions(cost: float) -> float:
    """How long to download between interruptions that each take `cost` seconds."""
    return max(SECONDS, cost / _OVERHEAD_SHARE)
