"""A bordered, scrolling pane that draws itself as lines. Only the lines in view are rendered."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.cache import LRUCache
from textual.content import Content
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget

from mailagent.app.styled_text import BLANK, fit, line, wrap

if TYPE_CHECKING:
    from mailagent.app.main import MailApp

FRAME = 4
"""The columns that border, padding and scrollbar take."""
FAR = 10**9
"""A move that reaches either end."""


def to_strip(widget: Widget, content: Content, width: int) -> Strip:
    style = widget.visual_style
    return Strip(content.render_segments(style)).adjust_cell_length(width, style.rich_style)


class Pane(ScrollView, can_focus=True, inherit_bindings=False):
    ALLOW_SELECT = False
    app: MailApp

    def __init__(self, id: str, title: str) -> None:
        super().__init__(id=id)
        self.lines: Sequence[Content] = ()
        self._in_view: list[object] = []
        self._labels = ("", "")
        self._strips: LRUCache[tuple[object, ...], Strip] = LRUCache(200)
        """Most lines of one frame were in the frame before."""
        self.label(Content(title))

    @property
    def columns(self) -> int:
        return max(self.outer_size.width - FRAME, 8)

    @property
    def rows(self) -> int:
        return max(self.outer_size.height - 2, 1)

    @property
    def plain(self) -> str:
        """All of its text, in view or not."""
        return "\n".join(row.plain.rstrip() for row in self.lines)

    def draw(self, width: int) -> Sequence[Content]:
        return self.lines

    def redraw(self) -> None:
        try:
            self.lines = self.draw(self.columns)
        except Exception as error:
            self.lines = wrap(
                line(f"This cannot be shown: {type(error).__name__}: {error}", "$error"), self.columns
            )
        self.repaint(len(self.lines))

    def repaint(self, height: int) -> None:
        """Refreshes the screen only if the lines in view changed, since that costs far more than `draw`."""
        self.virtual_size = Size(0, height)
        top = self.scroll_offset.y
        in_view = [
            top,
            *((row.plain, row.spans) for row in map(self.line_at, range(top, top + self.rows))),
        ]
        if in_view != self._in_view:
            self._in_view = in_view
            self.refresh()

    def label(self, title: Content, subtitle: Content = BLANK) -> None:
        """Writes on the top and bottom borders."""
        if (title.plain, subtitle.plain) != self._labels:
            self._labels = title.plain, subtitle.plain
            self.border_title, self.border_subtitle = title, subtitle

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._in_view = []

    def line_at(self, y: int) -> Content:
        return self.lines[y] if y < len(self.lines) else BLANK

    def move(self, by: int) -> None:
        """What `j` and `k` do here."""
        self.scroll_to(y=self.scroll_y + by, animate=False, immediate=True)

    def turn_page(self, pages: float) -> None:
        self.move(round(pages * max(self.rows - 1, 2)))

    def activate(self) -> None:
        """What Enter does here."""

    def reveal(self, y: int, height: int = 1) -> None:
        region = Region(0, y, 1, min(height, self.rows))
        self.scroll_to_region(region, animate=False, immediate=True, force=True, x_axis=False)

    def selected(self, content: Content, width: int) -> Content:
        """`content` as the line under the cursor."""
        if self.app.current_theme.ansi:
            return fit(content, width).stylize("reverse" if self.has_focus else "underline")
        return fit(content, width).stylize_before("on $cursor" if self.has_focus else "on $panel")

    def render_line(self, y: int) -> Strip:
        content, width = self.line_at(y + self.scroll_offset.y), self.size.width
        key = (content.plain, *content.spans, width, self.visual_style, self.app.theme)
        if (strip := self._strips.get(key)) is None:
            strip = self._strips[key] = to_strip(self, content, width)
        return strip

    def on_resize(self) -> None:
        self.redraw()

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.redraw()
