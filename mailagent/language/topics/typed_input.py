"""The words that the user types into a prompt or a field of the event form."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class InputWords:
    """Each value is a regular expression, matched in any case, and empty where a language has no such words.

    Code reads these through `merged_any_case`. Only the expressions in tuples may have named groups.
    """

    meeting_answers: dict[str, str] = field(default_factory=dict)
    """A whole instruction that changes a draft's answer, by "tentative", "decline", "accept" or "offer"."""
    now: str = ""
    """Clears a send time or a snooze."""
    day_range: str = ""
    """Stands between an event's first and last day."""
    all_day: str = ""
    """Fills the Time field of an event that has no clock times."""
    time_filler: str = ""
    """May stand beside the clock times and the length in the Time field: "from", "for"."""
    impossible_time: str = ""
    """A slip that is forgiven in mail and refused in the form: "14pm"."""
    no_repeat: str = ""
    """Fills the Repeat field of a single event."""
    repeat: tuple[str, ...] = ()
    """A whole Repeat field, with the groups `unit`, `step` (digits), `count` (digits) and `until` (a day)."""
    repeat_units: dict[str, str] = field(default_factory=dict)
    """A whole `unit`, by "DAILY", "WEEKLY", "MONTHLY", "YEARLY" or "WEEKDAYS"."""
