"""The first run: there is no account yet, so it offers the demo and the set-up."""

from collections.abc import Iterable

from textual.content import Content
from textual.widget import Widget

from mailagent.app.screens.workspace import Workspace
from mailagent.app.styled_text import BLANK, KEY, MUTED, line, text, wrap
from mailagent.app.tiles import Tiles
from mailagent.app.widgets.pane import Pane

_WORDMARK = (
    "┏┳┓┏━┓╻╻  ┏━┓┏━╸┏━╸┏┓╻╺┳╸",
    "┃┃┃┣━┫┃┃  ┣━┫┃╺┓┣╸ ┃┗┫ ┃ ",
    "╹ ╹╹ ╹╹┗━╸╹ ╹┗━┛┗━╸╹ ╹ ╹ ",
)
_PITCH = (
    "It reads your mail, checks your calendar and drafts the replies. Nothing leaves until you press a key."
)


class WelcomePane(Pane):
    def draw(self, width: int) -> list[Content]:
        room = min(width, 66)
        lines = [*(text((row, KEY)) for row in _WORDMARK), *wrap(text(_PITCH), room), BLANK]
        for action in sorted(self.app.registry.actions, key=lambda action: action.rank):
            if action.where == "welcome":
                lines += wrap(line(action.title), room, (f"{self.app.registry.key(action.name):>3}  ", KEY))
        lines += [BLANK, line("From the shell, `mailagent account add` adds an account too.", MUTED)]
        lines += wrap(line(f"Settings go to {self.app.service.paths.config}", MUTED), room)
        margin = " " * ((width - room) // 2)
        return [BLANK] * max((self.rows - len(lines)) // 2, 0) + [text(margin, content) for content in lines]


class Welcome(Workspace):
    SCOPE = "welcome"

    def body(self) -> Iterable[Widget]:
        yield Tiles(lambda size: {"greeting": size.region}, WelcomePane("greeting", "Welcome"))
