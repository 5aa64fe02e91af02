"""Finds the folders that belong with a Maildir inbox, in the ways that people keep them.

Maildir++ keeps them inside the inbox (`.Sent`, `.Lists.rust`). mbsync and OfflineIMAP keep them beside a
folder named INBOX. Beside an inbox of any other name lie other accounts, which are left alone.
"""

import os
from collections.abc import Iterator
from pathlib import Path

from imap_tools.imap_utf7 import utf7_decode, utf7_encode

from mailagent.mail.mailbox import Refused
from mailagent.text import one_line

PARTS = ("cur", "new", "tmp")
_MAX_DEPTH = 6


def is_maildir(path: Path) -> bool:
    """Whether the folder has cur/ or new/. One is enough, since git and zip drop empty folders."""
    return os.path.isdir(path / "cur") or os.path.isdir(path / "new")  # noqa: PTH112 (never raises)


def find_inbox(path: Path) -> Path | None:
    """The inbox at this path, which may also be the parent of an account's folders."""
    if is_maildir(path):
        return path
    return next((child for child in _children(path) if _is_inbox(child) and is_maildir(child)), None)


def find_folders(inbox: Path) -> dict[str, Path]:
    """The account's folders by name, with "/" between levels."""
    found = {"INBOX": inbox}
    candidates = [*_dotted(inbox), *_nested(inbox, "INBOX/" if _is_inbox(inbox) else "", _MAX_DEPTH)]
    if _is_inbox(inbox):
        candidates += [*_dotted(inbox.parent), *_nested(inbox.parent, "", _MAX_DEPTH)]
    seen = {inbox.resolve()}
    for name, path in candidates:
        if is_maildir(path) and path.resolve() not in seen:
            seen.add(path.resolve())
            found.setdefault(_readable(name), path)
    return found


def path_for(inbox: Path, name: str) -> Path:
    """The path for a new folder, in the layout of the existing ones, or else inside the inbox."""
    levels = name.split("/")
    if any(not level or level[0] == "." or level in PARTS or "\0" in level for level in levels):
        raise Refused(f"{name!r} cannot be the name of a Maildir folder; choose another")
    others = [path for path in find_folders(inbox).values() if path != inbox]
    if any(not path.is_relative_to(inbox) and path.name[0] != "." for path in others):
        return inbox.parent.joinpath(*levels)
    beside = any(path.parent == inbox.parent for path in others)
    dotted = "." + ".".join(utf7_encode(level.replace(".", "_")).decode() for level in levels)
    return (inbox.parent if beside else inbox) / dotted


def _is_inbox(path: Path) -> bool:
    return path.name.lower().lstrip(".") == "inbox"


def _dotted(parent: Path) -> Iterator[tuple[str, Path]]:
    return ((child.name[1:].replace(".", "/"), child) for child in _children(parent) if child.name[0] == ".")


def _nested(parent: Path, prefix: str, depth: int) -> Iterator[tuple[str, Path]]:
    for child in _children(parent) if depth else ():
        if child.name[0] != "." and (is_maildir(child) or _only_groups_folders(child)):
            yield prefix + child.name, child
            yield from _nested(child, f"{prefix}{child.name}/", depth - 1)


def _only_groups_folders(path: Path) -> bool:
    """Whether a directory only holds folders, like `[Gmail]`: it has no inbox and no files."""
    try:
        with os.scandir(path) as entries:
            return all(e.name.lower() != "inbox" and (e.name[0] == "." or e.is_dir()) for e in entries)
    except OSError:
        return False


def _children(parent: Path) -> list[Path]:
    try:
        with os.scandir(parent) as entries:
            return sorted(parent / e.name for e in entries if e.name not in PARTS and e.is_dir())
    except OSError:
        return []


def _readable(name: str) -> str:
    """A folder's name for display. Dovecot, OfflineIMAP and sometimes mbsync write IMAP's UTF-7."""
    try:
        decoded = utf7_decode(name.encode("ascii"))
        if utf7_encode(decoded).decode() == name:
            return one_line(decoded)
    except ValueError:
        pass
    return one_line(os.fsencode(name).decode(errors="replace"))
