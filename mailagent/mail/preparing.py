"""Does the slow work on raw mail, for a large download in a second process.

Parsing then uses another core and leaves this interpreter to the screen. That process keeps nothing, and ends
with its input; if it fails in any way, the work is done here.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

from mailagent import input_priority
from mailagent.mail.ingest import PreparedMail, prepare
from mailagent.mail.mailbox import Fetched

SUBPROCESS_THRESHOLD = 300
"""The second process starts after this many messages. Most syncs have fewer."""


class Preparer:
    """Holds one batch at a time: `submit` it, do something else, and `collect` it."""

    def __init__(self) -> None:
        self._batch: Sequence[Fetched] = ()
        self._count = 0
        self._process: subprocess.Popen[bytes] | None = None
        self._may_start = (os.cpu_count() or 1) > 1

    @property
    def is_parallel(self) -> bool:
        return self._process is not None

    def submit(self, batch: Sequence[Fetched]) -> None:
        self._batch = batch
        self._count += len(batch)
        try:
            if self._may_start and self._count > SUBPROCESS_THRESHOLD:
                self._may_start = False
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    pipesize=1 << 20,
                )
            if self._process and self._process.stdin:
                pickle.dump(batch, self._process.stdin)
                self._process.stdin.flush()
        except OSError:
            self.close()

    def collect(self) -> list[PreparedMail]:
        batch, self._batch = self._batch, ()
        if self._process and self._process.stdout:
            try:
                return [_unpack(one) for one in pickle.load(self._process.stdout)]
            except (OSError, EOFError, pickle.UnpicklingError):
                self.close()
        return _prepare_all(batch)

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError), process:
                pass
            process.wait()


def _unpack(pickled: bytes) -> PreparedMail:
    """Unpickles one message. A whole batch at once would block the screen's thread."""
    input_priority.keypresses.pause_if_recent()
    prepared: PreparedMail = pickle.loads(pickled)
    return prepared


def _prepare_all(batch: Sequence[Fetched]) -> list[PreparedMail]:
    return [prepare(fetched.raw, fetched.received) for fetched in batch]


def _serve() -> None:
    # Where cores are few, the screen goes first.
    os.nice(5)
    with suppress(EOFError):
        while True:
            prepared = _prepare_all(pickle.load(sys.stdin.buffer))
            sys.stdout.buffer.write(pickle.dumps([pickle.dumps(one) for one in prepared]))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
