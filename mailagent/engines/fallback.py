"""Lets a second engine take over while the first cannot be used, and never without telling the user."""

from collections.abc import Callable
from typing import TypeVar

from mailagent.drafting.brief import Brief
from mailagent.engines.base import Case, Engine, EngineFailed, Meter, Verdict
from mailagent.engines.reading import Reading

T = TypeVar("T")


class Unavailable(EngineFailed):
    """The engine cannot be used just now, whatever it is asked: no key, no service, or no money."""


class WithFallback:
    """An answer that is merely unusable is not covered up: that `EngineFailed` goes to the user."""

    def __init__(self, first: Engine, second: Engine) -> None:
        self._first = first
        self._second = second
        self.name = first.name
        """The engine that answered last."""

    def read(self, case: Case, meter: Meter) -> Reading:
        return self._either(lambda engine: engine.read(case, meter), meter)

    def write(self, brief: Brief, meter: Meter) -> str:
        return self._either(lambda engine: engine.write(brief, meter), meter)

    def answer(self, question: str, text: str, meter: Meter) -> Verdict:
        return self._either(lambda engine: engine.answer(question, text, meter), meter)

    def _either(self, work: Callable[[Engine], T], meter: Meter) -> T:
        try:
            self.name = self._first.name
            return work(self._first)
        except Unavailable as error:
            self.name = self._second.name
            meter.notice(f"The {self.name} engine took over: {error}")
        return work(self._second)
