"""Picks one of many by typing part of its name."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual.binding import Binding
from textual.fuzzy import FuzzySearch
from textual.widget import Widget
from textual.widgets import Input, OptionList

from mailagent.app.dialogs.dialog import Dialog
from mailagent.app.styled_text import KEY, line, spread

T = TypeVar("T")


@dataclass(frozen=True)
class PickerEntry(Generic[T]):
    label: str
    value: T
    aside: str = ""
    """Shown at the right: a key or a count."""


class Picker(Dialog[T]):
    BINDINGS = [  # noqa: RUF012
        Binding("down,ctrl+n,tab", "step(1)", priority=True),
        Binding("up,ctrl+p,shift+tab", "step(-1)", priority=True),
    ]

    def __init__(
        self,
        title: str,
        entries: Sequence[PickerEntry[T]],
        *,
        at: int = 0,
        preview: Callable[[T], object] | None = None,
    ) -> None:
        super().__init__(title, [("↑↓", "move"), ("⏎", "choose"), ("esc", "cancel")])
        self._entries = entries
        self._at = at
        self._preview = preview
        self._query = ""
        self.shown = list(entries)
        self.input = Input(placeholder="Type to narrow the list")
        self.options = OptionList()
        self.options.can_focus = False

    def fields(self) -> Iterable[Widget]:
        yield self.input
        yield self.options

    def on_mount(self) -> None:
        self.set_focus(self.input)
        self._fill(self._at)

    def action_step(self, by: int) -> None:
        if self.shown:
            self.options.highlighted = ((self.options.highlighted or 0) + by) % len(self.shown)

    def on_input_changed(self) -> None:
        query = self.input.value.strip().lower()
        if query == self._query:
            return
        self._query, search = query, FuzzySearch()

        def score(entry: PickerEntry[T]) -> float:
            label = entry.label.lower()
            return 1000 - label.index(query) if query in label else search.match(query, label)[0]

        self.shown = sorted((entry for entry in self._entries if score(entry) > 0), key=score, reverse=True)
        self._fill(0)

    def on_input_submitted(self) -> None:
        self.on_input_changed()
        if self.shown:
            self.finish(self.shown[self.options.highlighted or 0].value)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(self.shown[event.option_index].value)

    def on_option_list_option_highlighted(self) -> None:
        if self._preview and self.is_active and self.options.highlighted is not None:
            self._preview(self.shown[self.options.highlighted].value)

    def _fill(self, at: int) -> None:
        width = min(72, self.app.size.width * 96 // 100) - 8
        self.options.set_options(
            spread(line(e.label), line(e.aside, KEY), width).pad_left(1) for e in self.shown
        )
        self.options.highlighted = at if self.shown else None
