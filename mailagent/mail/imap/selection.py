"""Selects folders, read-only unless something is to be changed, and checks their UIDVALIDITY."""

import re
from contextlib import suppress
from dataclasses import dataclass

from imap_tools.utils import encode_folder

from mailagent.mail.imap.connection import Connection
from mailagent.mail.mailbox import FolderRef, Refused, Renumbered


@dataclass(frozen=True)
class FolderState:
    """What a server tells on opening a folder. What it leaves out is 0."""

    validity: int
    total: int
    next_uid: int
    modseq: int = 0

    @property
    def cursor(self) -> str:
        return f"{self.total} {self.next_uid} {self.modseq}"

    @classmethod
    def from_cursor(cls, validity: int, cursor: str) -> "FolderState":
        return cls(validity, *map(int, cursor.split()))


class FolderSelector:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._open: FolderRef | None = None
        self.name: str | None = None
        """Of the folder that is open, for reading or for writing."""

    def open(self, name: str, readonly: bool = True) -> FolderState:
        self._open = self.name = None
        with self._connection.translating_errors(f"open {name}"):
            self._connection.box.folder.set(name, readonly)
        self.name = name
        state = FolderState(*map(self._number, ("UIDVALIDITY", "EXISTS", "UIDNEXT", "HIGHESTMODSEQ")))
        if readonly:
            self._open = FolderRef(name, state.validity)
        return state

    def status(self, name: str, modseqs: bool) -> FolderState | None:
        """The state of a folder without opening it, where the server tells all of it.

        None for the open folder, whose STATUS need not be current (RFC 3501, 6.3.10).
        """
        if name == self.name:
            return None
        items = ("UIDVALIDITY", "MESSAGES", "UIDNEXT", "HIGHESTMODSEQ")[: 3 + modseqs]
        lines: list[bytes] = []
        with suppress(Refused), self._connection.translating_errors(f"look into {name}"):
            lines = self._connection.command(
                "STATUS", encode_folder(name), f"({' '.join(items)})", answer="STATUS"
            )
        # A second line would be an unasked one, about some other folder.
        words = lines[0].rpartition(b"(")[2].decode(errors="replace").upper() if len(lines) == 1 else ""
        said = dict(re.findall(r"(\w+) ([0-9]+)", words))
        return FolderState(*(int(said[item]) for item in items)) if said.keys() >= set(items) else None

    def is_reading(self, folder: FolderRef) -> bool:
        return self._open == folder

    def enter(self, folder: FolderRef, readonly: bool = True) -> None:
        if readonly and self.is_reading(folder):
            return
        if self.open(folder.name, readonly).validity != folder.validity:
            raise Renumbered(f"the server renumbered {folder.name} during the sync; sync again")

    def _number(self, name: str) -> int:
        said = self._connection.take_responses(name)
        return int(said[-1]) if said and said[-1].isdigit() else 0
