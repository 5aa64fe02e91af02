"""Marks signatures and boilerplate at the end of the sender's lines.

The closing and the name under it stay with the sender's words, and so does a postscript.
"""

import re

from mailagent.language.merged import lazy_pattern
from mailagent.language.topics.boilerplate import Boilerplate
from mailagent.language.topics.courtesies import is_closing, name_after_closing
from mailagent.language.topics.signatures import Signatures
from mailagent.mail.model import Address
from mailagent.mail.parse.quoting.boilerplate import disclaimer_start, is_banner, is_device_line, is_footer

_POSTSCRIPT = lazy_pattern(Signatures, lambda words: rf"\s*+\(?{words.postscript}", re.IGNORECASE)
_CONTACT = lazy_pattern(
    Signatures,
    lambda words: (
        r"\d[\d ().-]{6,20}\d|\w@[\w-]{1,60}\.\w|https?://|www\." rf"|{words.extension}\.? ?\d{{3}}"
    ),
    re.IGNORECASE,
)
_MESSAGE = lazy_pattern(
    Signatures,
    lambda words: (
        r"[?？。](?:\s|$)|(?<![\d:])\d\d?:\d\d|zoom\.us|meet\.google|teams\.microsoft|\d{4}-\d\d-\d\d\b"
        rf"|(?<![\d/.-])\d\d?/\d\d?(?![\d-])|{words.message_word}"
    ),
    re.IGNORECASE,
)
_OPENING_HOURS = lazy_pattern(Signatures, lambda words: words.opening_hours, re.IGNORECASE)
_STOCK_LINE = lazy_pattern(Signatures, lambda words: words.stock_line, re.IGNORECASE)
_LOWER_WORD = re.compile(r"(?<!\S)[a-zà-ÿ]{2,}(?![\w@/:.-]*[@/:])")
_WORD = re.compile(r"[^\W\d_]{2,}")
_RULE = re.compile(r"\s*+[-_=*~—–+#.]{2,}+[\s~>-]*$|\s*—\s*$")
_HEAD_HINT = lazy_pattern(Boilerplate, lambda words: f"{words.banner_hint}|BEGIN PGP", re.IGNORECASE)
_PGP_HEAD = re.compile(r"-----BEGIN PGP SIGNED MESSAGE-----(?:\nHash: \w+)?")
_PLEASE = lazy_pattern(Signatures, lambda words: words.please, re.IGNORECASE)
_TAIL = 80
_LONGEST_SIGNATURE = 25


def signature_lines(lines: list[str], sender: Address) -> list[bool]:
    """`lines` are one stretch of the sender's, between quotes or ends of the mail."""
    marks = [False] * len(lines)
    end = _before_boilerplate(lines)
    marks[end:] = [True] * (len(lines) - end)
    floor = max(0, end - _TAIL)
    for index in range(max(floor, end - 12), end):
        marks[index] = is_device_line(lines[index])
    head = _head_length(lines)
    marks[:head] = [True] * head
    for index in range(floor, end):
        if _POSTSCRIPT().match(lines[index]):
            if not any(line == "-- " for line in lines[index:end]):
                end = index
            break
    filled = [index for index in range(floor, end) if lines[index].strip() and not marks[index]]
    filled = filled[-_LONGEST_SIGNATURE:]
    start = _delimiter(lines, filled, sender)
    filled = [index for index in filled if start is None or index < start]
    card = _card(lines, filled, sender)
    start = start if card is None else card
    if start is not None:
        marks[start:end] = [True] * (end - start)
    return marks


def _head_length(lines: list[str]) -> int:
    """How many lines a gateway or PGP put above the text."""
    start = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if not _HEAD_HINT().search(lines[start][:200]):
        return 0
    for stop in range(min(len(lines), start + 5), start, -1):
        head = "\n".join(lines[start:stop]).strip()
        if is_banner(head) or _PGP_HEAD.fullmatch(head):
            return stop
    return 0


def _before_boilerplate(lines: list[str]) -> int:
    """Where the disclaimers and footers at the end begin. It goes up a paragraph at a time."""
    end = stop = len(lines)
    floor = max(0, end - _TAIL)
    for index in range(end - 1, floor - 2, -1):
        ruled = index >= floor and _RULE.match(lines[index]) is not None
        if index >= floor and lines[index].strip() and not ruled:
            continue
        paragraph = lines[index + 1 : stop]
        legal = disclaimer_start(paragraph)
        if legal is not None:
            end = index if ruled and not legal else index + 1 + legal
        elif (
            ruled and lines[index].strip() != "--" and len(paragraph) < 12 and is_footer("\n".join(paragraph))
        ) or (ruled and end < len(lines) and not "".join(lines[index + 1 : end]).strip()):
            end = index
        elif any(map(_is_personal, paragraph)) or sum(map(len, lines[index + 1 : end])) > 600:
            break
        stop = index
    return end


def _is_personal(line: str) -> bool:
    """Boilerplate is taken only from the end, so nothing above such a line is."""
    return bool(
        _POSTSCRIPT().match(line)
        or is_closing(line)
        or name_after_closing(line)
        or _MESSAGE().search(line[:500])
    )


def _is_signed_closing(line: str, sender: Address) -> bool:
    """Whether the line is a closing with the sender's name after it."""
    return _names(name_after_closing(line), sender)


def _delimiter(lines: list[str], filled: list[int], sender: Address) -> int | None:
    """Two dashes and a space are the standard sign. Under another rule, it must look like a signature."""
    for place, index in enumerate(filled):
        line, below = lines[index], [lines[i] for i in filled[place + 1 :]]
        if line == "-----BEGIN PGP SIGNATURE-----":
            return index
        if not _RULE.match(line):
            continue
        dashes = line.strip() in ("--", "—")
        if dashes and not below:
            return index
        if not below:
            continue
        if line == "-- " and (place or not any(mark in below[0] for mark in "?？")):
            return index
        if _names(below[0], sender) and (dashes or all(map(_is_card_line, below))):
            return index
        signed = any(is_closing(lines[i]) for i in filled[max(0, place - 2) : place])
        signed = signed or (place > 1 and _is_signed_closing(lines[filled[place - 1]], sender))
        if (dashes or signed) and all(map(_is_card_line, below)) and len(below) <= 10:
            return index
    return None


def _card(lines: list[str], filled: list[int], sender: Address) -> int | None:
    """Where the title, company and numbers under the sender's name begin."""
    top = len(filled)
    while top and _is_card_line(lines[filled[top - 1]]):
        top -= 1
    # A long closing is no card line itself.
    if top and _is_signed_closing(lines[filled[top - 1]], sender):
        top -= 1
    for place in range(top, len(filled) - 1):
        line = lines[filled[place]]
        closed = place > 0 and is_closing(lines[filled[place - 1]])
        below = [lines[index] for index in filled[place + 1 :]]
        contact = any(_CONTACT().search(other[:300]) for other in below)
        signs_off = _is_signed_closing(line, sender)
        if signs_off or _names(line, sender):
            introduced = place > 0 and lines[filled[place - 1]].rstrip().endswith((":", "："))
            signed = signs_off or closed or (place > 1 and is_closing(lines[filled[place - 2]]))
            if place > 0 and not introduced and (contact or (signed and len(below) <= 3)):
                return filled[place + 1]
        elif closed and place > 1 and contact and len(line.split()) <= 4 and not _CONTACT().search(line):
            return filled[place + 1]
    return None


def _names(line: str, sender: Address) -> bool:
    """Whether the line starts with the sender's name and is no sentence."""
    if len(line) > 80:
        return False
    known = set(_WORD.findall(f"{sender.name} {sender.address.partition('@')[0]}".lower()))
    words = _WORD.findall(re.split(r"[|,/(]", line)[0].lower())
    found = [word for word in words if word in known]
    return bool(found) and len(words) - len(found) <= (2 if len(found) > 1 else 1) and _is_card_line(line)


def _is_card_line(line: str) -> bool:
    if len(line) > 200 or line.lstrip().startswith(("- ", "• ", "* ", "<<")):
        return False
    if _STOCK_LINE().search(line):
        return True
    if (_MESSAGE().search(line) or _PLEASE().search(line)) and not _OPENING_HOURS().search(line):
        return False
    lower = len(_LOWER_WORD.findall(line))
    return lower <= (1 if line.rstrip().endswith((".", "!")) else 3)
