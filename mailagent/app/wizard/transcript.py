"""What set-up has asked and found so far. The newest line is in view however much room the question takes."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from mailagent.app.styled_text import text, wrap

Entry = tuple[tuple[str, str], Content]
"""A mark with its style, and the words behind it."""


class Transcript(Widget):
    DEFAULT_CSS = "Transcript { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        self._entries: Sequence[Entry] = ()
        self._back = 0

    def show(self, entries: Sequence[Entry]) -> None:
        self._entries, self._back = entries, 0
        self.refresh()

    def page(self, by: int) -> None:
        hidden = max(len(self._rows()) - self.size.height, 0)
        self._back = min(max(self._back - by * max(self.size.height - 1, 1), 0), hidden)
        self.refresh()

    def render(self) -> Content:
        rows = self._rows()
        end = len(rows) - self._back
        return Content("\n").join(rows[max(end - self.size.height, 0) : end])

    def _rows(self) -> list[Content]:
        return [row for mark, words in self._entries for row in wrap(words, self.size.width, text(mark, " "))]
