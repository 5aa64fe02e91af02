"""Decodes header values. Whatever comes in, one printable line comes out."""

import binascii
import re
from datetime import UTC, datetime, timedelta, timezone
from email.utils import parsedate_tz

from mailagent.decoding import decode
from mailagent.mail.parse.transfer import from_base64
from mailagent.text import one_line

_ENCODED_WORD = re.compile(r"=\?([^?\s]{0,60})\?([bBqQ])\?([^?]*+(?:\?(?!=)[^?=]*+){0,3})\?=")
_BRACKETED = re.compile(r"<([^<>]{1,998})>")
_ZONE_EXTRAS = re.compile(r"GMT(?=[+-])|UTC(?=[+-])|(?<=[+-]\d\d):(?=\d\d\b)")


def header_text(value: str, charset: str = "") -> str:
    """`charset` is tried for 8-bit bytes outside encoded words."""
    if "=?" not in value:
        return one_line(_raw(value, charset))
    pieces: list[str] = []
    # Neighbouring words are decoded together, since senders cut them in the middle of a character.
    run, run_charset, position = b"", "", 0
    for word in _ENCODED_WORD.finditer(value):
        between = value[position : word.start()]
        label = word[1].partition("*")[0].lower()
        if between.strip(" \t") or label != run_charset or label.startswith(("iso-2022", "utf-16")):
            pieces += [decode(run, run_charset), _raw(between, charset) if between.strip(" \t") else ""]
            run = b""
        payload = word[3].encode("latin-1", "replace")
        if word[2] in "bB":
            run += from_base64(payload.replace(b" ", b""))[0]
        else:
            run += binascii.a2b_qp(payload, header=True)
        run_charset, position = label, word.end()
    return one_line("".join([*pieces, decode(run, run_charset), _raw(value[position:], charset)]))


def _raw(value: str, charset: str) -> str:
    if value.isascii() and "\x1b" not in value:
        return value
    return decode(value.encode("latin-1", "replace"), charset)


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
