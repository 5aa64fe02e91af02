"""Turns bytes into text, for mail, calendars, holiday files and attachments. chardet picks the encoding."""

from functools import lru_cache

# What senders mean by a name: mostly Windows' superset of the standard. "us-ascii" says nothing.
# Big5 is often labelled GB2312. Offering it for other labels spoils text whose label is right: chardet then
# takes 5 of 636 accented Latin-1 words for Chinese, and GBK offered for Big5 spoils 4% of short words.
_MEANT = {
    "ascii": (),
    "iso8859-1": ("cp1252",),
    "gb18030": ("gb18030", "big5hkscs"),
    "iso8859-9": ("cp1254",),
    "tis-620": ("cp874",),
    "euc_kr": ("cp949",),
    "shift_jis_2004": ("cp932",),
    "iso2022_jp_2": ("iso2022_jp_ext", "iso2022_jp_2", "cp932", "cp1252"),
}


def decode(data: bytes, charset: str = "") -> str:
    """Never raises: a byte that does not fit becomes U+FFFD.

    A declared `charset` narrows the choice to what senders mean by it, and UTF-8.
    An unknown name counts as none.
    """
    return data.decode(_encoding(data, _codecs(charset[:40])), "replace")


def decode_word(data: bytes, charset: str) -> str:
    """For a header's encoded word. A GBK label is followed, since 3% of short GBK words are valid UTF-8."""
    declared = _codecs(charset[:40])
    return data.decode("gb18030" if declared[:1] == ("gb18030",) else _encoding(data, declared), "replace")


def _encoding(data: bytes, declared: tuple[str, ...]) -> str:
    if declared == ("utf-8",):
        return "utf-8-sig"
    import chardet  # Takes 40 ms, which the first screen does not wait for.

    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.ALL if declared else chardet.EncodingEra.MODERN_WEB,
        include_encodings=("ascii", "utf-8", "utf-8-sig", *declared) if declared else None,
        no_match_encoding=None,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
    )
    return found["encoding"] or next(iter(declared), "utf-8")


@lru_cache(maxsize=256)
def _codecs(charset: str) -> tuple[str, ...]:
    if charset.lower() in ("", "utf-8"):
        return ("utf-8",) if charset else ()
    from chardet.registry import lookup_encoding

    name = lookup_encoding(charset)
    return _MEANT.get(name, (name,)) if name else ()
