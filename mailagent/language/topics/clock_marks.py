"""What marks digits as a clock time or a date, for checking a draft by its figures alone.

Each field is a regular expression that ignores case, and includes any space around the mark.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class ClockMarks:
    before_minutes: str = ""
    """Between the hour and the minutes, as the h of 14h30."""
    full_hour: str = ""
    """After an hour with no minutes."""
    half_past: str = ""
    """After an hour, for thirty minutes past it."""
    after_month: str = ""
    """Between the number of the month and that of the day."""
