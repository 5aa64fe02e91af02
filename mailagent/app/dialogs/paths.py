"""Asks for a file or a folder, and completes its path."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from textual.content import Content
from textual.widget import Widget

from mailagent.app.dialogs.prompt import Prompt
from mailagent.app.styled_text import hints, line
from mailagent.app.widgets.completing import CompletingInput, Suggestion
from mailagent.mail.attachments.local_files import complete_path

T = TypeVar("T")
_MOST_SHOWN = 200


class PathPrompt(Prompt[T]):
    def __init__(self, title: str, submit: Callable[[str], T], value: str, *, folder: bool = False) -> None:
        def suggest(typed: str) -> list[Suggestion]:
            paths = complete_path(typed, folders_only=folder)[:_MOST_SHOWN]
            return [Suggestion(path, _label(path)) for path in paths if path != typed]

        super().__init__(title, submit)
        self.input = self.path = CompletingInput(value, suggest)
        self.box.border_subtitle = hints(
            [("tab", "complete"), ("↑↓", "move"), ("⏎", "go on"), ("esc", "cancel")]
        )

    def fields(self) -> Iterable[Widget]:
        yield from super().fields()
        yield self.path.suggestions


def _label(path: str) -> Content:
    name = path.rstrip("/").rpartition("/")[2]
    return line(f"{name}/", "$primary") if path.endswith("/") else line(name)
