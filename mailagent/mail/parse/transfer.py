"""Undoes a part's transfer encoding with the standard library's `email`."""

import base64
import re
from email.errors import InvalidBase64CharactersDefect, InvalidBase64LengthDefect
from email.message import Message
from typing import cast

_FOOTER = re.compile(rb"\n(?=--|__)")
_NOT_BASE64 = re.compile(rb"[^A-Za-z0-9+/]+")
_WHITESPACE = b" \t\r\n"
_MOST_PIECES = 10_000


def decode(encoded: bytes, header: str) -> tuple[bytes, bool]:
    """The content, and whether some of it may be lost. `header` is the Content-Transfer-Encoding."""
    name = re.split(r"[\s;(]", header)[0].strip("\"'").lower()
    if name != "base64":
        return _decode(encoded, name) if name else (encoded, False)
    # The library stops at the first padding and counts a space as damage. So it gets neither a footer
    # that a list added, nor more than one of the pieces that some senders encode one by one.
    text, *footer = _FOOTER.split(encoded, 1)
    pieces = text.translate(None, _WHITESPACE).split(b"=", _MOST_PIECES)
    decoded = [_decode(piece + b"=" * (-len(piece) % 4), name) for piece in pieces if piece]
    data = b"".join(data for data, _ in decoded)
    damaged = any(damaged for _, damaged in decoded)
    if damaged and text.count(b" ") * 30 > len(text):  # Plain text under a wrong label.
        return encoded, False
    return b"\n".join([data, *footer]), damaged or len(pieces) > _MOST_PIECES


def _decode(encoded: bytes, name: str) -> tuple[bytes, bool]:
    holder = Message()
    holder["Content-Transfer-Encoding"] = name
    holder.set_payload(encoded.decode("latin-1"))
    data = cast(bytes, holder.get_payload(decode=True))
    defects = set(map(type, holder.defects))
    if InvalidBase64LengthDefect in defects:  # Cut one character into a group: the library gives up.
        letters = _NOT_BASE64.sub(b"", encoded)
        return base64.b64decode(letters[: len(letters) // 4 * 4]), True
    return data, InvalidBase64CharactersDefect in defects
