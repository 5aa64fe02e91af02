"""Which lines of a draft have been on screen, in whatever shape the pane had at the time."""

from collections.abc import Hashable
from time import monotonic


class SeenLines:
    def __init__(self) -> None:
        self.complete_at: float | None = None
        """Since when all that must be read has been painted."""
        self._what: Hashable = None
        self._layout: Hashable = None
        self._missing: set[int] = set()

    @property
    def first_missing(self) -> int:
        return min(self._missing, default=0)

    def expect(self, what: Hashable, layout: Hashable, lines: int) -> None:
        """The first `lines` must be read. A new layout starts the count again, unless all was read."""
        if what != self._what:
            self._what, self._layout, self.complete_at = what, None, None
        if layout != self._layout:
            self._layout, self._missing = layout, set(range(lines))

    def note(self, painted: range) -> None:
        self._missing.difference_update(painted)
        if self.complete_at is None and not self._missing:
            self.complete_at = monotonic()

    def covers(self, in_view: range) -> bool:
        """Whether nothing is missing once these lines are painted."""
        return self.complete_at is not None or self._missing.issubset(in_view)
