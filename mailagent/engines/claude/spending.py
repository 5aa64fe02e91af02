"""The day's budget. Its cost is reserved before each call, so no crash or second process overspends."""

from collections.abc import Callable
from datetime import date

from mailagent.store.database import Store


class Spending:
    def __init__(self, store: Store, today: Callable[[], date], limit: float) -> None:
        self._store = store
        self._today = today
        self.limit = limit

    def today(self) -> float:
        return self._on(self._today())

    def reserve(self, amount: float) -> date | None:
        """The day that `amount` was booked on, or None if it does not fit in the budget."""
        day = self._today()
        with self._store.transaction():
            if amount and self._on(day) + amount > self.limit:
                return None
            self.correct(day, amount)
        return day

    def correct(self, day: date, difference: float) -> None:
        self._store.execute(
            "INSERT INTO spending VALUES (:day, max(:by, 0)) "
            "ON CONFLICT (day) DO UPDATE SET cost = max(cost + :by, 0)",
            {"day": day.isoformat(), "by": difference},
        )

    def _on(self, day: date) -> float:
        return float(self._store.value("SELECT cost FROM spending WHERE day = ?", [day.isoformat()]) or 0)
