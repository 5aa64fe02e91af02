"""Reads and writes the few pieces of IMAP's syntax that imaplib leaves to its caller."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta, timezone

from mailagent.mail.flags import ANSWERED, DELETED, FLAGGED, SEEN
from mailagent.mail.mailbox import Uid

LAST_UID = 2**32 - 1

_RUNS_A_COMMAND = 350
_FLAG_NAMES = {SEEN: "\\Seen", FLAGGED: "\\Flagged", ANSWERED: "\\Answered", DELETED: "\\Deleted"}
_BITS = {name.lower().encode(): bit for bit, name in _FLAG_NAMES.items()}
_FLAGS = re.compile(rb"[( ]FLAGS \(([^)]*)\)", re.IGNORECASE)
_UID = re.compile(rb"[( ]UID (\d+)", re.IGNORECASE)
_DATE = re.compile(rb'INTERNALDATE " ?(\d+)-(\w+)-(\d+) (\d+):(\d+):(\d+) ([-+])(\d\d)(\d\d)"', re.IGNORECASE)
_MONTHS = b"jan feb mar apr may jun jul aug sep oct nov dec".split()


def uid_in(line: bytes) -> int | None:
    found = _UID.search(_FLAGS.sub(b" ", line))
    return int(found[1]) if found else None


def flags_by_uid(lines: Iterable[bytes], low: int, high: int) -> dict[Uid, int]:
    """The flags in FETCH responses, by the UID that each names, since a server may add unasked ones."""
    found: dict[Uid, int] = {}
    for line in lines:
        uid, flags = uid_in(line), _FLAGS.search(line)
        if uid is not None and flags and low <= uid <= high:
            found[uid] = sum(_BITS.get(name, 0) for name in set(flags[1].lower().split()))
    return found


def flag_list(flags: int, *more: str) -> str:
    return f"({' '.join([*(name for bit, name in _FLAG_NAMES.items() if flags & bit), *more])})"


def arrival_in(line: bytes) -> float | None:
    if not (found := _DATE.search(line)):
        return None
    day, month, year, hour, minute, second, sign, hours, minutes = found.groups()
    try:
        offset = timedelta(hours=int(sign + hours), minutes=int(sign + minutes))
        date = int(year), _MONTHS.index(month.lower()) + 1, int(day)
        return datetime(*date, int(hour), int(minute), int(second), tzinfo=timezone(offset)).timestamp()
    except ValueError:
        return None


def uid_set(uids: Iterable[Uid]) -> str:
    runs: list[list[int]] = []
    for uid in sorted(map(int, uids)):
        if runs and runs[-1][1] == uid - 1:
            runs[-1][1] = uid
        else:
            runs.append([uid, uid])
    return ",".join(str(low) if low == high else f"{low}:{high}" for low, high in runs)


def short_sets(uids: Iterable[Uid]) -> list[str]:
    """UID sets in several short pieces, since servers limit the length of a command."""
    runs = uid_set(uids).split(",")
    return [",".join(runs[start : start + _RUNS_A_COMMAND]) for start in range(0, len(runs), _RUNS_A_COMMAND)]


def ranges_in(text: bytes) -> Iterator[tuple[int, int]]:
    for found in re.finditer(rb"(\d+)(?::(\d+))?", text):
        ends = int(found[1]), int(found[2] or found[1])
        yield min(ends), max(ends)


def new_uids(copyuid: Iterable[bytes], validity: int, most: int) -> dict[Uid, Uid]:
    """Pairs old and new UIDs from COPYUID codes, if they are in the numbering that we know."""
    pairs: dict[Uid, Uid] = {}
    for code in copyuid:
        match code.split():
            case [theirs, *sets] if len(sets) == 2 and theirs == b"%d" % validity:
                old, new = (
                    [u for a, b in ranges_in(s) for u in range(a, min(b, a + most) + 1)] for s in sets
                )
                if len(old) == len(new):
                    pairs.update(zip(old, new, strict=True))
    return pairs
