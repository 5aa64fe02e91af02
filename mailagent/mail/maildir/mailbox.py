"""A Maildir account. Reading it renames nothing, so mail in new/ stays there until the user acts on it."""

import errno
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from mailagent.config.account import Account
from mailagent.mail.mailbox import (
    Fetched,
    FolderRef,
    Mailbox,
    Refused,
    RemoteFolder,
    Scan,
    Uid,
    Unreachable,
    Window,
)
from mailagent.mail.maildir import layout
from mailagent.mail.maildir.files import Files
from mailagent.mail.roles import guess_role

_WINDOW = 1000
_POLL_SECONDS = 0.2
_AFTER_EVERY_NAME = b"\xff" * 256


class MaildirMailbox(Mailbox):
    def __init__(self, account: Account) -> None:
        self._account = account
        self._inbox = self._find_inbox()
        self._files: dict[str, Files] = {}
        self._scanned: dict[Path, tuple[int, ...] | None] = {}

    def folders(self) -> list[RemoteFolder]:
        # An unmounted disk must not read as an empty account.
        self._inbox = self._find_inbox()
        self._files = {name: Files(path) for name, path in layout.find_folders(self._inbox).items()}
        self._scanned = {}
        return [RemoteFolder(name, _role(name)) for name in self._files]

    def scan(self, folder: FolderRef, cursor: str) -> Scan:
        with self._opened(folder) as files:
            stamp = files.stamp()
            settled = _is_settled(stamp)
            self._scanned[files.path] = stamp if settled else None
            now = " ".join(map(str, stamp)) if settled else ""
            if now and now == cursor:
                return Scan(0, now)
            return Scan(0, now, _windows(files, files.list()))

    def fetch(self, folder: FolderRef, uids: Sequence[Uid]) -> Iterator[Fetched]:
        files = self._folder(folder)
        for uid in _names(uids):
            try:
                if found := files.use(uid, _read):
                    yield Fetched(uid, *found)
            except OSError:
                continue

    def set_flags(self, folder: FolderRef, uids: Sequence[Uid], flags: int, on: bool) -> None:
        with self._opened(folder) as files:
            for uid in _names(uids):
                files.set_flags(uid, flags, on)

    def move(self, folder: FolderRef, uids: Sequence[Uid], target: FolderRef) -> dict[Uid, Uid]:
        return self._transfer(folder, uids, self._folder(target).adopt)

    def copy(self, folder: FolderRef, uids: Sequence[Uid], target: FolderRef) -> dict[Uid, Uid]:
        return self._transfer(folder, uids, self._folder(target).copy)

    def remove(self, folder: FolderRef, uids: Sequence[Uid]) -> None:
        with self._opened(folder) as files:
            for uid in _names(uids):
                files.use(uid, Path.unlink)

    def append(self, folder: FolderRef, raw: bytes, flags: int, draft: bool) -> Uid:
        with self._opened(folder) as files:
            return files.add(raw, flags, draft)

    def create(self, name: str) -> str:
        path = layout.path_for(self._inbox, name)
        with _translating_errors(path):
            Files(path).make()
        found = {there: name for name, there in layout.find_folders(self._inbox).items()}
        if path not in found:
            raise Refused(f"{name!r} cannot be the name of a Maildir folder; choose another")
        self._files[found[path]] = Files(path)
        return found[path]

    def wait(self, seconds: float, interrupted: Callable[[], bool] = lambda: False) -> None:
        # The names of a large folder are not worth their memory while nothing happens.
        self._files = {name: Files(files.path) for name, files in self._files.items()}
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not interrupted():
            time.sleep(_POLL_SECONDS)
            with _translating_errors(self._inbox):
                if any(Files(path).stamp() != stamp for path, stamp in self._scanned.items()):
                    return

    def close(self, politely: bool = True) -> None:
        """Nothing is held open."""

    def _find_inbox(self) -> Path:
        path = Path(self._account.maildir).expanduser().absolute()
        if inbox := layout.find_inbox(path):
            return inbox
        raise Unreachable(
            f"{path} is not a Maildir; set maildir of account {self._account.name}"
            " to the folder that holds cur/, new/ and tmp/"
        )

    def _folder(self, folder: FolderRef) -> Files:
        if folder.name not in self._files:
            self.folders()
        if folder.name not in self._files:
            raise Refused(f"the folder {folder.name} is gone; sync again")
        return self._files[folder.name]

    @contextmanager
    def _opened(self, folder: FolderRef) -> Iterator[Files]:
        files = self._folder(folder)
        with _translating_errors(files.path):
            yield files

    def _transfer(
        self, folder: FolderRef, uids: Sequence[Uid], take: Callable[[Path], bytes]
    ) -> dict[Uid, Uid]:
        with self._opened(folder) as files:
            return {uid: new for uid in _names(uids) if (new := files.use(uid, take))}


@contextmanager
def _translating_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        text = f"cannot use {os.fsdecode(error.filename or path)}: {error.strerror}"
        if isinstance(error, PermissionError | FileExistsError | NotADirectoryError):
            raise Refused(f"{text}; check its type and permissions") from None
        if error.errno in (errno.EROFS, errno.ENAMETOOLONG):
            raise Refused(f"{text}; choose another place") from None
        raise Unreachable(f"{text}; check that the disk is there and has space") from None


def _windows(files: Files, uids: list[bytes]) -> Iterator[Window]:
    high = _AFTER_EVERY_NAME
    while True:
        chunk, uids[-_WINDOW:] = uids[-_WINDOW:], []
        # Spans meet end to end: the next one ends at its own newest name, and this one starts just after.
        low = uids[-1] + b"\0" if uids else b""
        yield Window({uid: files.flags(uid) for uid in chunk}, (low, high))
        if not uids:
            return
        high = uids[-1]


def _is_settled(stamp: tuple[int, ...]) -> bool:
    """Whether the stamp is old enough to trust: a change within one clock tick would not alter it."""
    newest = max(stamp)
    tick = 2_000_000_000 if newest % 1_000_000_000 == 0 else 50_000_000
    return abs(time.time_ns() - newest) > tick


def _role(name: str) -> str:
    role = guess_role(name, "/")
    return guess_role(name, ".") if role == "other" else role


def _read(path: Path) -> tuple[bytes, float]:
    with path.open("rb") as file:
        return file.read(), os.fstat(file.fileno()).st_mtime


def _names(uids: Sequence[Uid]) -> Sequence[bytes]:
    return cast(Sequence[bytes], uids)
