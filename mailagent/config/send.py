"""The `[send]` section."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SendConfig:
    undo_seconds: float = 5
    hold_days: float = 3
    """How long a draft keeps its slot held."""
    late_minutes: float = 60
    """An approved mail that could not leave within this time of falling due goes back to the user."""
    confirm_above: float = 1000
    """A draft with a larger amount from one of the user's tools needs a second keypress, in any currency."""
    follow_up_workdays: int = 3
    """Workdays without an answer before a follow-up is drafted; 0 drafts none."""
