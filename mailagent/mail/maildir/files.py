"""The files of one Maildir folder. A file is only ever renamed, or written in tmp/ and then renamed."""

import errno
import os
import re
import secrets
import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

from mailagent.mail.flags import ANSWERED, DELETED, FLAGGED, SEEN
from mailagent.mail.maildir.layout import PARTS

T = TypeVar("T")

_LETTERS = {"S": SEEN, "F": FLAGGED, "R": ANSWERED, "T": DELETED}
# Where a file system forbids the colon, programs write a semicolon or an exclamation mark.
_INFO = re.compile(rb"[:;!]2,[A-Za-z]*$")


class Files:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._where: dict[bytes, tuple[str, str]] = {}
        """By the unique part of a file's name: its subfolder and the rest of its name."""

    def stamp(self) -> tuple[int, ...]:
        """A value that changes whenever a file is added, removed or renamed."""
        parts = [self.path / "new", self.path / "cur"]
        return tuple(part.stat().st_ctime_ns if part.exists() else 0 for part in parts)

    def list(self) -> list[bytes]:
        """Reads the folder afresh. A file that is renamed meanwhile can be missed, so it then reads again."""
        for _ in range(3):
            before = self.stamp()
            self._where = {}
            twins: set[bytes] = set()
            for uid, where in chain(self._read("new"), self._read("cur")):
                if self._where.setdefault(uid, where) != where:
                    # Names should be unique, but files that were copied in by hand need not be.
                    twins.add(uid)
                    for twin in (where, self._where[uid]):
                        self._where[uid + f"/{twin[0]}{twin[1]}".encode()] = twin
            for uid in twins:
                del self._where[uid]
            if self.stamp() == before:
                break
        return sorted(self._where)

    def flags(self, uid: bytes) -> int:
        return _flags_of(self._where.get(uid, ("", ""))[1])

    def use(self, uid: bytes, action: Callable[[Path], T]) -> T | None:
        """Calls `action` on the file, wherever another program has renamed it to. None if it is gone."""
        if not self._where:
            self.list()
        for _ in range(3):
            if uid not in self._where:
                break
            part, info = self._where[uid]
            path = self.path / part / (os.fsdecode(uid.partition(b"/")[0]) + info)
            try:
                return action(path)
            except FileNotFoundError:
                if os.path.lexists(path):
                    raise
                self.list()
        return None

    def set_flags(self, uid: bytes, flags: int, on: bool) -> None:
        def rename(path: Path) -> None:
            old = self._where[uid][1]
            change = {letter for letter, bit in _LETTERS.items() if flags & bit}
            letters = set(old[3:]) | change if on else set(old[3:]) - change
            if letters != set(old[3:]):
                info = (old[:3] or ":2,") + "".join(sorted(letters))
                self.make()
                # Its twin may have the very name that this one would get.
                name = _unique_name() if b"/" in uid else os.fsdecode(uid)
                path.rename(self.path / "cur" / (name + info))
                self._where[uid] = "cur", info

        self.use(uid, rename)

    def adopt(self, source: Path) -> bytes:
        """Moves a file here under a new name: the old one may hold mbsync's UID for the old folder."""
        uid, info = _unique_name(), _info_of(source)
        self.make()
        try:
            source.rename(self.path / "cur" / (uid + info))
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            copied = self.copy(source)
            source.unlink()
            return copied
        return self._note(uid, info)

    def copy(self, source: Path) -> bytes:
        return self._write(source.read_bytes(), _info_of(source), source.stat().st_mtime)

    def add(self, raw: bytes, flags: int, draft: bool) -> bytes:
        letters = [letter for letter, bit in _LETTERS.items() if flags & bit] + ["D"] * draft
        return self._write(raw.replace(b"\r\n", b"\n"), ":2," + "".join(sorted(letters)), time.time())

    def make(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        for part in PARTS:
            (self.path / part).mkdir(mode=0o700, exist_ok=True)

    def _write(self, raw: bytes, info: str, received: float) -> bytes:
        self.make()
        uid = _unique_name()
        draft = self.path / "tmp" / uid
        try:
            with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
                file.write(raw)
                file.flush()
                os.fsync(file.fileno())
            os.utime(draft, (received, received))
            draft.rename(self.path / "cur" / (uid + info))
        finally:
            draft.unlink(missing_ok=True)
        return self._note(uid, info)

    def _note(self, uid: str, info: str) -> bytes:
        if self._where:
            self._where[uid.encode()] = "cur", info
        return uid.encode()

    def _read(self, part: str) -> Iterator[tuple[bytes, tuple[str, str]]]:
        if not (self.path / part).exists():
            return
        with os.scandir(os.fsencode(self.path / part)) as entries:
            for entry in entries:
                if not entry.name.startswith(b".") and entry.is_file():
                    info = _INFO.search(entry.name)
                    cut = info.start() if info else len(entry.name)
                    yield entry.name[:cut], _shared(part, entry.name[cut:])


@lru_cache(maxsize=256)
def _shared(part: str, info: bytes) -> tuple[str, str]:
    """One object for the many files that are flagged alike."""
    return part, info.decode()


@lru_cache(maxsize=256)
def _flags_of(info: str) -> int:
    return sum(bit for letter, bit in _LETTERS.items() if letter in info)


def _info_of(path: Path) -> str:
    info = _INFO.search(os.fsencode(path.name))
    return info[0].decode() if info else ":2,"


def _unique_name() -> str:
    seconds, micros = divmod(time.time_ns() // 1000, 1_000_000)
    return f"{seconds}.M{micros:06}P{os.getpid()}R{secrets.token_hex(8)}.mailagent"
