"""A question whose answers are one key each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual import events
from textual.widget import Widget
from textual.widgets import OptionList, Static

from mailagent.app.dialogs.dialog import Dialog
from mailagent.app.styled_text import KEY, line, text

T = TypeVar("T")


@dataclass(frozen=True)
class Choice(Generic[T]):
    key: str
    label: str
    value: T


class Choices(Dialog[T]):
    """Enter takes the first choice, so the harmless one comes first. None has the key that opened this."""

    def __init__(
        self, title: str, question: str, choices: Sequence[Choice[T]], cancel: str = "cancel"
    ) -> None:
        super().__init__(title, [("esc", cancel)])
        self.question = question
        self.choices = choices

    def fields(self) -> Iterable[Widget]:
        if self.question:
            yield Static(text(self.question), classes="text")
        yield OptionList(*(text((f" {choice.key}  ", KEY), line(choice.label)) for choice in self.choices))

    def on_key(self, event: events.Key) -> None:
        for choice in self.choices:
            if event.character == choice.key:
                event.stop()
                self.finish(choice.value)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(self.choices[event.option_index].value)
