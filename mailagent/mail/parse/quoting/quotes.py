"""Marks the lines of a mail that are quoted or forwarded. On a weak sign, a line stays the sender's."""

import re

from mailagent.language.merged import lazy_pattern, merged
from mailagent.language.topics.attributions import Attributions
from mailagent.language.topics.copied_headers import CopiedHeaders
from mailagent.language.topics.subjects import is_forward, without_prefixes
from mailagent.mail.model import Address, Mail
from mailagent.mail.parse.quoting.attributions import attribution_ending_at, is_groupwise
from mailagent.mail.parse.quoting.header_blocks import (
    Opening,
    ends_forward,
    header_block_at,
    lotus_block_at,
    separator_at,
)

MARKS = re.compile(r"(?:[ \t]*+[>＞])++ ?")
_NOT_A_QUOTE = re.compile(r"\s*>(?:From |=|[$€£]?\d|[:;_.]\S{1,2}(?:\s|$))")
_OTHER_MARK = re.compile(r"\s{0,8}(?:(?:[|:}#%»]|\w{1,12}>)(?=\s|$)|[-=]{0,2}[\]>])")
_NAMED_MARK = re.compile(r"\s{1,8}[A-Za-z]{1,12}>+(?:\s|$)")
_SNIP = re.compile(r"[\[<(][^@]{1,40}[\]>)]|\.{3}|…")
_TAG = re.compile(r"\s*+(?:[-*•\d.]{1,3}\s++)?(?:\[([^\[\]]{1,30})\]|(\w{2,20})>+ )")
_QUOTED_FIELD = lazy_pattern(CopiedHeaders, lambda words: f"[> ]++(?:{'|'.join(words.wrapped)}): ")
_SENTENCE_END = tuple(".?!:。？！：")
# Looking for an opening costs far more than reading a line, so a mail made of near misses gets only so many.
_MOST_TRIES = 1500


def answered_subject(mail: Mail) -> str | None:
    """The subject without "Re:" or "Fwd:"; None where the mail neither answers nor forwards."""
    subject = without_prefixes(mail.subject, ambiguous=True)
    return subject if subject != mail.subject or mail.in_reply_to or mail.references else None


def quoted_lines(lines: list[str], mail: Mail) -> list[bool]:
    return _Scan(lines, mail).run()


class _Scan:
    def __init__(self, lines: list[str], mail: Mail) -> None:
        self._lines = lines
        self._sender = mail.sender
        self._answers = answered_subject(mail)
        self._quoted = [_is_marked(lines, index) for index in range(len(lines))]
        self._forwards = is_forward(mail.subject)
        self._endings = (">", *merged(Attributions).bare_endings, *merged(CopiedHeaders).lotus_to)
        self._tries = 0

    def run(self) -> list[bool]:
        lines, index, floor = self._lines, 0, 0
        while index < len(lines) and self._tries < _MOST_TRIES:
            if self._quoted[index] and not is_groupwise(lines[index]):
                index = floor = self._after_overflow(index)
            elif opening := self._opening_at(index, floor):
                index = floor = self._take(opening)
            else:
                index += 1
        return self._quoted

    def _opening_at(self, index: int, floor: int) -> Opening | None:
        lines = self._lines
        line = lines[index].strip()
        if not line:
            return None
        if line.startswith(">>>") and is_groupwise(line):
            return Opening(index, index + 1)
        if not (":" in line or "：" in line or line[0] in "-_=—*" or line.endswith(self._endings)):
            return None
        self._tries += 1
        return (
            separator_at(lines, index)
            or header_block_at(lines, index, floor, self._answers)
            or lotus_block_at(lines, index, floor)
            or self._attribution_at(index, floor)
        )

    def _attribution_at(self, index: int, floor: int) -> Opening | None:
        found = attribution_ending_at(self._lines, index, floor)
        if found is None:
            return None
        below = self._next_filled(index + 1)
        marked = below < len(self._lines) and (self._quoted[below] or _OTHER_MARK.match(self._lines[below]))
        sure = found.certain or (found.likely and self._answers is not None)
        # A list's banner, "Ann writes to the list:", opens a mail that answers nothing, and gives no date.
        if self._answers is None and not found.likely and not any(map(str.strip, self._lines[: found.start])):
            sure = False
        return Opening(found.start, index + 1) if marked or sure else None

    def _take(self, opening: Opening) -> int:
        """Marks an opening and the quote under it. Gives the index where the sender may go on."""
        below = self._next_filled(opening.end)
        first = not any(line.strip() for line in self._lines[: opening.start])
        if below == len(self._lines) or self._marks_follow(opening, below, first):
            end = opening.end
        else:
            end = self._end_of_unmarked(opening, below, first)
        self._quoted[opening.start : end] = [True] * (end - opening.start)
        if not opening.forward:
            self._free_tagged_answers(below, end)
        return end

    def _marks_follow(self, opening: Opening, below: int, first: bool) -> bool:
        """Whether the quote has a mark on each line, so that the unmarked lines are answers."""
        lines = self._lines
        if opening.forward or self._forwards:
            return self._quoted[below] and opening.end - opening.start == 1 and not is_groupwise(lines[below])
        if opening.end - opening.start == 1 and separator_at(lines, opening.start):
            found = attribution_ending_at(lines, below, below)
            if found and found.certain:
                # Proton Mail writes both, and the attribution decides.
                return True
        # "[snip]" may stand before it, and so may a few words where the whole answer is under the opening.
        filled = [index for index in range(below, min(len(lines), below + 12)) if lines[index].strip()]
        skipped = 2 if first else 1 if _SNIP.fullmatch(lines[below].strip()) else 0
        for index in filled[: 1 + skipped]:
            if self._quoted[index]:
                return not is_groupwise(lines[index])
            if (mark := _OTHER_MARK.match(lines[index])) and not lines[index].rstrip().endswith(" |"):
                self._mark_all(mark[0], index)
                return True
            if lines[index].rstrip().endswith((":", "：", "--")):
                break
        return False

    def _mark_all(self, mark: str, start: int) -> None:
        self._tries += 50
        for index in range(start, len(self._lines)):
            self._quoted[index] |= self._lines[index].startswith(mark)

    def _end_of_unmarked(self, opening: Opening, below: int, first: bool) -> int:
        lines = self._lines
        if first and not (opening.forward or self._forwards) and lines[below].startswith(("\t", "  ")):
            # An indented quote with the answer under it.
            end = next((index for index in range(below, len(lines)) if lines[index][:1].strip()), len(lines))
            if not lines[end - 1].strip():
                return end
        self._tries += 50
        closing = (index + 1 for index in range(len(lines) - 1, below - 1, -1) if ends_forward(lines[index]))
        return next(closing, len(lines))

    def _free_tagged_answers(self, start: int, end: int) -> None:
        """Outlook marks no quote, so people answer inside one behind their name: "[Ann] Friday suits me"."""
        tags = _tags(self._sender)
        for index in range(start, min(end, start + 200)):
            line = self._lines[index]
            if separator_at(self._lines, index) or (
                ":" in line[:20] and header_block_at(self._lines, index, start, self._answers)
            ):
                return
            tag = _TAG.match(line)
            if tag and (tag[1] or tag[2]).lower().strip(": ") in tags and line[tag.end() :].strip():
                self._quoted[index] = False

    def _after_overflow(self, index: int) -> int:
        """Some programs wrap a quoted line again, and leave its last words unmarked on the next."""
        lines, after = self._lines, index + 1
        if after + 1 >= len(lines) or self._quoted[after] or not self._quoted[after + 1]:
            return after
        above, rest = lines[index].rstrip(), lines[after].strip()
        if not rest or not 55 <= len(above) <= 85 or len(above) + len(rest.split()[0]) < 70:
            return after
        goes_on = MARKS.sub("", lines[after + 1], 1)[:1].islower()
        if len(rest) <= 30 and (goes_on or _QUOTED_FIELD().match(above)):
            self._quoted[after] = not above.endswith(("?", "？"))
        elif rest[0].islower() and len(rest) <= 80:
            self._quoted[after] = not above.endswith(_SENTENCE_END)
        return after

    def _next_filled(self, start: int) -> int:
        lines = self._lines
        return next((index for index in range(start, len(lines)) if lines[index].strip()), len(lines))


def _is_marked(lines: list[str], index: int) -> bool:
    line = lines[index]
    if ">" not in line and "＞" not in line:
        return False
    neighbours = lines[max(0, index - 1) : index] + lines[index + 1 : index + 2]
    if not MARKS.match(line):
        return _NAMED_MARK.match(line) is not None and any(map(_NAMED_MARK.match, neighbours))
    above = lines[index - 1].rstrip() if index else ""
    if above.rfind("<") > above.rfind(">") and "@" in above[above.rfind("<") :] and not MARKS.match(above):
        # The bracket that closes an address, wrapped onto its own line.
        return False
    return not _NOT_A_QUOTE.match(line) or above.endswith(":") or any(map(MARKS.match, neighbours))


def _tags(sender: Address) -> set[str]:
    words = re.findall(r"\w+", sender.name.lower())
    if "," in sender.name:
        words.reverse()
    initials = "".join(word[0] for word in words)
    return {tag for tag in (sender.name.lower(), " ".join(words), initials, *words) if len(tag) > 1}
