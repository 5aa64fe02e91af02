"""Reads the parameters of Content-Type and Content-Disposition, with RFC 2231's pieces and charsets."""

import re
from urllib.parse import unquote_to_bytes

from mailagent.decoding import decode

_PARAMETER = re.compile(
    r"""[;\s]([\w-]{1,40})(?:\*(\d{1,4}))?(\*)?\s*+=\s*+(?:"((?:[^"\\]|\\.)*+)"?|([^;]*+))""", re.ASCII
)
_NEXT_WITHOUT_SEMICOLON = re.compile(r"""\s(?=(?:charset|boundary|format|name|filename|method)=)""", re.I)


def parameters(value: str) -> dict[str, str]:
    """Values keep a character for each byte, like the header; those of RFC 2231 are turned into UTF-8."""
    if "=" not in value:
        return {}
    found: dict[str, str] = {}
    pieces: dict[str, dict[int, tuple[str, bool]]] = {}
    for name, number, star, quoted, bare in _PARAMETER.findall(" " + value[:20_000]):
        text = quoted.replace('\\"', '"').replace("\\\\", "\\")
        if bare:
            text, *more = _NEXT_WITHOUT_SEMICOLON.split(bare.strip())
            for other in more:
                key, _, setting = other.partition("=")
                found.setdefault(key.lower(), setting.strip('" '))
        if number or star:
            pieces.setdefault(name.lower(), {})[int(number or 0)] = (text, bool(star))
        else:
            found.setdefault(name.lower(), text)
    for name, numbered in pieces.items():
        found[name] = _joined([numbered[number] for number in sorted(numbered)])
    return found


def _joined(pieces: list[tuple[str, bool]]) -> str:
    charset = ""
    text, escaped = pieces[0]
    if escaped and text.count("'") >= 2:
        charset, _language, text = text.split("'", 2)
        pieces[0] = (text, True)
    data = b"".join(
        unquote_to_bytes(text.encode("latin-1")) if escaped else text.encode("latin-1")
        for text, escaped in pieces
    )
    return decode(data, charset).encode("utf-8", "replace").decode("latin-1")
