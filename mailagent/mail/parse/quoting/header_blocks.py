"""Finds the copied headers and the separators that Outlook, Lotus and forwards put above an earlier mail.

"From" and "To" also head itineraries and memos, so a block needs evidence that a mail program wrote it.
"""

import re
from dataclasses import dataclass
from functools import cache

from mailagent.language.merged import lazy_pattern, merged
from mailagent.language.topics.copied_headers import CopiedHeaders
from mailagent.mail.parse.quoting.attributions import ADDRESS, CLOCK

_FIELD = re.compile(r"[\s*|]*+([^\W\d_][\w \u3000-]{0,17}?)[ *]{0,3}[:：][* ]{0,3}(.*)")
_BARE_TIME = re.compile(r"\d[^@]*$")
_RUN_ON_FIELD = lazy_pattern(
    CopiedHeaders, lambda words: rf"(?:\s|(?<=[a-z>\]M]))({'|'.join(words.run_on)}):"
)
_SEPARATOR = lazy_pattern(
    CopiedHeaders, lambda words: rf"\s*+[-_=—*]{{2,}}+ ?{words.separator} ?(?:[-_=—*]{{2,}}|$)", re.IGNORECASE
)
SEPARATOR_INSIDE = lazy_pattern(
    CopiedHeaders, lambda words: rf"(?<!-)-{{4,}}+ ?{words.separator} ?-{{4,}}+", re.IGNORECASE
)
_FORWARDED_BY = lazy_pattern(
    CopiedHeaders, lambda words: rf"\s*+-{{3,}}+ ?{words.forwarded_by}", re.IGNORECASE
)
_FORWARD_HEADING = lazy_pattern(
    CopiedHeaders, lambda words: rf"\s*+{words.forward_heading} ?[:：]\s*$", re.IGNORECASE
)
_FORWARD = lazy_pattern(CopiedHeaders, lambda words: words.forward_stem, re.IGNORECASE)
_END_OF_FORWARD = lazy_pattern(
    CopiedHeaders, lambda words: rf"\s*+-{{2,}}+ ?{words.end_of_forward}", re.IGNORECASE
)
_RULE = re.compile(r"\s*+[-_=—*]{5,}+(?:[^-_=]{1,40}+[-_=]{5,}+)?\s*$")
_LOTUS_STAMP = lazy_pattern(
    CopiedHeaders,
    lambda words: (
        r"(?<!\d)\d{1,4}[./-](?:\d\d?|\w{3})[./-]\d{2,4}\s{1,9}"
        rf"(?:{words.lotus_before_clock} ?)?\d\d?:\d\d"
    ),
)
_LOTUS_COLUMN = lazy_pattern(
    CopiedHeaders, lambda words: rf"(?:^|[\s|])({'|'.join(words.lotus_to + words.lotus_other)})(?: ?:|\s*$)"
)
_LOTUS_EXTRA = lazy_pattern(CopiedHeaders, lambda words: rf"[\s|]*+{words.lotus_note}", re.IGNORECASE)
_BOX = " \t|-+>"
_LONGEST_BLOCK = 60


@dataclass(frozen=True)
class Opening:
    """The lines from `start` up to `end` introduce an earlier mail."""

    start: int
    end: int
    forward: bool = False


def copied_header(line: str) -> tuple[str, str]:
    """The kind of header on the line, such as "from" or "subject", and its value. Empty for other lines."""
    field = _FIELD.match(line)
    kind = _roles().get(field[1].lower().replace(" ", "").replace("\u3000", ""), "") if field else ""
    return (kind, field[2]) if field and kind else ("", "")


def ends_forward(line: str) -> bool:
    return _END_OF_FORWARD().match(line) is not None


def separator_at(lines: list[str], index: int) -> Opening | None:
    line = lines[index]
    if not (_SEPARATOR().match(line) or _FORWARDED_BY().match(line) or _FORWARD_HEADING().match(line)):
        return None
    below = next((i for i in range(index + 1, min(len(lines), index + 4)) if lines[i].strip()), index + 1)
    return Opening(index, _read_block(lines, below)[1], _FORWARD().search(line[:100]) is not None)


def header_block_at(lines: list[str], index: int, floor: int, answers: str | None) -> Opening | None:
    """`answers` is the subject, without "Re:", of the mail that this one answers or forwards, if it does."""
    field = _FIELD.match(lines[index])
    if field is None:
        return None
    values, end = _read_block(lines, index)
    above = next((i for i in range(index - 1, max(floor, index - 4) - 1, -1) if lines[i].strip()), index)
    ruled = _RULE.match(lines[above]) is not None
    if _BARE_TIME.match(values.get("from", "")):
        return None
    if "from" in values:
        stamped = CLOCK().search(values.get("sent", "") + values.get("date", "") + values["from"]) is not None
        addressed = ADDRESS.search(values["from"]) is not None
        if "subject" in values:
            found = stamped or "sent" in values or (addressed and len(values) > 2)
            found = found or (answers is not None and (ruled or addressed or answers in values["subject"]))
        else:
            found = {"sent", "to"} <= values.keys() and answers is not None
            found = found or (
                stamped and ("sent" in values or (addressed and (answers is not None or "to" in values)))
            )
    else:
        found = bool(answers) and ruled and _repeats_subject(lines[index : index + 6], answers or "")
    return Opening(above if ruled else index, max(end, index + 1)) if found else None


def _repeats_subject(lines: list[str], subject: str) -> bool:
    """Headers in a language that is not listed: a sender's address, a time, and the subject."""
    values = [field[2].strip() for line in lines if (field := _FIELD.match(line))]
    return (
        len(values) > 2
        and ADDRESS.search(values[0]) is not None
        and any(CLOCK().search(value) for value in values)
        and any(value.endswith(subject) for value in values)
    )


@cache
def _roles() -> dict[str, str]:
    """The kind of header that each label, without its spaces, stands for."""
    words = merged(CopiedHeaders)
    labels = {
        "from": words.sender,
        "sent": words.sent,
        "date": words.date,
        "to": words.to,
        "other": words.other,
        "subject": words.subject,
    }
    return {label.replace(" ", ""): role for role in labels for label in labels[role]}


def _read_block(lines: list[str], start: int) -> tuple[dict[str, str], int]:
    """The value of each kind of field, and the index after the last one."""
    values: dict[str, str] = {}
    role, end, blanks = "", start, 0
    for index in range(start, min(len(lines), start + _LONGEST_BLOCK)):
        line = lines[index][:1000]
        if not line.strip():
            blanks += 1
            continue
        field = _FIELD.match(line)
        found = _roles().get("".join(field[1].lower().split())) if field else None
        if field and found and (found not in values or found == "other"):
            role, end, blanks = found, index + 1, 0
            values[role] = field[2]
            for run_on in _RUN_ON_FIELD().finditer(field[2]):
                values.setdefault(_roles()[run_on[1].lower()], field[2][run_on.end() :])
        elif not role or found or (blanks and not ADDRESS.search(line)) or line.startswith(">"):
            break
        elif role in ("to", "other") or index - end < 3:
            values[role] += " " + line if role != "subject" and not values[role].endswith("M") else ""
        else:
            break
    return values, end


def lotus_block_at(lines: list[str], index: int, floor: int) -> Opening | None:
    """Lotus Notes writes a name and a time stamp, with "To", "cc" and "Subject" below or beside them."""
    first = _LOTUS_COLUMN().search(lines[index])
    if first is None or first[1] not in merged(CopiedHeaders).lotus_to:
        return None
    below = lines[index : index + _LONGEST_BLOCK]
    labels = {label for line in below for label in _LOTUS_COLUMN().findall(line[:2000])}
    if len(labels) < 2 and len(below) < _LONGEST_BLOCK:
        return None
    filled = [i for i in range(index, max(floor, index - 12) - 1, -1) if lines[i].strip(_BOX)][:6]
    for place, at in enumerate(filled):
        following = lines[at + 1].strip() if at < index else ""
        stamp = _LOTUS_STAMP().search(f"{lines[at][:300].rstrip()} {following[:20]}")
        if stamp and stamp.start() < len(lines[at]):
            before = lines[at][: stamp.start()].strip(_BOX).strip()
            named = before not in ("", *merged(CopiedHeaders).lotus_before_date)
            if at < index and len(lines[at].rstrip()) - stamp.end() > 12:
                return None
            names = [i for i in filled[place + 1 :] if not _LOTUS_EXTRA().match(lines[i])]
            start = at if named or not names or at - names[0] > 4 else names[0]
            return Opening(_with_frame(lines, start, floor), index + 1)
    beside = " ".join(line[: first.start() + 1].strip(_BOX) for line in below[:8])
    if first.start() > 10 and _LOTUS_STAMP().search(beside):
        indent = lines[index][: len(lines[index]) - len(lines[index].lstrip(_BOX))]
        named_above = index > floor and indent and lines[index - 1].startswith(indent)
        return Opening(_with_frame(lines, index - bool(named_above), floor), index + 1)
    return None


def _with_frame(lines: list[str], start: int, floor: int) -> int:
    while start > floor and lines[start - 1].strip() and not lines[start - 1].strip(_BOX):
        start -= 1
    return start
