"""Word boundaries for the patterns of languages that have accented letters."""


def whole_words(source: str) -> str:
    """`source` between word boundaries, with accented letters counted as letters whatever the flags."""
    return rf"(?u:(?<!\w)(?:{source})(?!\w))"
