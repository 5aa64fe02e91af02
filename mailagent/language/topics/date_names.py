"""The names of weekdays and months."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DateNames:
    """Each entry is the full name as it is written, and then its short forms and usual misspellings."""

    weekdays: tuple[str, ...]
    """From Monday, with spaces between the spellings of one day."""
    months: tuple[str, ...]


def numbered(entries: tuple[str, ...], first: int) -> dict[str, int]:
    """The number of each spelling, in lower case."""
    return {name: number for number, names in enumerate(entries, first) for name in names.lower().split()}


def full_names(entries: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(names.split()[0] for names in entries)
