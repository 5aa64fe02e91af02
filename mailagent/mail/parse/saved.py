"""Takes off what editors and mail programs put around a message that they save."""

import codecs
import re

from mailagent.decoding import decode

# Apple Mail's .emlx: a line with the length of the message, the message, then a property list.
_EMLX = re.compile(rb"(\d{1,10}) *\r?\n")
_BEFORE_HEADERS = re.compile(rb"\s*+(?:>?From (?![ \t]*+:)[^\n]*+\n\s*+)?")
_CHARSET = re.compile(r"""(?i)(charset\s{0,3}=\s{0,3}["']?)utf-?16(?:-?[lb]e)?""")


def unwrap(raw: bytes) -> bytes:
    """The message itself, starting at its first header."""
    if b"\0" in raw[:4]:  # An editor saved it as UTF-16.
        raw = _CHARSET.sub(r"\1utf-8", decode(raw)).encode()
    raw = raw.removeprefix(codecs.BOM_UTF8)
    if b"\n" not in raw[:4096]:
        raw = raw.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    elif b"\r\r\n" in raw[:1024]:
        raw = raw.replace(b"\r\r\n", b"\r\n")
    if emlx := _EMLX.match(raw):
        trailer = raw.rfind(b"<?xml")
        is_trailer = trailer > 0 and b"<plist" in raw[trailer : trailer + 300] and b"</plist>" in raw[-20:]
        raw = raw[emlx.end() : trailer if is_trailer else None]
    before = _BEFORE_HEADERS.match(raw)
    return raw[before.end() :] if before else raw
