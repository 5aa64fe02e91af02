"""The names that mail servers and programs give to the standard folders."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FolderNames:
    """Each field holds whole names, in lower case."""

    sent: tuple[str, ...] = ()
    drafts: tuple[str, ...] = ()
    archive: tuple[str, ...] = ()
    junk: tuple[str, ...] = ()
    trash: tuple[str, ...] = ()
