"""A folder of .ics files, shared with khal and vdirsyncer. A file is replaced whole or not at all."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from operator import attrgetter
from pathlib import Path
from stat import S_ISREG

from mailagent.calendar.sources.base import (
    Bookmark,
    Item,
    Known,
    Pulled,
    Source,
    SourceError,
    Writable,
    WriteConflict,
)

_SECOND = 1_000_000_000
_UNSETTLED = "?"

Marks = tuple[int, int, int, int]
marks_of: Callable[[os.stat_result], Marks] = attrgetter("st_ctime_ns", "st_mtime_ns", "st_size", "st_ino")
"""What tells a file's versions apart. Thousands of whole `stat` results are slow to keep."""


def file_tag(marks: Marks, now_ns: int) -> str:
    """An ETag for a file, which differs whenever the file may have changed.

    A file that was written within the last tick of its clock could change again under the same time, so
    its tag is one that never matches.
    """
    changed_ns = marks[0]
    tick = 2 * _SECOND if changed_ns % _SECOND == 0 else _SECOND // 50
    if abs(now_ns - changed_ns) < tick:
        return f"{_UNSETTLED}{now_ns}"
    return " ".join(map(str, marks))


class Vdir(Source, Writable):
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def pull(self, known: Known, bookmark: Bookmark) -> Pulled:
        with self._translate_errors("read"):
            now, files = time.time_ns(), self._files()
            # One token for the whole folder spares comparing each file with the store.
            newest = file_tag(max(files.values()), now) if files else ""
            token = f"{hash(tuple(files.values()))} {newest}"
            if token == bookmark.token:
                return Pulled(bookmark)
            tags = {_href(name): file_tag(marks, now) for name, marks in files.items()}
            if not tags and (inner := next(self._folder.glob("*/*.ics"), None)):
                raise SourceError(
                    f"{self._folder} holds several calendars; set vdir to one, like {inner.parent}"
                )
            stored = known()
            fresh = {href: self._read(href, tag) for href, tag in tags.items() if stored.get(href) != tag}
        gone = [href for href in stored if href not in tags or fresh.get(href, href) is None]
        return Pulled(Bookmark(token), [item for item in fresh.values() if item], gone)

    def get(self, href: str) -> Item | None:
        with self._translate_errors("read"):
            self._folder.stat()
            return self._read(href, _UNSETTLED)

    def put(self, href: str, text: str, old: Item | None) -> Item:
        import tempfile

        path = self._path(href)
        with self._translate_errors("write"):
            descriptor, name = tempfile.mkstemp(dir=self._folder, prefix=".mailagent-", suffix=".tmp")
            draft = Path(name)
            try:
                with os.fdopen(descriptor, "wb") as file:
                    file.write(text.encode())
                    file.flush()
                    os.fsync(descriptor)
                with suppress(FileNotFoundError):
                    draft.chmod(path.stat().st_mode)
                self._expect(href, old)
                draft.replace(path.resolve())
            finally:
                draft.unlink(missing_ok=True)
            self._flush()
        return Item(href, _UNSETTLED, text)

    def delete(self, old: Item) -> None:
        with self._translate_errors("write"):
            self._expect(old.href, old)
            self._path(old.href).unlink(missing_ok=True)
            self._flush()

    def _files(self) -> dict[str, Marks]:
        """Asks about every file, because an edit in place leaves the folder's own time as it was."""
        files = {}
        descriptor = os.open(self._folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            for name in os.listdir(descriptor):  # noqa: PTH208
                if name[-4:].lower() == ".ics" and name[0] != ".":
                    try:
                        stat = os.stat(name, dir_fd=descriptor)
                    except FileNotFoundError:
                        continue
                    if S_ISREG(stat.st_mode):
                        files[name] = marks_of(stat)
        finally:
            os.close(descriptor)
        return files

    def _path(self, href: str) -> Path:
        return self._folder / (os.fsdecode(bytes.fromhex(href[1:])) if href.startswith("/") else href)

    def _read(self, href: str, tag: str) -> Item | None:
        from mailagent.calendar.ical.lines import decode

        try:
            return Item(href, tag, decode(self._path(href).read_bytes()))
        except FileNotFoundError:
            return None

    def _expect(self, href: str, old: Item | None) -> None:
        current = self._read(href, _UNSETTLED)
        if (current and current.text) != (old and old.text):
            raise WriteConflict

    def _flush(self) -> None:
        descriptor = os.open(self._folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

    @contextmanager
    def _translate_errors(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            place = error.filename if verb == "read" and error.filename else self._folder
            raise SourceError(f"cannot {verb} {place} ({error.strerror}); check the vdir setting") from None


def _href(name: str) -> str:
    """The store holds only UTF-8, so any other file name is spelled in hex."""
    try:
        return name.encode().decode()
    except UnicodeError:
        return "/" + os.fsencode(name).hex()
