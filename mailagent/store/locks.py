"""Locks between processes. The system frees one when its holder dies, so none is ever left behind."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mailagent.store.database import Store, StoreError


@contextmanager
def exclusive(store: Store, job: str, *, wait: bool = True) -> Iterator[bool]:
    """Yields whether the caller is now the only thread or process that does `job` on this store."""
    with locked(store.path.with_name(f"{job}.lock"), wait=wait) as held:
        yield held


@contextmanager
def locked(path: Path, *, wait: bool = True) -> Iterator[bool]:
    """Yields whether the caller now holds the lock on the file at `path`, which stays empty."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_CREAT | os.O_RDWR, 0o600)
    except OSError as error:
        raise StoreError(f"cannot create {path}: {error.strerror}") from None
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            held = True
        except BlockingIOError:
            held = False
        yield held
    finally:
        os.close(descriptor)
