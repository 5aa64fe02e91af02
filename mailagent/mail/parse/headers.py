"""Decodes header values. Whatever comes in, one printable line comes out."""

import re
from datetime import UTC, datetime, timedelta, timezone
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.policy import Compat32
from email.utils import parsedate_tz
from typing import Any

from mailagent.decoding import decode, decode_word
from mailagent.text import one_line

ENCODED_WORD = r"=\?[^?\s]{0,60}\?[bBqQ]\?[^?]*+(?:\?(?!=)[^?=]*+){0,3}\?="
# `decode_header` gets only the encoded words: it garbles 8-bit text, and is quadratic on unclosed words.
_ENCODED_WORDS = re.compile(rf"{ENCODED_WORD}(?:[ \t]*+{ENCODED_WORD}){{0,200}}")
_SURROGATE = re.compile("[\udc80-\udcff]")
_BRACKETED = re.compile(r"<([^<>]{1,998})>")
_ZONE_EXTRAS = re.compile(r"GMT(?=[+-])|UTC(?=[+-])|(?<=[+-]\d\d):(?=\d\d\b)")


class _RawHeaders(Compat32):
    """Gives a header unfolded but undecoded, with its 8-bit bytes as surrogates."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value.replace("\r", "").replace("\n", "").strip(" \t")


RAW_HEADERS = _RawHeaders()


def header_text(value: str, charset: str = "") -> str:
    """`charset` is tried for 8-bit bytes outside encoded words."""
    return one_line(_ENCODED_WORDS.sub(_decode_words, raw_text(value, charset)))


def raw_text(value: str, charset: str = "") -> str:
    """Decodes the 8-bit bytes and ISO-2022 escapes in a header, and leaves its encoded words."""
    if "\x1b" in value or _SURROGATE.search(value):
        return decode(value.encode(errors="surrogateescape"), charset)
    return value


def _decode_words(words: re.Match[str]) -> str:
    try:
        pieces = decode_header(words[0])
    except (HeaderParseError, UnicodeError):
        return words[0]
    return "".join(
        piece if isinstance(piece, str) else decode_word(piece, (label or "").partition("*")[0])
        for piece, label in pieces
    )


def parameters(value: str) -> dict[str, str]:
    """Those of a Content-Type or Content-Disposition, as undecoded as the header unless RFC 2231 applies."""
    if "=" not in value:
        return {}
    holder = Message(RAW_HEADERS)
    # The library takes quadratic time in the number of semicolons.
    holder["Content-Type"] = ";".join(value[:20_000].split(";")[:100])
    try:
        pairs: list[tuple[str, Any]] = holder.get_params([])
    except (TypeError, ValueError):  # RFC 2231 pieces that are numbered wrongly.
        return {}
    found: dict[str, str] = {}
    for name, setting in pairs:
        if isinstance(setting, tuple):
            charset, _language, text = setting
            found[name.lower()] = decode(text.encode("latin-1", "surrogateescape"), charset or "")
        else:
            found.setdefault(name.lower(), setting)
    return found


def message_ids(value: str) -> tuple[str, ...]:
    """Each with its angle brackets, also where the sender left them out."""
    if not value:
        return ()
    text = header_text(value)
    found = _BRACKETED.findall(text) or [word.strip("<>,") for word in text.split() if "@" in word]
    if not found and " " not in text:
        found = [text.strip("<>")]
    return tuple(dict.fromkeys(f"<{bare}>" for name in found if (bare := name.replace(" ", ""))))


def read_date(value: str) -> datetime | None:
    """A date with no zone is taken as UTC."""
    try:
        parts = parsedate_tz(_ZONE_EXTRAS.sub("", value[:100]))
        if parts is None:
            moment = datetime.fromisoformat(value.strip())
            moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        else:
            year, month, day, hour, minute, second = parts[:6]
            offset = parts[9] if parts[9] and abs(parts[9]) < 86_400 else 0
            # Old programs wrote the years since 1900.
            year += 1900 if year < 200 else 0
            moment = datetime(year, month, day, hour, minute, min(second, 59))
            moment = moment.replace(tzinfo=timezone(timedelta(seconds=offset)))
    except (ValueError, IndexError, OverflowError):
        return None
    return moment if 1900 <= moment.year < 9000 else None
