"""Turns bytes into text, for mail, calendars, holiday files and attachments. chardet picks the encoding."""

from functools import lru_cache

# Senders write the name of a standard for Windows' superset of it, and "us-ascii" for anything.
_MEANT = {
    "ascii": None,
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "tis-620": "cp874",
    "euc_kr": "cp949",
    "shift_jis_2004": "cp932",
}


def decode(data: bytes, charset: str = "") -> str:
    """Never raises: a byte that does not fit becomes U+FFFD.

    A declared `charset` narrows the choice to itself and UTF-8. An unknown name counts as none.
    """
    return data.decode(_encoding(data, _codec(charset[:40])), "replace")


def _encoding(data: bytes, declared: str | None) -> str:
    if declared == "utf-8":
        return "utf-8-sig"
    import chardet  # Takes 40 ms, which the first screen does not wait for.

    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.ALL if declared else chardet.EncodingEra.MODERN_WEB,
        include_encodings=("ascii", "utf-8", "utf-8-sig", declared) if declared else None,
        no_match_encoding=None,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
    )
    return found["encoding"] or declared or "utf-8"


@lru_cache(maxsize=256)
def _codec(charset: str) -> str | None:
    if charset.lower() in ("", "utf-8"):
        return charset.lower() or None
    from chardet.registry import lookup_encoding

    name = lookup_encoding(charset)
    return _MEANT.get(name, name) if name else None
