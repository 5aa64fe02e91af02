"""Turns a path that the user types into an attachment, and completes such paths."""

import mimetypes
import os
import shlex
from contextlib import suppress
from pathlib import Path

from mailagent.errors import MailagentError
from mailagent.mail.model import Attachment
from mailagent.text import one_line

MOST_BYTES = 50_000_000
"""Of all the files of one draft. Few servers take half as much."""


def typed_path(typed: str) -> Path:
    """Also reads a path as a terminal pastes it when a file is dropped on it: quoted, or with backslashes."""
    spellings = [typed.strip()]
    with suppress(ValueError):
        spellings += words if len(words := shlex.split(typed)) == 1 else []
    paths = [_expanded(spelling) for spelling in spellings]
    return next(filter(os.path.exists, paths), paths[0])


def _expanded(typed: str) -> Path:
    try:
        return Path(typed).expanduser()
    except RuntimeError:
        return Path(typed)


def read_file(typed: str, taken: int = 0) -> Attachment:
    """Reads a file to attach. `taken` is the size of the draft's attachments so far."""
    path = typed_path(typed)
    name = one_line(path.name or str(path))
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise MailagentError(f"{name} is not a file; name one file, or zip the folder first")
        if size + taken > MOST_BYTES:
            raise MailagentError(f"{name} takes the mail over {MOST_BYTES // 10**6} MB; send a link instead")
        data = path.read_bytes()
    except OSError as error:
        raise MailagentError(f"cannot read {one_line(str(path))}: {error.strerror}") from None
    kind, packed = mimetypes.guess_type(f"file{''.join(path.suffixes)}")
    return Attachment(name, kind if kind and not packed else "application/octet-stream", data)


def complete_path(typed: str, *, folders_only: bool = False) -> list[str]:
    """Completions of a typed path. Folders end in a slash, and hidden names need their dot typed."""
    head, slash, start = ("~/" if typed == "~" else typed).rpartition("/")
    found = []
    with suppress(OSError, ValueError), os.scandir(_expanded(head + slash)) as entries:
        for entry in entries:
            hidden = entry.name.startswith(".") and not start.startswith(".")
            if hidden or not entry.name.casefold().startswith(start.casefold()):
                continue
            if entry.is_dir():
                found.append(f"{head}{slash}{entry.name}/")
            elif not folders_only:
                found.append(f"{head}{slash}{entry.name}")
    return sorted(filter(str.isprintable, found), key=str.casefold)
