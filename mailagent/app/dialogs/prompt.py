"""Asks for one line of text."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from textual.widget import Widget
from textual.widgets import Input, Static

from mailagent.app.dialogs.dialog import Dialog
from mailagent.app.styled_text import MUTED, text
from mailagent.errors import MailagentError

T = TypeVar("T")


class Prompt(Dialog[T]):
    """`submit` turns the text into the result, in a thread. On a `MailagentError` the prompt stays open."""

    def __init__(
        self, title: str, submit: Callable[[str], T], *, about: str = "", value: str = "", example: str = ""
    ) -> None:
        super().__init__(title, [("⏎", "go on"), ("esc", "cancel")])
        self._submit = submit
        self._about = about
        self._busy = False
        self.input = Input(value, placeholder=example)
        self.problem = Static(classes="problem")

    def fields(self) -> Iterable[Widget]:
        if self._about:
            yield Static(text((self._about, MUTED)), classes="text")
        yield self.input
        yield self.problem

    def on_mount(self) -> None:
        self.set_focus(self.input)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        def attempt() -> T | MailagentError:
            try:
                return self._submit(event.value.strip())
            except MailagentError as error:
                return error

        if not self._busy:
            self._busy = True
            self._tell("Working…", MUTED)
            self.app.jobs.run(attempt, self._attempted, always=lambda: setattr(self, "_busy", False))

    def _attempted(self, result: T | MailagentError) -> None:
        if isinstance(result, MailagentError):
            self._tell(str(result), "")
        else:
            self.finish(result)

    def _tell(self, words: str, style: str) -> None:
        self.problem.update(text((words, style)))
        self.problem.add_class("-shown")
