"""Lets German be written with its umlauts, and match folded text, where "für" is "fur" or "fuer"."""

from mailagent.language import pattern
from mailagent.language.pattern import Pattern

_EITHER = str.maketrans({"ä": "ae?", "ö": "oe?", "ü": "ue?", "ß": "ss?"})
_SHORT = str.maketrans("äöüß", "aous")
_LONG = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def either_spelling(source: str) -> str:
    """No umlaut may stand in a character class or a lookbehind of `source`."""
    return source.translate(_EITHER)


def spellings(word: str) -> set[str]:
    return {word.translate(_SHORT), word.translate(_LONG), word.replace("ß", "ss").translate(_SHORT)}


def by_spelling(table: dict[str, int]) -> dict[str, int]:
    return {spelling: value for word, value in table.items() for spelling in spellings(word)}


def regex(source: str) -> Pattern:
    return Pattern(either_spelling(source))


def words(source: str) -> Pattern:
    return pattern.words(either_spelling(source))
