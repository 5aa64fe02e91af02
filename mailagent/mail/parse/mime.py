"""Splits a message into its MIME parts, reading a broken one as far as it goes.

Headers stay undecoded here. Addresses must be split before their names are decoded, and a raw 8-bit header
needs the body's charset, so a parser that hands back decoded headers will not do.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mailagent.decoding import decode
from mailagent.errors import MailagentError
from mailagent.mail.parse import limits, transfer
from mailagent.mail.parse.parameters import parameters
from mailagent.mail.parse.saved import unwrap

_BLANK_LINE = re.compile(rb"\n\r?\n")
_FIELD = re.compile(r"^([!-9;-~]{1,100})[ \t]*:[ \t]*(.*)", re.MULTILINE)
_STARTS_WITH_FIELD = re.compile(rb"[!-9;-~]{1,100}[ \t]*:")
_FOLD = re.compile(r"\n(?=[ \t])")
_MEDIA_TYPE = re.compile(r"""["'\s]*+([a-z0-9.+-]{1,60}/[a-z0-9.+_-]{1,120})""")
_DELIMITER = re.compile(rb"^--([!-~][ -~]{0,99}?)[ \t]*\r?\n(?=content-)", re.MULTILINE | re.IGNORECASE)


@dataclass(slots=True)
class Part:
    fields: list[tuple[str, str]]
    """Lower-case names and unfolded values, a character for each byte."""
    first: dict[str, str]
    content_type: str
    parameters: dict[str, str]
    encoded: memoryview
    children: list["Part"] = field(default_factory=list)
    problem: str = ""
    _data: bytes | None = None

    def get(self, name: str) -> str:
        return self.first.get(name, "")

    def data(self) -> bytes:
        if self._data is None:
            self._data, damaged = transfer.decode(bytes(self.encoded), self.get("content-transfer-encoding"))
            if damaged:
                self.problem = f"A part ({self.content_type}) is damaged; some of it may be missing."
        return self._data

    def text(self) -> str:
        return decode(self.data()[: limits.TEXT_CHARACTERS * 4], self.parameters.get("charset", ""))

    def walk(self) -> Iterator["Part"]:
        """This part and those in it. An attached message is one part."""
        yield self
        for child in self.children:
            yield from child.walk()

    def charset(self) -> str:
        """The body's charset, as a hint for raw 8-bit headers. UTF-8 is recognised without one."""
        labels = (part.parameters.get("charset", "") for part in self.walk())
        return next((label for label in labels if label.lower() not in ("", "utf-8")), "")


def split(raw: bytes) -> Part:
    """The tree of parts. Raises MailagentError over a limit."""
    if len(raw) > limits.MESSAGE_BYTES:
        raise _refusal(f"is larger than {limits.MESSAGE_BYTES // 1_000_000} MB")
    raw = unwrap(raw)
    return _Splitter(raw).part(0, len(raw), 0, "text/plain")


def head(raw: bytes) -> Part:
    """The top headers alone, whatever the size or shape of the message."""
    raw = unwrap(raw[: limits.HEADER_BYTES])[: limits.HEADER_BYTES]
    return _Splitter(raw).leaf(0, len(raw), "text/plain")[0]


def _refusal(cause: str) -> MailagentError:
    return MailagentError(f"This message {cause} and was not read. Open it in another mail program.")


class _Splitter:
    def __init__(self, raw: bytes) -> None:
        self._raw = raw
        self._parts = 0

    def part(self, start: int, end: int, depth: int, default_type: str) -> Part:
        self._parts += 1
        if self._parts > limits.PARTS:
            raise _refusal(f"has more than {limits.PARTS:,} parts")
        if depth > limits.NESTING:
            raise _refusal(f"has parts nested more than {limits.NESTING} deep")
        part, body = self.leaf(start, end, default_type)
        if part.content_type.startswith("multipart/"):
            inner_type = "message/rfc822" if part.content_type == "multipart/digest" else "text/plain"
            for first, last in self._sections(part, body, end):
                part.children.append(self.part(first, last, depth + 1, inner_type))
            if not part.children:
                part.content_type = "text/plain"
                part.problem = "The parts of this message could not be told apart."
        return part

    def leaf(self, start: int, end: int, default_type: str) -> tuple[Part, int]:
        fields, body = self._fields(start, end)
        first = dict(reversed(fields))
        declared = first.get("content-type", "")
        media_type = _MEDIA_TYPE.match(declared.lower())
        content_type = media_type[1] if media_type else default_type
        return Part(fields, first, content_type, parameters(declared), memoryview(self._raw)[body:end]), body

    def _fields(self, start: int, end: int) -> tuple[list[tuple[str, str]], int]:
        raw = self._raw
        if raw.startswith((b"\n", b"\r\n"), start, end):
            return [], raw.index(b"\n", start) + 1
        blank = _BLANK_LINE.search(raw, start, min(end, start + limits.HEADER_BYTES))
        stop, body = blank.span() if blank else (end, end)
        starts_well = _STARTS_WITH_FIELD.match(raw, start, end)
        if stop - start > limits.HEADER_BYTES:
            if starts_well:
                raise _refusal(f"has more than {limits.HEADER_BYTES // 1_000_000} MB of headers")
            return [], start
        block = _FOLD.sub("", raw[start:stop].decode("latin-1").replace("\r", "")).rstrip()
        fields = [(name.lower(), value.rstrip(" \t")) for name, value in _FIELD.findall(block)]
        if not starts_well and not {"from", "content-type"} & {name for name, _ in fields}:
            return [], start
        if len(fields) <= block.count("\n"):
            # Stray lines between headers are skipped. After the last one they are a body with no blank line.
            lines = raw[start:stop].split(b"\n")
            kept = len(lines)
            while kept and not _STARTS_WITH_FIELD.match(lines[kept - 1]):
                kept -= 1
            while kept < len(lines) and lines[kept].startswith((b" ", b"\t")):
                kept += 1
            if kept < len(lines):
                body = start + sum(len(line) + 1 for line in lines[:kept])
        return fields, body

    def _sections(self, part: Part, start: int, end: int) -> Iterator[tuple[int, int]]:
        raw = self._raw
        boundary = part.parameters.get("boundary", "").encode("latin-1", "replace")
        if not boundary or raw.find(b"\n--" + boundary, start - 1, end) < 0:
            guess = _DELIMITER.search(raw, start, min(end, start + 100_000))
            if guess is None:
                return
            boundary = guess[1]
        marker = b"\n--" + boundary
        opened = None
        position = start - 1
        while (found := raw.find(marker, position, end)) >= 0:
            position = raw.find(b"\n", found + 1, end)
            if position < 0:
                position = end
            rest = raw[found + len(marker) : position].strip()
            if rest not in (b"", b"--"):
                continue
            if opened is not None:
                yield opened, max(opened, found - (raw[found - 1] == ord("\r")))
            if rest:
                return
            opened = min(end, position + 1)
        if opened is not None and raw[opened:end].strip():
            part.problem = "The message ends early; the rest of it is missing."
            yield opened, end
